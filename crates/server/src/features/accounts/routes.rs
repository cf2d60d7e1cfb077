use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use axum_extra::extract::CookieJar;
use plummet_protocol::{
    Admission, Arrival, Credentials, Deletion, Door, DoorCode, Guest, ListedName, NameRule,
    NewName, NewPassword, Player, ProblemCode, Session, SessionStatus, is_bot,
};
use plummet_store::{Account, StoredLogin};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Accounts, passwords, settings};
use crate::base::auth::{self, Caller, Requester, SignedIn};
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
        .routes(routes!(try_door))
        .routes(routes!(create_guest))
        .routes(routes!(session, rename, sign_in, sign_out))
        .routes(routes!(set_password))
        .routes(routes!(delete))
        .merge(settings::routes())
        .with_state(accounts)
}

/// Try the door's code, and read the class list
#[utoipa::path(
    post, path = "/door", security((), ("token" = [])), request_body = DoorCode,
    responses((status = 200, description = "The way in", body = Admission)),
)]
async fn try_door(
    State(accounts): State<Arc<Accounts>>,
    Extension(client): Extension<Client>,
    caller: Option<Caller>,
    Body(DoorCode { code }): Body<DoorCode>,
) -> Result<Json<Admission>, ApiError> {
    // Read first, so that a code which changes meanwhile cannot earn the new key.
    let settings = &accounts.settings.get().values;
    if caller.is_none() {
        accounts.admit(client, code.as_deref()).await?;
    }
    let mut class_list = Vec::new();
    if settings.names == NameRule::ClassList {
        let names = accounts.store.class_list().await?.into_iter();
        class_list
            .extend(names.map(|it| ListedName { taken: it.player_id.is_some(), name: it.name }));
    }
    // A player is not told the key, which they could pass on to someone who was banned.
    let key = (caller.is_none() && settings.door == Door::Code).then(|| settings.key.clone());
    Ok(Json(Admission { key, class_list }))
}

/// Become a new player
#[utoipa::path(
    post, path = "/guests", request_body = Arrival,
    responses((status = 201, description = "The player, and their token", body = Guest)),
)]
async fn create_guest(
    State(accounts): State<Arc<Accounts>>,
    Extension(client): Extension<Client>,
    requester: Result<Requester, ApiError>,
    headers: HeaderMap,
    Body(Arrival { guest, door, bot }): Body<Arrival>,
) -> Result<(StatusCode, CookieJar, Json<Guest>), ApiError> {
    let ban = requester.err().filter(|error| error.code() == ProblemCode::Banned);
    if let Some(ban) = ban.filter(|_| accounts.settings.get().values.door != Door::Open) {
        return Err(ban);
    }
    accounts.admit(client, door.code.as_deref()).await?;
    let bot = bot.unwrap_or(false);
    let (player, token) = accounts.create(client, guest.name.as_deref(), bot).await?;
    let cookies = accounts.auth.cookies.holding(&headers, token.clone());
    Ok((StatusCode::CREATED, cookies, Json(Guest { id: player.id, name: player.name, token, bot })))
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
        return Ok((CookieJar::new(), Json(Session::default())));
    };
    // This also moves a token that came under another name into the arcade's own cookie.
    let cookies = match auth::bearer(&headers) {
        Some(_) => CookieJar::new(),
        None => accounts.auth.cookies.holding(&headers, signed_in.token.clone()),
    };
    Ok((cookies, Json(session_of(&accounts, signed_in.account.clone(), &signed_in.token).await?)))
}

async fn session_of(
    accounts: &Accounts,
    account: Account,
    token: &str,
) -> Result<Session, ApiError> {
    let status = accounts.status(&account, token).await?;
    Ok(Session {
        login: accounts.store.login_of(&account.player.id).await?.map(|it| it.login),
        player: Some(Player { id: account.player.id, name: account.player.name }),
        status: (status != SessionStatus::default()).then_some(status),
    })
}

/// The caller's session, after a change to it.
async fn changed_session(
    accounts: &Accounts,
    signed_in: &SignedIn,
) -> Result<Json<Session>, ApiError> {
    let account =
        accounts.store.account(&signed_in.caller().id).await?.ok_or_else(auth::signed_out)?;
    session_of(accounts, account, &signed_in.token).await.map(Json)
}

/// Change one's name. Finished games keep the old one
#[utoipa::path(
    patch, path = "/session", security(("token" = [])), request_body = NewName,
    responses((status = 200, description = "The caller", body = Session)),
)]
async fn rename(
    State(accounts): State<Arc<Accounts>>,
    requester: Requester,
    body: Result<Body<NewName>, ApiError>,
) -> Result<Json<Session>, ApiError> {
    let signed_in = requester.require()?;
    signed_in.refuse_muted()?;
    let (player, Body(NewName { name })) = (signed_in.caller(), body?);
    accounts.rename(signed_in, &name).await?;
    for seat in accounts.store.open_seats(&player.id).await?.into_iter().take(MOST_RENAMED_MATCHES)
    {
        accounts
            .matches
            .command(MatchId(seat.match_id), player.id.clone(), Command::Rename, None)
            .await?;
    }
    changed_session(&accounts, signed_in).await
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
    Ok((cookies, Json(Guest { bot: is_bot(&player.id), id: player.id, name: player.name, token })))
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
    let token_hash = ids::sha256(&signed_in.token);
    let confirmed = match accounts.store.is_rescued(&token_hash, accounts.clock.wall().0).await? {
        // Whoever knew the old password, or had the lost device, is signed out too.
        true => Ok(true),
        false => accounts.passwords.confirm(&player.id, current).await,
    };
    let ends_other_tokens = match confirmed {
        // A repeat of a change that was made names a password that is no longer the current one.
        Err(error) if error.code() == ProblemCode::WrongPassword => {
            let stored = same_login.ok_or_else(|| error.clone())?;
            accounts.passwords.check(&stored, &request.password).await.map_err(|_| error)?;
            return changed_session(&accounts, signed_in).await;
        }
        confirmed => confirmed?,
    };
    let password_hash = accounts.passwords.hash(&request.password).await?;
    let login = StoredLogin { login, player_id: player.id.0.clone(), password_hash };
    let kept_token = ends_other_tokens.then_some(token_hash);
    if !accounts.store.set_login(&login, kept_token.as_deref()).await? {
        return Err(ApiError::new(ProblemCode::LoginTaken, "That login is taken. Try another."));
    }
    accounts.changes.announce().await;
    changed_session(&accounts, signed_in).await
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
    Ok((accounts.auth.cookies.cleared(headers), Json(Session::default())))
}

async fn end_token(accounts: &Accounts, token: &str) -> Result<(), ApiError> {
    accounts.store.remove_token(&ids::sha256(token)).await?;
    accounts.changes.announce().await;
    Ok(())
}
