use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use axum_extra::extract::CookieJar;
use plummet_protocol::{
    Credentials, Deletion, Guest, NewGuest, NewName, NewPassword, ProblemCode, Session,
};
use plummet_store::{StoredLogin, StoredPlayer};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Accounts, names, passwords};
use crate::base::auth::{self, Caller, Requester, Unmuted};
use crate::base::body::Body;
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, PlayerId};
use crate::base::text;
use crate::matches::Command;

/// A new name shows in this many of a player's newest unfinished matches.
const MOST_RENAMED_MATCHES: usize = 20;

pub fn routes(accounts: Arc<Accounts>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_guest))
        .routes(routes!(session, rename, sign_in, sign_out))
        .routes(routes!(set_password))
        .routes(routes!(delete))
        .with_state(accounts)
}

/// Become a new player
#[utoipa::path(
    post, path = "/guests", request_body = NewGuest,
    responses((status = 201, description = "The player, and their token", body = Guest)),
)]
async fn create_guest(
    State(accounts): State<Arc<Accounts>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<NewGuest>,
) -> Result<(StatusCode, CookieJar, Json<Guest>), ApiError> {
    let name = request.name.map_or_else(|| Ok(names::random_name()), |name| text::name(&name))?;
    accounts.limits.check_guest(client)?;
    let (player, token) = (StoredPlayer { id: ids::new_id(), name }, ids::new_token());
    accounts.store.create_player(&player, &ids::sha256(&token), accounts.clock.wall().0).await?;
    let cookies = accounts.auth.cookies.holding(&headers, token.clone());
    Ok((StatusCode::CREATED, cookies, Json(Guest { id: player.id, name: player.name, token })))
}

/// Find who a token belongs to
#[utoipa::path(
    get, path = "/session", security((), ("token" = [])),
    responses((status = 200, description = "The caller, if anyone", body = Session)),
)]
async fn session(
    State(accounts): State<Arc<Accounts>>,
    headers: HeaderMap,
    requester: Requester,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    let Some(signed_in) = requester.signed_in else {
        return Ok((CookieJar::new(), Json(Session { player: None, login: None })));
    };
    // This also moves a token that came under another name into the arcade's own cookie.
    let cookies = match auth::bearer(&headers) {
        Some(_) => CookieJar::new(),
        None => accounts.auth.cookies.holding(&headers, signed_in.token.clone()),
    };
    Ok((cookies, Json(session_of(&accounts, signed_in.caller()).await?)))
}

async fn session_of(accounts: &Accounts, player: Caller) -> Result<Session, ApiError> {
    let login = accounts.store.login_of(&player.id).await?.map(|it| it.login);
    Ok(Session { player: Some(player.into()), login })
}

/// Change one's name. Finished games keep the old one
#[utoipa::path(
    patch, path = "/session", security(("token" = [])), request_body = NewName,
    responses((status = 200, description = "The caller", body = Session)),
)]
async fn rename(
    State(accounts): State<Arc<Accounts>>,
    Unmuted(Caller { id, name: old_name }): Unmuted,
    Body(NewName { name }): Body<NewName>,
) -> Result<Json<Session>, ApiError> {
    let player = Caller { id, name: text::name(&name)? };
    if player.name != old_name {
        accounts.limits.check_rename(&player.id)?;
        accounts.store.rename_player(&player.id, &player.name).await?;
        accounts.changes.announce().await;
    }
    for seat in accounts.store.open_seats(&player.id).await?.into_iter().take(MOST_RENAMED_MATCHES)
    {
        accounts
            .matches
            .command(MatchId(seat.match_id), player.id.clone(), Command::Rename, None)
            .await?;
    }
    session_of(&accounts, player).await.map(Json)
}

