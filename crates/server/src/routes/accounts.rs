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
use crate::auth::{self, Caller, Requester, cookies};
use crate::body::Body;
use crate::error::ApiError;
use crate::gate::Client;
use crate::{Arcade, changes, ids, passwords, personal_data, text};

/// Sign in with a login and password
#[utoipa::path(
    post, path = "/session", request_body = Credentials,
    responses((status = 200, description = "The player, and a new token", body = Guest)),
)]
pub async fn sign_in(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Result<(CookieJar, Json<Guest>), ApiError> {
    let login = passwords::sign_in(&arcade, client, &credentials).await?;
    arcade.store.account(&login.player_id).await?.iter().try_for_each(auth::refuse_banned)?;
    let token = ids::new_token();
    if !arcade.store.add_token(&login, &auth::hash(&token), arcade.clock.wall()).await? {
        return Err(passwords::wrong());
    }
    let player = players::find(&arcade, &login.player_id).await?;
    let cookies = cookies::holding(&arcade, &headers, token.clone());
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
    requester: Requester,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    if let Some(signed_in) = requester.signed_in {
        end_token(&arcade, &signed_in.token).await?;
    }
    forget_browser(&arcade, &headers).await
}

/// Set one's login and password. Changing them signs every other device out
#[utoipa::path(
    put, path = "/session/password", security(("token" = [])), request_body = NewPassword,
    responses((status = 200, description = "The caller", body = Session)),
)]
pub async fn set_password(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    requester: Requester,
    body: Result<Body<NewPassword>, ApiError>,
) -> Result<Json<Session>, ApiError> {
    let (signed_in, Body(request)) = (requester.require()?, body?);
    let player = signed_in.player();
    arcade.limits.check_new_password(client, &player.id)?;
    let login = passwords::tidy_login(&request.login);
    let same_login = arcade.store.login_of(&player.id).await?.filter(|it| it.login == login);
    if same_login.is_none() {
        text::login(&login)?;
    }
    let current = request.current_password.as_deref();
    let had_one = match passwords::confirm(&arcade, &player.id, current).await {
        // A repeat of a change that was made names a password that is no longer the current one.
        Err(error) if error.code() == ProblemCode::WrongPassword => {
            let stored = same_login.ok_or_else(|| error.clone())?;
            passwords::check(&arcade, &stored, &request.password).await.map_err(|_| error)?;
            return Ok(Json(Session { player: Some(player), login: Some(login) }));
        }
        confirmed => confirmed?,
    };
    let password_hash = passwords::hash(&arcade, &request.password).await?;
    let login = StoredLogin { login, player_id: player.id.clone(), password_hash };
    let kept_token = had_one.then(|| auth::hash(&signed_in.token));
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
    headers: HeaderMap,
    Body(Deletion { password }): Body<Deletion>,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    passwords::confirm(&arcade, &player.id, password.as_deref()).await?;
    arcade.finish(|arcade| personal_data::delete(arcade, player.id)).await?;
    forget_browser(&arcade, &headers).await
}

/// Ends the tokens in a browser's other cookies too, or it would next be known by one of those.
async fn forget_browser(
    arcade: &Arcade,
    headers: &HeaderMap,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    if auth::bearer(headers).is_none() {
        for token in cookies::good_tokens(arcade, headers).await? {
            end_token(arcade, &token).await?;
        }
    }
    Ok((cookies::cleared(arcade, headers), Json(Session { player: None, login: None })))
}

async fn end_token(arcade: &Arcade, token: &str) -> Result<(), ApiError> {
    arcade.store.remove_token(&auth::hash(token)).await?;
    changes::spread(arcade).await;
    Ok(())
}
