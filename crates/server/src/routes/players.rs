use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use axum_extra::extract::CookieJar;
use plummet_protocol::{
    Guest, History, NewGuest, NewName, OnlineGame, Player, ProblemCode, Profile, Session,
};
use plummet_replay::SoloGame;
use plummet_store::StoredPlayer;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::auth::{self, Caller, Requester, Speaker, cookies};
use crate::body::{Body, Id, Query};
use crate::error::ApiError;
use crate::gate::Client;
use crate::matches::Summaries;
use crate::runs::boards;
use crate::{Arcade, changes, ids, matches, names, ratings, text};

const PAGE: usize = 20;

/// Become a new player
#[utoipa::path(
    post, path = "/guests", request_body = NewGuest,
    responses((status = 201, description = "The player, and their token", body = Guest)),
)]
pub async fn create_guest(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<NewGuest>,
) -> Result<(StatusCode, CookieJar, Json<Guest>), ApiError> {
    let name = request.name.map_or_else(|| Ok(names::random_name()), |name| text::name(&name))?;
    arcade.limits.check_guest(client)?;
    let (player, token) = (StoredPlayer { id: ids::new_id(), name }, ids::new_token());
    arcade.store.create_player(&player, &auth::hash(&token), arcade.clock.wall()).await?;
    let cookies = cookies::holding(&arcade, &headers, token.clone());
    Ok((StatusCode::CREATED, cookies, Json(Guest { id: player.id, name: player.name, token })))
}

/// Find who a token belongs to
#[utoipa::path(
    get, path = "/session", security((), ("token" = [])),
    responses((status = 200, description = "The caller, if anyone", body = Session)),
)]
pub async fn session(
    State(arcade): State<Arc<Arcade>>,
    headers: HeaderMap,
    requester: Requester,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    let Some(signed_in) = requester.signed_in else {
        return Ok((CookieJar::new(), Json(Session { player: None, login: None })));
    };
    // This also moves a token that came under another name into the arcade's own cookie.
    let cookies = match auth::bearer(&headers) {
        Some(_) => CookieJar::new(),
        None => cookies::holding(&arcade, &headers, signed_in.token.clone()),
    };
    Ok((cookies, Json(session_of(&arcade, signed_in.player()).await?)))
}

async fn session_of(arcade: &Arcade, player: Player) -> Result<Session, ApiError> {
    let login = arcade.store.login_of(&player.id).await?.map(|it| it.login);
    Ok(Session { player: Some(player), login })
}

/// Change one's name. Finished games keep the old one
#[utoipa::path(
    patch, path = "/session", security(("token" = [])), request_body = NewName,
    responses((status = 200, description = "The caller", body = Session)),
)]
pub async fn rename(
    State(arcade): State<Arc<Arcade>>,
    Speaker(Player { id, name: old_name }): Speaker,
    Body(NewName { name }): Body<NewName>,
) -> Result<Json<Session>, ApiError> {
    let player = Player { id, name: text::name(&name)? };
    if player.name != old_name {
        arcade.limits.check_rename(&player.id)?;
        arcade.store.rename_player(&player.id, &player.name).await?;
        changes::spread(&arcade).await;
    }
    for seat in arcade.store.open_seats(&player.id).await?.into_iter().take(PAGE) {
        matches::rename(&arcade, &seat.match_id, &player).await?;
    }
    arcade.lobby.changed();
    session_of(&arcade, player).await.map(Json)
}

/// List one's newest unfinished games
#[utoipa::path(
    get, path = "/session/games", security(("token" = [])),
    responses((status = 200, description = "Up to twenty games", body = History)),
)]
pub async fn own_games(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
) -> Result<Json<History>, ApiError> {
    let seats = arcade.store.open_seats(&player.id).await?;
    let ids: Vec<_> = seats.into_iter().take(PAGE).map(|seat| seat.match_id).collect();
    let Summaries { games, matches } = Summaries::of(&arcade, &ids).await?;
    Ok(Json(History { games, matches, next: None }))
}

/// Read a player's name, ratings and bests
#[utoipa::path(
    get, path = "/players/{id}", params(Id),
    responses((status = 200, description = "The player", body = Profile)),
)]
pub async fn profile(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<Json<Profile>, ApiError> {
    profile_of(&arcade, find(&arcade, &id).await?).await.map(Json)
}

pub async fn profile_of(arcade: &Arcade, player: Player) -> Result<Profile, ApiError> {
    let rating = async |game| ratings::of(arcade, game, &player.id).await.map(ratings::show);
    let four_rating = rating(OnlineGame::Four).await?;
    let blocks_rating = rating(OnlineGame::Blocks).await?;
    let sand_rating = rating(OnlineGame::Sand).await?;
    let mut solo = Vec::new();
    for game in SoloGame::ALL {
        solo.push(boards::record(arcade, game, &player.id).await?);
    }
    Ok(Profile { player, four_rating, blocks_rating, sand_rating, solo })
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
    get, path = "/players/{id}/games", params(Id, Page), security((), ("token" = [])),
    responses((status = 200, description = "Up to twenty games", body = History)),
)]
pub async fn history(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Query(Page { game, before }): Query<Page>,
    caller: Option<Caller>,
) -> Result<Json<History>, ApiError> {
    find(&arcade, &id).await?;
    let is_own = caller.is_some_and(|Caller(player)| player.id == id);
    let limit = PAGE as u32 + 1;
    let mut ids =
        arcade.store.finished_matches(game.id(), &id, is_own, before.as_deref(), limit).await?;
    let next = (ids.len() > PAGE).then(|| ids[PAGE - 1].clone());
    ids.truncate(PAGE);
    let Summaries { games, matches } = Summaries::of(&arcade, &ids).await?;
    Ok(Json(History { games, matches, next }))
}

pub async fn find(arcade: &Arcade, id: &str) -> Result<Player, ApiError> {
    let missing = || ApiError::new(ProblemCode::NotFound, "There is no player with that id.");
    let StoredPlayer { id, name } = arcade.store.player(id).await?.ok_or_else(missing)?;
    Ok(Player { id, name })
}
