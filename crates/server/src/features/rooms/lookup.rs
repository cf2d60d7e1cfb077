//! Finding matches by their room, or by a player.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use plummet_protocol::limits::ID_LENGTH;
use plummet_protocol::{History, OnlineGame, ProblemCode, RoomGame};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Rooms;
use crate::base::auth::{self, Caller};
use crate::base::body::{Id, IdParam, Params, Query};
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, PlayerId};
use crate::matches::MatchLists;

const PAGE: usize = 20;

pub fn routes() -> OpenApiRouter<Arc<Rooms>> {
    OpenApiRouter::new()
        .routes(routes!(find_room))
        .routes(routes!(own_games))
        .routes(routes!(history))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RoomQuery {
    /// With a game's id, asks for the present or last game of its room.
    #[serde(default)]
    latest: bool,
}

/// Find the game in a room, by the room's number or the game's id
#[utoipa::path(
    get, path = "/rooms/{number}", security((), ("token" = [])),
    params(("number" = String, Path, description = "Six digits, or an id; spaces and dashes do no harm"), RoomQuery),
    responses((status = 200, description = "The room's present or last game", body = RoomGame)),
)]
async fn find_room(
    State(rooms): State<Arc<Rooms>>,
    Extension(client): Extension<Client>,
    Params(typed): Params<String>,
    Query(RoomQuery { latest }): Query<RoomQuery>,
    caller: Option<Caller>,
) -> Result<Json<RoomGame>, ApiError> {
    let (code, matches) = (ids::room_code(&typed), &rooms.matches);
    if code.len() == ID_LENGTH {
        let game = matches.load(&code.as_str().into()).await?;
        return Ok(Json(matches.show(&*if latest {
            matches.latest_in_room(game).await?
        } else {
            game
        })));
    }
    let game = match rooms.store.match_in_room(&code).await? {
        Some((id, _)) => Some(matches.latest_in_room(matches.load(&MatchId(id)).await?).await?),
        None => None,
    };
    let player = caller.as_ref().map(|it| &it.id);
    if game.as_ref().zip(player).and_then(|(game, player)| game.overview.seat_of(player)).is_none()
    {
        let found = game.as_ref().map(|game| game.room_id());
        rooms.limits.check_room_lookup(client, player, found, rooms.clock.steady())?;
    }
    let missing =
        || ApiError::new(ProblemCode::NotFound, "No room has that number. It has six digits.");
    Ok(Json(matches.show(&*game.ok_or_else(missing)?)))
}

/// List one's newest unfinished games
#[utoipa::path(
    get, path = "/session/games", security(("token" = [])),
    responses((status = 200, description = "Up to twenty games", body = History)),
)]
async fn own_games(
    State(rooms): State<Arc<Rooms>>,
    player: Caller,
) -> Result<Json<History>, ApiError> {
    let seats = rooms.store.open_seats(&player.id).await?;
    let ids: Vec<_> = seats.into_iter().take(PAGE).map(|seat| seat.match_id).collect();
    list(&rooms, &ids, None).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    #[serde(default)]
    game: OnlineGame,
    /// The last page's `next`.
    before: Option<String>,
}

/// List a player's finished games. Private ones are shown only to that player
#[utoipa::path(
    get, path = "/players/{id}/games", params(IdParam, Page), security((), ("token" = [])),
    responses((status = 200, description = "Up to twenty games", body = History)),
)]
async fn history(
    State(rooms): State<Arc<Rooms>>,
    Id(id): Id<PlayerId>,
    Query(Page { game, before }): Query<Page>,
    caller: Option<Caller>,
) -> Result<Json<History>, ApiError> {
    auth::find_player(&rooms.store, &id).await?;
    let is_own = caller.is_some_and(|player| player.id == id);
    let limit = PAGE as u32 + 1;
    let mut ids =
        rooms.store.finished_matches(game.id(), &id, is_own, before.as_deref(), limit).await?;
    let next = (ids.len() > PAGE).then(|| ids[PAGE - 1].clone());
    ids.truncate(PAGE);
    list(&rooms, &ids, next).await
}

async fn list(
    rooms: &Rooms,
    ids: &[String],
    next: Option<String>,
) -> Result<Json<History>, ApiError> {
    let mut lists = MatchLists::default();
    rooms.matches.load_all(ids).await?.iter().for_each(|game| lists.add(game));
    Ok(Json(History { games: lists.four, matches: lists.versus, next }))
}
