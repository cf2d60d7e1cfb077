use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use axum_extra::extract::CookieJar;
use plummet_protocol::{
    Credentials, Deletion, Guest, NewPassword, PlayerData, ProblemCode, Session,
};
use plummet_store::StoredLogin;

use super::players;
use crate::auth::{self, Caller};
use crate::body::Body;
use crate::error::ApiError;
use crate::gate::Client;
use crate::{Arcade, changes, ids, passwords, personal_data};

/// Sign in with a login and password
#[utoipa::path(
    post, path = "/session", request_body = Credentials,
    responses((status = 200, description = "The player, and a new token", body = Guest)),
)]
pub async fn sign_in(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    Body(Credentials { login, password }): Body<Credentials>,
) -> Result<(CookieJar, Json<Guest>), ApiError> {
    arcade.limits.check_sign_in(client)?;
    let login = passwords::tidy_login(&login).map_err(|_| passwords::wrong())?;
    let login = arcade.store.login(&login).await?.ok_or_else(passwords::wrong)?;
    passwords::check(&arcade, &login, &password).await?;
    arcade.store.account(&login.player_id).await?.iter().try_for_each(auth::refuse_banned)?;
    let token = ids::new_token();
    if !arcade.store.add_token(&login, &auth::hash(&token), arcade.clock.wall()).await? {
        return Err(passwords::wrong());
    }
    let player = players::find(&arcade, &login.player_id).await?;
    let cookies = CookieJar::new().add(auth::cookie(&arcade.hosting, token.clone()));
    Ok((cookies, Json(Guest { id: player.id, name: player.name, token })))
}

/// Sign out, which ends this token
#[utoipa::path(
    delete, path = "/session", security((), ("token" = [])),
    responses((status = 200, description = "Nobody", body = Session)),
)]
pub async fn sign_out(
    State(arcade): State<Arc<Arcade>>,
    headers: HeaderMap,
    caller: Option<Caller>,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    if let Some(token) = caller.and(auth::token(&headers)) {
        arcade.store.remove_token(&auth::hash(token)).await?;
        changes::spread(&arcade).await;
    }
    Ok(signed_out(&arcade))
}

/// Set one's login and password. Changing them signs every other device out
#[utoipa::path(
    put, path = "/session/password", security(("token" = [])), request_body = NewPassword,
    responses((status = 200, description = "The caller", body = Session)),
)]
pub async fn set_password(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    Caller(player): Caller,
    headers: HeaderMap,
    Body(request): Body<NewPassword>,
) -> Result<Json<Session>, ApiError> {
    arcade.limits.check_sign_in(client)?;
    let login = passwords::tidy_login(&request.login)?;
    let had_one =
        passwords::confirm(&arcade, &player.id, request.current_password.as_deref()).await?;
    let password_hash = passwords::hash(&arcade, &request.password).await?;
    let login = StoredLogin { login, player_id: player.id.clone(), password_hash };
    let kept_token = auth::token(&headers).filter(|_| had_one).map(auth::hash);
    if !arcade.store.set_login(&login, kept_token.as_deref()).await? {
        return Err(ApiError::new(ProblemCode::LoginTaken, "That login is taken. Try another."));
    }
    changes::spread(&arcade).await;
    Ok(Json(Session { player: Some(player), login: Some(login.login) }))
}

/// Download all one's data
#[utoipa::path(
    get, path = "/session/data", security(("token" = [])),
    responses((status = 200, description = "Everything", body = PlayerData)),
)]
pub async fn download(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
) -> Result<impl IntoResponse, ApiError> {
    arcade.limits.check_download(&player.id)?;
    let data = personal_data::gather(&arcade, players::profile_of(&arcade, player).await?).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=plummet-data.json")], Json(data)))
}

/// Delete oneself, for good. Unfinished games are given up
#[utoipa::path(
    delete, path = "/session/data", security(("token" = [])), request_body = Deletion,
    responses((status = 200, description = "Nobody", body = Session)),
)]
pub async fn delete(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    Body(Deletion { password }): Body<Deletion>,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    passwords::confirm(&arcade, &player.id, password.as_deref()).await?;
    arcade.finish(|arcade| personal_data::delete(arcade, player.id)).await?;
    Ok(signed_out(&arcade))
}

fn signed_out(arcade: &Arcade) -> (CookieJar, Json<Session>) {
    let mut cookie = auth::cookie(&arcade.hosting, String::new());
    cookie.make_removal();
    (CookieJar::new().add(cookie), Json(Session { player: None, login: None }))
}
