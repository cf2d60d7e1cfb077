//! Which address does what. Each route is declared once, for the router and the OpenAPI document.

mod accounts;
mod arcade;
mod chat;
mod contract;
mod four;
mod lobby;
mod players;
mod runs;
mod versus;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use plummet_protocol::ProblemCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::ApiError;
use crate::{Arcade, assets, auth, body, metrics, socket};

pub fn router(arcade: &Arc<Arcade>, listening: SocketAddr) -> Router {
    let version_1 = OpenApiRouter::new()
        .routes(routes!(arcade::show_arcade))
        .layer(Extension(arcade::Listening(listening)))
        .routes(routes!(players::create_guest))
        .routes(routes!(players::session, players::rename, accounts::sign_in, accounts::sign_out))
        .routes(routes!(accounts::set_password))
        .routes(routes!(accounts::download, accounts::delete))
        .routes(routes!(players::own_games))
        .routes(routes!(players::profile))
        .routes(routes!(players::history))
        .routes(routes!(runs::history))
        .routes(routes!(runs::issue_seeds))
        .routes(routes!(runs::submit))
        .routes(routes!(runs::show_run))
        .routes(routes!(runs::share))
        .routes(routes!(runs::replay))
        .routes(routes!(runs::leaderboard))
        .routes(routes!(lobby::show_lobby))
        .routes(routes!(lobby::find_room))
        .routes(routes!(lobby::queue_state, lobby::enter_queue, lobby::leave_queue))
        .routes(routes!(chat::read_lobby_chat, chat::say_in_lobby))
        .routes(routes!(chat::read_game_chat, chat::say_in_game))
        .routes(routes!(four::create_game))
        .routes(routes!(four::show_game))
        .routes(routes!(four::events))
        .routes(routes!(four::presence))
        .routes(routes!(four::join))
        .routes(routes!(four::play))
        .routes(routes!(four::act))
        .routes(routes!(chat::read_match_chat, chat::say_in_match))
        .routes(routes!(versus::create_match))
        .routes(routes!(versus::show_match))
        .routes(routes!(versus::match_presence))
        .routes(routes!(versus::join_match))
        .routes(routes!(versus::act_in_match))
        .routes(routes!(versus::match_replay));
    let (api, paths) = OpenApiRouter::new().nest("/api/v1", version_1).split_for_parts();
    let api =
        api.layer(DefaultBodyLimit::max(body::MAX_BYTES)).method_not_allowed_fallback(wrong_method);

    let for_sockets: Router = api.clone().fallback(no_such_route).with_state(arcade.clone());
    api.layer(middleware::from_fn_with_state(arcade.clone(), guard))
        .route("/api/v1/socket", get(socket::upgrade).layer(Extension(for_sockets)))
        .route("/api/openapi.json", get(Json(contract::document(paths))))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(metrics::show))
        .method_not_allowed_fallback(wrong_method)
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(arcade.clone(), metrics::observe))
        .with_state(arcade.clone())
}

async fn wrong_method() -> ApiError {
    ApiError::new(ProblemCode::MethodNotAllowed, "This address does not take that method.")
}

async fn no_such_route() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no such route. Paths begin /api/v1/.")
}

/// Keeps other sites from writing, and caches from keeping answers.
async fn guard(
    State(arcade): State<Arc<Arcade>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    if !request.method().is_safe() {
        auth::check_origin(&arcade.hosting, request.headers())?;
    }
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    Ok(response)
}

/// A replay as a file for the browser to save. Bytes are sent as `application/octet-stream`.
fn replay_download(id: &str, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename={id}.plummet");
    ([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
}
