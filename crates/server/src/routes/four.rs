use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use plummet_four::{Column, Command, Refusal};
use plummet_protocol::{FourGame, FourMove, NewFourGame};

use crate::Arcade;
use crate::auth::Caller;
use crate::body::{Body, Id};
use crate::error::ApiError;

type GameReply = Result<Json<FourGame>, ApiError>;

pub async fn create(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    Body(NewFourGame {}): Body<NewFourGame>,
) -> Result<(StatusCode, Json<FourGame>), ApiError> {
    Ok((StatusCode::CREATED, Json(arcade.matches.create(player).await?.game())))
}

pub async fn show(State(arcade): State<Arc<Arcade>>, Id(id): Id) -> GameReply {
    Ok(Json(arcade.matches.load(&id).await?.game()))
}

pub async fn join(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
) -> GameReply {
    Ok(Json(arcade.matches.command(id, player, Command::Join).await?.game()))
}

pub async fn play(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
    Body(FourMove { ply, column }): Body<FourMove>,
) -> GameReply {
    let column = Column::try_from(column).map_err(Refusal::from)?;
    Ok(Json(arcade.matches.command(id, player, Command::Move { ply, column }).await?.game()))
}
