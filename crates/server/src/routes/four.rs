use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use plummet_four::{Column, Command, Event, Refusal, Series, Side, Terms};
use plummet_protocol::{
    FourAction, FourGame, FourMove, FourNews, NewFourGame, Player, Presence, Starter,
};
use plummet_store::RequestKey;
use serde::Deserialize;
use tokio::time::timeout;
use tokio_stream::StreamExt;
use utoipa::IntoParams;

use crate::auth::{Caller, Known};
use crate::body::{Body, Id, Query};
use crate::error::ApiError;
use crate::idempotency::{KeyHeader, Keyed};
use crate::matches::Four;
use crate::presence::Visit;
use crate::{Arcade, matches};

/// Less than the half minute after which many clients give up.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

type GameReply = Result<Json<FourGame>, ApiError>;

/// Open a room, and wait in it
#[utoipa::path(
    post, path = "/four/games", params(KeyHeader), security(("token" = [])),
    request_body = NewFourGame,
    responses((status = 201, description = "The waiting game", body = FourGame)),
)]
pub async fn create_game(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    Keyed(NewFourGame { public, clock, starts }, key): Keyed<NewFourGame>,
) -> Result<(StatusCode, Json<FourGame>), ApiError> {
    let side = match starts {
        Starter::Creator => Side::First,
        Starter::Opponent => Side::Second,
        Starter::Random => Side::of_ply(rand::random_range(..2)),
    };
    let (host_id, key) = (player.id.clone(), key.of(&player));
    let opening = move |room| {
        let terms = Terms { room, public, clock, ..Terms::default() };
        let seated = Event::Seated { side, player: player.clone(), rating: None };
        vec![Event::Opened { terms, series: Series::default() }, seated]
    };
    let open = |arcade: Arc<Arcade>| async move {
        matches::open::<Four>(&arcade, host_id, key, opening).await
    };
    let record = arcade.finish(open).await?;
    Ok((StatusCode::CREATED, Json(record.game(arcade.clock.uptime()))))
}

/// Read a game
#[utoipa::path(
    get, path = "/four/games/{id}", params(Id), security((), ("token" = [])),
    responses((status = 200, description = "The game", body = FourGame)),
)]
pub async fn show_game(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    caller: Option<Caller>,
) -> GameReply {
    let record = matches::load::<Four>(&arcade, &id).await?;
    caller.inspect(|Caller(player)| arcade.attendance.note_request(record.entry(), &player.id));
    Ok(Json(record.game(arcade.clock.uptime())))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The number of the last event that the client has.
    #[serde(default)]
    after: u32,
    /// If there is no later event, wait up to 25 s for one.
    #[serde(default)]
    wait: bool,
}

/// Read, or wait for, a game's events after a number
#[utoipa::path(
    get, path = "/four/games/{id}/events", params(Id, Since), security((), ("token" = [])),
    responses((status = 200, description = "The game and its later events", body = FourNews)),
)]
pub async fn events(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Query(Since { after, wait }): Query<Since>,
    caller: Option<Caller>,
    via_socket: Option<Extension<Known>>,
) -> Result<Json<FourNews>, ApiError> {
    let mut news = matches::watch(&arcade, &id).await?.1.filter(|record| record.seq() > after);
    let _visit = caller.map(|Caller(player)| Visit::begin(&arcade, &id, Some(&player)));
    // A socket would hear nothing else while it waited.
    if wait && via_socket.is_none() {
        _ = timeout(LONGEST_WAIT, arcade.stopping.run_until_cancelled(news.next())).await;
    }
    Ok(Json(matches::load::<Four>(&arcade, &id).await?.news(after, arcade.clock.uptime())))
}

/// See who is at a game
#[utoipa::path(
    get, path = "/four/games/{id}/presence", params(Id),
    responses((status = 200, description = "Who is there", body = Presence)),
)]
pub async fn presence(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<Json<Presence>, ApiError> {
    let record = matches::load::<Four>(&arcade, &id).await?;
    Ok(Json(arcade.attendance.at(record.entry()).into()))
}

/// Take the free seat
#[utoipa::path(
    post, path = "/four/games/{id}/join", params(Id), security(("token" = [])),
    responses((status = 200, description = "The game", body = FourGame)),
)]
pub async fn join(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
) -> GameReply {
    carry_out(arcade, id, player, Command::Join, None).await
}

/// Play a move. The same move again succeeds and changes nothing
#[utoipa::path(
    post, path = "/four/games/{id}/moves", params(Id), security(("token" = [])),
    request_body = FourMove,
    responses((status = 200, description = "The game, with the move stored", body = FourGame)),
)]
pub async fn play(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
    Body(FourMove { ply, column }): Body<FourMove>,
) -> GameReply {
    let column = Column::try_from(column).map_err(Refusal::from)?;
    carry_out(arcade, id, player, Command::Move { ply, column }, None).await
}

/// Offer, accept or decline a draw or rematch; forfeit, abort or claim the win
#[utoipa::path(
    post, path = "/four/games/{id}/actions", params(Id, KeyHeader), security(("token" = [])),
    request_body = FourAction,
    responses((status = 200, description = "The game", body = FourGame)),
)]
pub async fn act(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Caller(player): Caller,
    Keyed(FourAction { action }, key): Keyed<FourAction>,
) -> GameReply {
    let key = key.of(&player);
    carry_out(arcade, id, player, Command::Act(action), key).await
}

async fn carry_out(
    arcade: Arc<Arcade>,
    id: String,
    player: Player,
    command: Command,
    key: Option<RequestKey>,
) -> GameReply {
    let record = matches::command::<Four>(&arcade, id, player, command, key).await?;
    Ok(Json(record.game(arcade.clock.uptime())))
}
