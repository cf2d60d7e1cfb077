use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::CookieJar;
use plummet_protocol::{Guest, NewGuest, Session};
use plummet_store::StoredPlayer;

use crate::auth::{self, Caller};
use crate::body::Body;
use crate::error::ApiError;
use crate::{Arcade, ids, names, text};

pub async fn create_guest(
    State(arcade): State<Arc<Arcade>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(request): Body<NewGuest>,
) -> Result<(StatusCode, CookieJar, Json<Guest>), ApiError> {
    arcade.limits.check_guest(peer.ip())?;
    let name = request.name.map_or_else(|| Ok(names::random_name()), |name| text::name(&name))?;
    let (player, token) = (StoredPlayer { id: ids::new_id(), name }, ids::new_token());
    arcade.store.create_player(&player, &auth::hash(&token), arcade.clock.now()).await?;
    let cookies = CookieJar::new().add(auth::cookie(token.clone()));
    Ok((StatusCode::CREATED, cookies, Json(Guest { id: player.id, name: player.name, token })))
}

pub async fn session(headers: HeaderMap, caller: Option<Caller>) -> (CookieJar, Json<Session>) {
    let renewed = auth::cookie_token(&headers).filter(|_| caller.is_some()).map(auth::cookie);
    let cookies = renewed.into_iter().fold(CookieJar::new(), CookieJar::add);
    (cookies, Json(Session { player: caller.map(|Caller(player)| player) }))
}
