use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::StreamExt;
use plummet_protocol::limits::LARGEST_CLASS_LIST_BYTES;
use plummet_protocol::{
    ClassList, ClassListPreview, HostAction, HostLog, HostSettings, NewClassList, ProblemCode,
    SettingsChange,
};
use serde::Deserialize;
use tokio_util::io::ReaderStream;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Console, Moderator};
use crate::base::auth::Caller;
use crate::base::body::{self, AnyFile, Query};
use crate::base::error::ApiError;
use crate::features::host::class_list::{self, Layout};

const LOG_PAGE: u32 = 100;
/// Room for both of the filter's lists when they are full.
const LARGEST_SETTINGS_BYTES: usize = 200_000;

pub fn routes() -> OpenApiRouter<Arc<Console>> {
    OpenApiRouter::new()
        .routes(routes!(show_settings, change_settings))
        .routes(routes!(show_class_list, set_class_list))
        .routes(routes!(preview_class_list))
        .routes(routes!(read_log))
        .routes(routes!(download_backup))
}

/// Read the arcade's settings
#[utoipa::path(
    get, path = "/host/settings", security(("token" = [])),
    responses((status = 200, description = "The settings", body = HostSettings)),
)]
async fn show_settings(host: Moderator) -> Result<Json<HostSettings>, ApiError> {
    host.settings().await.map(Json)
}

/// Change the door, names, chat, filter, title, notice or open games; pause everyone, or go on
#[utoipa::path(
    patch, path = "/host/settings", security(("token" = [])),
    request_body = SettingsChange,
    responses((status = 200, description = "The settings", body = HostSettings)),
)]
async fn change_settings(
    host: Moderator,
    request: Request,
) -> Result<Json<HostSettings>, ApiError> {
    let change: SettingsChange =
        body::parse(&body::read(request, &(), LARGEST_SETTINGS_BYTES).await?)?;
    host.change_settings(change).await.map(Json)
}

/// Read the class list, and who has picked each name
#[utoipa::path(
    get, path = "/host/class-list", security(("token" = [])),
    responses((status = 200, description = "The list", body = ClassList)),
)]
async fn show_class_list(host: Moderator) -> Result<Json<ClassList>, ApiError> {
    host.class_list().await.map(Json)
}

/// Replace the class list. A name that stays on it keeps its player
#[utoipa::path(
    put, path = "/host/class-list", security(("token" = [])),
    request_body = NewClassList,
    responses((status = 200, description = "The list", body = ClassList)),
)]
async fn set_class_list(host: Moderator, request: Request) -> Result<Json<ClassList>, ApiError> {
    let NewClassList { names } =
        body::parse(&body::read(request, &(), LARGEST_CLASS_LIST_BYTES).await?)?;
    host.set_class_list(&names).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Columns {
    /// Those that make a name, in order and from 1, such as `2,1`. Left out, they are found.
    columns: Option<String>,
}

/// Read the names in pasted text or a CSV file, and save nothing
#[utoipa::path(
    post, path = "/host/class-list/preview", params(Columns), security(("token" = [])),
    request_body(content = AnyFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "What was read", body = ClassListPreview)),
)]
async fn preview_class_list(
    Query(Columns { columns }): Query<Columns>,
    request: Request,
) -> Result<Json<ClassListPreview>, ApiError> {
    let numbers =
        columns.iter().flat_map(|it| it.split_terminator(',')).map(|it| it.trim().parse());
    let malformed =
        |_| ApiError::new(ProblemCode::Malformed, "Give `columns` as numbers, such as 2,1.");
    let layout = Layout { columns: numbers.collect::<Result<_, _>>().map_err(malformed)? };
    let bytes = body::read(request, &(), LARGEST_CLASS_LIST_BYTES).await?;
    let reading = tokio::task::spawn_blocking(move || class_list::read_class_list(&bytes, &layout));
    reading.await.map_err(ApiError::storage)?.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LogPage {
    /// The last page's `next`.
    before: Option<i64>,
}

/// Read who did what
#[utoipa::path(
    get, path = "/host/log", params(LogPage), security(("token" = [])),
    responses((status = 200, description = "Up to 100 entries", body = HostLog)),
)]
async fn read_log(
    host: Moderator,
    Query(LogPage { before }): Query<LogPage>,
) -> Result<Json<HostLog>, ApiError> {
    host.log(before, LOG_PAGE).await.map(Json)
}

/// Download a backup, which `plummet restore` takes
#[utoipa::path(
    get, path = "/host/backup", security(("token" = [])),
    responses((
        status = 200, description = "A SQLite file",
        body = AnyFile, content_type = "application/octet-stream",
    )),
)]
async fn download_backup(
    State(console): State<Arc<Console>>,
    host: Moderator,
    caller: Caller,
) -> Result<impl IntoResponse, ApiError> {
    console.limits.check_download(&caller.id)?;
    let failed = |why: &dyn std::fmt::Display| {
        ApiError::new(ProblemCode::StorageUnavailable, format!("No backup was made: {why}."))
    };
    let folder =
        tempfile::Builder::new().prefix("plummet-backup-").tempdir().map_err(|it| failed(&it))?;
    let path = folder.path().join("backup.db");
    console.store.back_up(&path).await.map_err(|it| failed(&it))?;
    let file = tokio::fs::File::open(&path).await.map_err(|it| failed(&it))?;
    let length = file.metadata().await.map_err(|it| failed(&it))?.len();
    // A full disk is a good time for a backup, so one that cannot be logged is still sent.
    _ = host.record(HostAction::Backup, None, "").await;

    let day =
        time::UtcDateTime::from_unix_timestamp(host.now.0 / 1000).map_err(|it| failed(&it))?.date();
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
        (header::CONTENT_LENGTH, length.to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=plummet-{day}.db")),
    ];
    // The folder is deleted when the stream is dropped.
    let chunks = ReaderStream::with_capacity(file, 64 * 1024).inspect(move |_| _ = &folder);
    Ok((headers, axum::body::Body::from_stream(chunks)))
}
