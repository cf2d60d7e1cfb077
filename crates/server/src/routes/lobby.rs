use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use plummet_protocol::limits::ID_LENGTH;
use plummet_protocol::{Lobby, OnlineGame, ProblemCode, QueueState, RoomGame};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::auth::Caller;
use crate::body::{Id, Params};
use crate::error::ApiError;
use crate::gate::Client;
use crate::queue::Place;
use crate::{Arcade, lobby, matches, queue};

type QueueReply = Result<Json<QueueState>, ApiError>;

/// List public rooms and games, and who is online
#[utoipa::path(
    get, path = "/lobby",
    responses((status = 200, description = "The lobby", body = Lobby)),
)]
pub async fn show_lobby(State(arcade): State<Arc<Arcade>>) -> Result<Json<Lobby>, ApiError> {
    Ok(Json((*lobby::snapshot(&arcade).await?).clone()))
}

/// Find the game in a room, by the room's number or the game's id
#[utoipa::path(
    get, path = "/rooms/{number}", security((), ("token" = [])),
    params(("number" = String, Path, description = "Six digits, or an id; spaces and dashes do no harm")),
    responses((status = 200, description = "The room's present or last game", body = RoomGame)),
)]
pub async fn find_room(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    Id(typed): Id,
    caller: Option<Caller>,
) -> Result<Json<RoomGame>, ApiError> {
    let code = typed.replace(|c: char| c.is_whitespace() || "#-".contains(c), "");
    if code.len() == ID_LENGTH {
        return Ok(Json(matches::load_any(&arcade, &code).await?.show(arcade.clock.uptime())));
    }
    let record = match arcade.store.match_in_room(&code).await? {
        Some((id, _)) => Some(matches::load_any(&arcade, &id).await?),
        None => None,
    };
    let (entry, player_id) = (record.as_ref().map(|it| it.entry()), caller.map(|it| it.0.id));
    let seat = entry.zip(player_id.as_ref()).and_then(|(entry, id)| entry.listing.seat_of(id));
    if seat.is_none() {
        arcade.limits.check_room_lookup(client, player_id.as_ref(), entry.map(|it| it.id))?;
    }
    let missing =
        || ApiError::new(ProblemCode::NotFound, "No room has that number. It has six digits.");
    Ok(Json(record.ok_or_else(missing)?.show(arcade.clock.uptime())))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct QueueName {
    game: OnlineGame,
}

/// Read one's place in quick play, and keep it for 15 s more
#[utoipa::path(
    get, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
pub async fn queue_state(
    State(arcade): State<Arc<Arcade>>,
    Params(QueueName { game }): Params<QueueName>,
    Caller(player): Caller,
) -> QueueReply {
    Ok(Json(queue::state(&arcade, Place { game, player_id: &player.id }).await?))
}

/// Take a place in quick play, or keep it for 15 s more
#[utoipa::path(
    post, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
pub async fn enter_queue(
    State(arcade): State<Arc<Arcade>>,
    Params(QueueName { game }): Params<QueueName>,
    Caller(player): Caller,
) -> QueueReply {
    arcade.finish(|arcade| async move { queue::enter(&arcade, game, player).await }).await.map(Json)
}

/// Leave quick play. The answer is `matched` if it is too late
#[utoipa::path(
    delete, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
pub async fn leave_queue(
    State(arcade): State<Arc<Arcade>>,
    Params(QueueName { game }): Params<QueueName>,
    Caller(player): Caller,
) -> QueueReply {
    Ok(Json(queue::leave(&arcade, Place { game, player_id: &player.id }).await?))
}
