use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use plummet_protocol::{ChatLine, ChatLog, NewChatLine, Player};

use crate::auth::{Caller, Speaker};
use crate::body::Id;
use crate::error::ApiError;
use crate::idempotency::{Key, KeyHeader, Keyed};
use crate::matches::{Contest, Four, Versus};
use crate::{Arcade, chat, matches};

type LineReply = Result<(StatusCode, Json<ChatLine>), ApiError>;

/// Read the lobby's chat
#[utoipa::path(
    get, path = "/lobby/chat",
    responses((status = 200, description = "The latest lines", body = ChatLog)),
)]
pub async fn read_lobby_chat(State(arcade): State<Arc<Arcade>>) -> Result<Json<ChatLog>, ApiError> {
    Ok(Json(ChatLog { lines: chat::lines(&arcade, chat::LOBBY).await? }))
}

/// Say something in the lobby
#[utoipa::path(
    post, path = "/lobby/chat", params(KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
pub async fn say_in_lobby(
    State(arcade): State<Arc<Arcade>>,
    Speaker(player): Speaker,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    let key = key.of(&player);
    let line = chat::say(&arcade, chat::LOBBY.to_owned(), player, &text, false, key).await?;
    Ok((StatusCode::CREATED, Json(line)))
}

/// Read a game's chat
#[utoipa::path(
    get, path = "/four/games/{id}/chat", params(Id), security((), ("token" = [])),
    responses((status = 200, description = "The latest lines that the caller may see", body = ChatLog)),
)]
pub async fn read_game_chat(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    read::<Four>(&arcade, &id, caller).await
}

/// Say something at a game
#[utoipa::path(
    post, path = "/four/games/{id}/chat", params(Id, KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
pub async fn say_in_game(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Speaker(player): Speaker,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    say::<Four>(&arcade, id, player, &text, key).await
}

/// Read a match's chat
#[utoipa::path(
    get, path = "/versus/matches/{id}/chat", params(Id), security((), ("token" = [])),
    responses((status = 200, description = "The latest lines that the caller may see", body = ChatLog)),
)]
pub async fn read_match_chat(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    read::<Versus>(&arcade, &id, caller).await
}

/// Say something at a match
#[utoipa::path(
    post, path = "/versus/matches/{id}/chat", params(Id, KeyHeader), security(("token" = [])),
    request_body = NewChatLine,
    responses((status = 201, description = "The line as others see it", body = ChatLine)),
)]
pub async fn say_in_match(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Speaker(player): Speaker,
    Keyed(NewChatLine { text }, key): Keyed<NewChatLine>,
) -> LineReply {
    say::<Versus>(&arcade, id, player, &text, key).await
}

async fn read<Kind: Contest>(
    arcade: &Arcade,
    id: &str,
    caller: Option<Caller>,
) -> Result<Json<ChatLog>, ApiError> {
    let record = matches::load::<Kind>(arcade, id).await?;
    let hears_spectators =
        chat::hears_spectators(record.entry().listing, caller.as_ref().map(|it| &it.0));
    let mut lines = chat::lines(arcade, id).await?;
    lines.retain(|line| hears_spectators || !line.spectator);
    Ok(Json(ChatLog { lines }))
}

async fn say<Kind: Contest>(
    arcade: &Arc<Arcade>,
    id: String,
    player: Player,
    text: &str,
    key: Key,
) -> LineReply {
    let seat = matches::load::<Kind>(arcade, &id).await?.entry().listing.seat_of(&player.id);
    let key = key.of(&player);
    Ok((StatusCode::CREATED, Json(chat::say(arcade, id, player, text, seat.is_none(), key).await?)))
}
