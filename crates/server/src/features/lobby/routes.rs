use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::Lobby;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::error::ApiError;

pub fn routes(lobby: Arc<super::Lobby>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(show_lobby)).with_state(lobby)
}

/// List public rooms and games, and who is online
#[utoipa::path(
    get, path = "/lobby",
    responses((status = 200, description = "The lobby", body = Lobby)),
)]
async fn show_lobby(State(lobby): State<Arc<super::Lobby>>) -> Result<Json<Lobby>, ApiError> {
    Ok(Json((*lobby.lists().await?).clone()))
}
