use std::sync::Arc;

use axum::Json;
use plummet_protocol::{ChatFeed, Done, OpenRooms, Reports};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Console, Moderator};
use crate::base::body::{Id, IdParam, Params, Query};
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, RunId};

const LINES_LISTED: u32 = 200;

pub fn routes() -> OpenApiRouter<Arc<Console>> {
    OpenApiRouter::new()
        .routes(routes!(list_rooms))
        .routes(routes!(close_room))
        .routes(routes!(read_all_chat))
        .routes(routes!(remove_line))
        .routes(routes!(remove_score))
        .routes(routes!(list_reports))
        .routes(routes!(dismiss_report))
}

/// List unfinished matches, private ones too
#[utoipa::path(
    get, path = "/host/rooms", security(("token" = [])),
    responses((status = 200, description = "The newest 200", body = OpenRooms)),
)]
async fn list_rooms(host: Moderator) -> Result<Json<OpenRooms>, ApiError> {
    host.rooms().await.map(Json)
}

/// Close a room, by its number or its match's id. The match ends with no result
#[utoipa::path(
    delete, path = "/host/rooms/{id}", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn close_room(host: Moderator, Id(id): Id<MatchId>) -> Result<Json<Done>, ApiError> {
    host.close_room(&id).await.map(|_| Json(Done {}))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Speaker {
    /// The id of the one player whose lines are wanted.
    player: Option<String>,
}

/// Read the chat of the lobby and every room as one feed
#[utoipa::path(
    get, path = "/host/chat", params(Speaker), security(("token" = [])),
    responses((status = 200, description = "The latest 200 lines", body = ChatFeed)),
)]
async fn read_all_chat(
    host: Moderator,
    Query(Speaker { player }): Query<Speaker>,
) -> Result<Json<ChatFeed>, ApiError> {
    host.chat(player.as_deref().map(ids::tidy).as_deref(), LINES_LISTED).await.map(Json)
}

/// Take a line off every screen
#[utoipa::path(
    delete, path = "/host/chat/{id}", params(("id" = i64, Path)), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn remove_line(host: Moderator, Params(id): Params<i64>) -> Result<Json<Done>, ApiError> {
    host.remove_message(id).await.map(|()| Json(Done {}))
}

/// Remove a score and its replay. The player's next best takes its place
#[utoipa::path(
    delete, path = "/host/runs/{id}", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn remove_score(host: Moderator, Id(id): Id<RunId>) -> Result<Json<Done>, ApiError> {
    host.remove_score(&id).await.map(|_| Json(Done {}))
}

/// List the lines and names that players have reported
#[utoipa::path(
    get, path = "/host/reports", security(("token" = [])),
    responses((status = 200, description = "The open reports", body = Reports)),
)]
async fn list_reports(host: Moderator) -> Result<Json<Reports>, ApiError> {
    host.reports().await.map(Json)
}

/// Dismiss a report, and leave what it was about
#[utoipa::path(
    delete, path = "/host/reports/{id}", params(("id" = i64, Path)), security(("token" = [])),
    responses((status = 200, description = "Done", body = Done)),
)]
async fn dismiss_report(host: Moderator, Params(id): Params<i64>) -> Result<Json<Done>, ApiError> {
    host.dismiss_report(id).await.map(|()| Json(Done {}))
}
