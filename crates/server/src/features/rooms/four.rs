//! The routes of Four in a Row.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use plummet_four::{Column, Command, Refusal, Series};
use plummet_protocol::{
    FourAction, FourGame, FourMove, FourNews, NewFourBot, NewFourGame, Presence, RoomGame, Starter,
};
use serde::Deserialize;
use tokio::time::timeout;
use tokio_stream::StreamExt;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Rooms;
use crate::base::auth::{Caller, ViaSocket};
use crate::base::body::{Body, Id, IdParam, Query};
use crate::base::built_in::BuiltInBot;
use crate::base::error::ApiError;
use crate::base::idempotency::{KeyHeader, Keyed};
use crate::base::ids::MatchId;
use crate::matches::{self, Entrant, GameTerms, Kind, MatchSpec, no_such_match};

/// Less than the half minute after which many clients give up.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

type GameReply = Result<Json<RoomGame>, ApiError>;

pub fn routes() -> OpenApiRouter<Arc<Rooms>> {
    OpenApiRouter::new()
        .routes(routes!(create_game))
        .routes(routes!(show_game))
        .routes(routes!(events))
        .routes(routes!(presence))
        .routes(routes!(join))
        .routes(routes!(add_bot))
        .routes(routes!(play))
        .routes(routes!(act))
}

/// Open a room, and wait in it
#[utoipa::path(
    post, path = "/four/games", params(KeyHeader), security(("token" = [])),
    request_body = NewFourGame,
    responses((status = 201, description = "The waiting game", body = FourGame)),
)]
async fn create_game(
    State(rooms): State<Arc<Rooms>>,
    player: Caller,
    Keyed(NewFourGame { public, clock, starts }, key): Keyed<NewFourGame>,
) -> Result<(StatusCode, Json<RoomGame>), ApiError> {
    let mut seats = vec![None, None];
    seats[match starts {
        Starter::Creator => 0,
        Starter::Opponent => 1,
        Starter::Random => rand::random_range(..2),
    }] = Some(Entrant::Player(player.id.clone()));
    let spec = MatchSpec::room(GameTerms::Four { clock, series: Series::default() }, public, seats);
    Ok((StatusCode::CREATED, Json(rooms.open(spec, player.id, key).await?)))
}

/// Read a game
#[utoipa::path(
    get, path = "/four/games/{id}", params(IdParam), security((), ("token" = [])),
    responses((status = 200, description = "The game", body = FourGame)),
)]
async fn show_game(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    caller: Option<Caller>,
) -> GameReply {
    let game = rooms.matches.load_kind(Kind::Four, &id).await?;
    caller.inspect(|player| rooms.presence.note_request(&game, &player.id));
    Ok(Json(rooms.matches.show(&game)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EventsQuery {
    /// The number of the last event that the client has.
    #[serde(default)]
    after: u32,
    /// If there is no later event, wait up to 25 s for one.
    #[serde(default)]
    wait: bool,
}

/// Read, or wait for, a game's events after a number
#[utoipa::path(
    get, path = "/four/games/{id}/events", params(IdParam, EventsQuery), security((), ("token" = [])),
    responses((status = 200, description = "The game and its later events", body = FourNews)),
)]
async fn events(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    Query(EventsQuery { after, wait }): Query<EventsQuery>,
    caller: Option<Caller>,
    via_socket: Option<Extension<ViaSocket>>,
) -> Result<Json<FourNews>, ApiError> {
    let mut news = rooms.matches.watch(&id).await?.1.filter(|game| game.seq() > after);
    let _visit = caller.map(|player| rooms.presence.enter(&id, Some(&player.id)));
    // A socket would hear nothing else while it waited.
    if wait && via_socket.is_none() {
        _ = timeout(LONGEST_WAIT, rooms.tasks.stopping.run_until_cancelled(news.next())).await;
    }
    let game = rooms.matches.load(&id).await?;
    let RoomGame::Four(shown) = rooms.matches.show(&game) else { return Err(no_such_match()) };
    Ok(Json(game.four_news(shown, after)))
}

/// See who is at a game
#[utoipa::path(
    get, path = "/four/games/{id}/presence", params(IdParam),
    responses((status = 200, description = "Who is there", body = Presence)),
)]
async fn presence(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
) -> Result<Json<Presence>, ApiError> {
    let game = rooms.matches.load_kind(Kind::Four, &id).await?;
    Ok(Json(rooms.presence.at(&game).into()))
}

/// Take the free seat
#[utoipa::path(
    post, path = "/four/games/{id}/join", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The game", body = FourGame)),
)]
async fn join(State(rooms): State<Arc<Rooms>>, Id(id): Id<MatchId>, player: Caller) -> GameReply {
    carry_out(&rooms, id, player, Command::Join).await
}

/// Give the free seat in one's room to one of the arcade's own bots
#[utoipa::path(
    post, path = "/four/games/{id}/bot", params(IdParam), security(("token" = [])),
    request_body = NewFourBot,
    responses((status = 200, description = "The game", body = FourGame)),
)]
async fn add_bot(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    player: Caller,
    Body(NewFourBot { level }): Body<NewFourBot>,
) -> GameReply {
    let bot = BuiltInBot::of_level(level)?.next().ok_or(Refusal::RoomFull)?;
    let game = rooms.matches.load_kind(Kind::Four, &id).await?;
    game.overview.seat_of(&player.id).ok_or(Refusal::NotSeated)?;
    let bot = Caller { id: rooms.matches.admit_built_in(bot).await?, name: bot.name() };
    carry_out(&rooms, id, bot, Command::Join).await
}

/// Play a move. The same move again succeeds and changes nothing
#[utoipa::path(
    post, path = "/four/games/{id}/moves", params(IdParam), security(("token" = [])),
    request_body = FourMove,
    responses((status = 200, description = "The game, with the move stored", body = FourGame)),
)]
async fn play(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    player: Caller,
    Body(FourMove { ply, column }): Body<FourMove>,
) -> GameReply {
    let column = Column::try_from(column).map_err(Refusal::from)?;
    carry_out(&rooms, id, player, Command::Move { ply, column }).await
}

/// Offer, accept or decline a draw or rematch; forfeit, abort or claim the win
#[utoipa::path(
    post, path = "/four/games/{id}/actions", params(IdParam, KeyHeader), security(("token" = [])),
    request_body = FourAction,
    responses((status = 200, description = "The game", body = FourGame)),
)]
async fn act(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<MatchId>,
    player: Caller,
    Keyed(FourAction { action }, key): Keyed<FourAction>,
) -> GameReply {
    let (key, command) = (key.of(&player.id), matches::Command::Four(Command::Act(action)));
    let game = rooms.matches.command(id, player.id, command, key).await?;
    Ok(Json(rooms.matches.show(&*rooms.matches.answer_for_built_in(game).await?)))
}

async fn carry_out(rooms: &Rooms, id: MatchId, player: Caller, command: Command) -> GameReply {
    let game = rooms.matches.command(id, player.id, matches::Command::Four(command), None).await?;
    Ok(Json(rooms.matches.show(&game)))
}
