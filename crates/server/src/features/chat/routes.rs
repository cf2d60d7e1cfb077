use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use plummet_protocol::{ChatLine, ChatLog, NewChatLine, ProblemCode};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::reader::Audience;
use super::{Chat, LOBBY};
use crate::base::auth::{Caller, Unmuted};
use crate::base::body::{Id, IdParam};
use crate::base::error::ApiError;
use crate::base::idempotency::{Key, KeyHeader, Keyed};
use crate::base::ids::MatchId;
use crate::matches::{Kind, Match};

pub fn routes(chat: Arc<Chat>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(read_lobby_chat, say_in_lobby))
        .routes(routes!(read_game_chat, say_in_game))
        .routes(routes!(read_match_chat, say_in_match))
        .with_state(chat)
}

type LineReply = Result<(StatusCode, Json<ChatLine>), ApiError>;

/// Read the lobby's chat
#[utoipa::path(
    get, path = "/lobby/chat",
    responses((status = 200, description = "The latest lines", body = ChatLog)),
)]
async fn read_lobby_chat(State(chat): State<Arc<Chat>>) -> Result<Json<ChatLog>, ApiError> {
    read(&chat, LOBBY, Audience::default()).await
}

/// Say something in the lobby
#[utoipa::path(
    post, path = "/lobby/chat", params(KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
async fn say_in_lobby(
    State(chat): State<Arc<Chat>>,
    Unmuted(player): Unmuted,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    say(chat, LOBBY, player, text, false, key).await
}

/// Read a game's chat
#[utoipa::path(
    get, path = "/four/games/{id}/chat", params(IdParam), security((), ("token" = [])),
    responses((status = 200, description = "The latest lines that the caller may see", body = ChatLog)),
)]
async fn read_game_chat(
    State(chat): State<Arc<Chat>>,
    Id(id): Id<MatchId>,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    read_room(&chat, Kind::Four, &id, caller).await
}

/// Say something at a game
#[utoipa::path(
    post, path = "/four/games/{id}/chat", params(IdParam, KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
async fn say_in_game(
    State(chat): State<Arc<Chat>>,
    Id(id): Id<MatchId>,
    Unmuted(player): Unmuted,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    say_in_room(chat, Kind::Four, &id, player, text, key).await
}

/// Read a match's chat
#[utoipa::path(
    get, path = "/versus/matches/{id}/chat", params(IdParam), security((), ("token" = [])),
    responses((status = 200, description = "The latest lines that the caller may see", body = ChatLog)),
)]
async fn read_match_chat(
    State(chat): State<Arc<Chat>>,
    Id(id): Id<MatchId>,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    read_room(&chat, Kind::Versus, &id, caller).await
}

/// Say something at a match
#[utoipa::path(
    post, path = "/versus/matches/{id}/chat", params(IdParam, KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
async fn say_in_match(
    State(chat): State<Arc<Chat>>,
    Id(id): Id<MatchId>,
    Unmuted(player): Unmuted,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    say_in_room(chat, Kind::Versus, &id, player, text, key).await
}

/// The latest match that shares this one's chat. A rematch stored before database format 6 has a
/// chat of its own.
async fn present_match(chat: &Chat, kind: Kind, id: &MatchId) -> Result<Arc<Match>, ApiError> {
    let asked = chat.matches.load_kind(kind, id).await?;
    let latest = chat.matches.latest_in_room(asked.clone()).await?;
    Ok(if latest.room_id() == asked.room_id() { latest } else { asked })
}

async fn read_room(
    chat: &Chat,
    kind: Kind,
    id: &MatchId,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    let game = present_match(chat, kind, id).await?;
    read(chat, game.room_id(), Audience::at(&game, caller.as_ref().map(|it| &it.id))).await
}

async fn read(chat: &Chat, channel: &str, audience: Audience) -> Result<Json<ChatLog>, ApiError> {
    let lines = chat.load(channel).await?.value;
    Ok(Json(ChatLog { lines: audience.visible(&lines).into_iter().cloned().collect() }))
}

/// Someone who had a seat in an earlier match is a spectator if they have none in the present one.
async fn say_in_room(
    chat: Arc<Chat>,
    kind: Kind,
    id: &MatchId,
    player: Caller,
    text: String,
    key: Key,
) -> LineReply {
    let game = present_match(&chat, kind, id).await?;
    if game.overview.was_closed {
        return Err(ApiError::new(ProblemCode::ChatOff, "The host has closed this room."));
    }
    let spectator = game.overview.seat_of(&player.id).is_none();
    say(chat, game.room_id(), player, text, spectator, key).await
}

async fn say(
    chat: Arc<Chat>,
    channel: &str,
    player: Caller,
    text: String,
    spectator: bool,
    key: Key,
) -> LineReply {
    let key = key.of(&player.id);
    let saying = chat.clone().say(channel.to_owned(), player.into(), text, spectator, key);
    Ok((StatusCode::CREATED, Json(chat.tasks.run_to_end(saying).await?)))
}