/// Sign in with a login and password
#[utoipa::path(
    post, path = "/session", request_body = Credentials,
    responses((status = 200, description = "The player, and a new token", body = Guest)),
)]
async fn sign_in(
    State(accounts): State<Arc<Accounts>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Result<(CookieJar, Json<Guest>), ApiError> {
    let login = accounts.passwords.sign_in(client, &credentials).await?;
    accounts.store.account(&login.player_id).await?.iter().try_for_each(auth::refuse_banned)?;
    let token = ids::new_token();
    if !accounts.store.add_token(&login, &ids::sha256(&token), accounts.clock.wall().0).await? {
        return Err(passwords::wrong());
    }
    let player = auth::find_player(&accounts.store, &PlayerId(login.player_id)).await?;
    let cookies = accounts.auth.cookies.holding(&headers, token.clone());
    Ok((cookies, Json(Guest { id: player.id, name: player.name, token })))
}

/// Sign out, which ends this token
#[utoipa::path(
    delete, path = "/session", security((), ("token" = [])),
    responses((status = 200, description = "Nobody", body = Session)),
)]
async fn sign_out(
    State(accounts): State<Arc<Accounts>>,
    headers: HeaderMap,
    requester: Requester,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    if let Some(signed_in) = requester.signed_in {
        end_token(&accounts, &signed_in.token).await?;
    }
    forget_browser(&accounts, &headers).await
}

/// Set one's login and password. Changing them signs every other device out
#[utoipa::path(
    put, path = "/session/password", security(("token" = [])), request_body = NewPassword,
    responses((status = 200, description = "The caller", body = Session)),
)]
async fn set_password(
    State(accounts): State<Arc<Accounts>>,
    Extension(client): Extension<Client>,
    requester: Requester,
    body: Result<Body<NewPassword>, ApiError>,
) -> Result<Json<Session>, ApiError> {
    let (signed_in, Body(request)) = (requester.require()?, body?);
    let player = signed_in.caller();
    accounts.limits.check_new_password(client, &player.id)?;
    let login = passwords::tidy_login(&request.login);
    let same_login = accounts.store.login_of(&player.id).await?.filter(|it| it.login == login);
    if same_login.is_none() {
        text::login(&login)?;
    }
    let current = request.current_password.as_deref();
    let had_one = match accounts.passwords.confirm(&player.id, current).await {
        // A repeat of a change that was made names a password that is no longer the current one.
        Err(error) if error.code() == ProblemCode::WrongPassword => {
            let stored = same_login.ok_or_else(|| error.clone())?;
            accounts.passwords.check(&stored, &request.password).await.map_err(|_| error)?;
            return Ok(Json(Session { player: Some(player.into()), login: Some(login) }));
        }
        confirmed => confirmed?,
    };
    let password_hash = accounts.passwords.hash(&request.password).await?;
    let login = StoredLogin { login, player_id: player.id.0.clone(), password_hash };
    let kept_token = had_one.then(|| ids::sha256(&signed_in.token));
    if !accounts.store.set_login(&login, kept_token.as_deref()).await? {
        return Err(ApiError::new(ProblemCode::LoginTaken, "That login is taken. Try another."));
    }
    accounts.changes.announce().await;
    Ok(Json(Session { player: Some(player.into()), login: Some(login.login) }))
}

/// Delete oneself, for good. Unfinished games are given up
#[utoipa::path(
    delete, path = "/session/data", security(("token" = [])), request_body = Deletion,
    responses((status = 200, description = "Nobody", body = Session)),
)]
async fn delete(
    State(accounts): State<Arc<Accounts>>,
    player: Caller,
    headers: HeaderMap,
    Body(Deletion { password }): Body<Deletion>,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    accounts.passwords.confirm(&player.id, password.as_deref()).await?;
    accounts.tasks.run_to_end(accounts.clone().delete(player.id)).await?;
    forget_browser(&accounts, &headers).await
}

/// Ends the tokens in a browser's other cookies too, or it would next be known by one of those.
async fn forget_browser(
    accounts: &Accounts,
    headers: &HeaderMap,
) -> Result<(CookieJar, Json<Session>), ApiError> {
    if auth::bearer(headers).is_none() {
        for token in accounts.auth.cookies.good_tokens(headers).await? {
            end_token(accounts, &token).await?;
        }
    }
    Ok((accounts.auth.cookies.cleared(headers), Json(Session { player: None, login: None })))
}

async fn end_token(accounts: &Accounts, token: &str) -> Result<(), ApiError> {
    accounts.store.remove_token(&ids::sha256(token)).await?;
    accounts.changes.announce().await;
    Ok(())
}
