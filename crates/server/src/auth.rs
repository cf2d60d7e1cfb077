//! Who is calling.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, SameSite};
use plummet_protocol::{Player, ProblemCode};
use plummet_store::Account;
use sha2::{Digest, Sha256};

use crate::clock::DAY_MS;
use crate::error::ApiError;
use crate::{Arcade, Hosting, PublicUrl};

const COOKIE: &str = "plummet_token";

/// The player whose token came with the request, in a header or a cookie.
pub struct Caller(pub Player);

/// A caller who has not been muted, and so may write what others will read.
pub struct Speaker(pub Player);

/// Marks a request whose socket knows already whose it is.
#[derive(Clone)]
pub struct Known(pub Option<Arc<Account>>);

/// Whose a token is, if anyone's.
pub async fn look_up(arcade: &Arc<Arcade>, token: &str) -> Result<Option<Arc<Account>>, ApiError> {
    let Some(account) = arcade.store.account_by_token(&hash(token)).await? else { return Ok(None) };
    refuse_banned(&account)?;
    let today = arcade.clock.today();
    if account.seen_day.max(account.created_at.div_euclid(DAY_MS)) < today {
        // A read must not wait on this write, or fail with it.
        let (store, id) = (arcade.store.clone(), account.player.id.clone());
        arcade.in_hand.spawn(async move { store.note_seen(&id, today).await });
    }
    Ok(Some(Arc::new(account)))
}

pub fn refuse_banned(account: &Account) -> Result<(), ApiError> {
    match account.banned {
        true => {
            Err(ApiError::new(ProblemCode::Banned, "The host has banned you from this arcade."))
        }
        false => Ok(()),
    }
}

pub fn player_of(account: &Account) -> Player {
    Player { id: account.player.id.clone(), name: account.player.name.clone() }
}

async fn account(parts: &Parts, arcade: &Arc<Arcade>) -> Result<Option<Arc<Account>>, ApiError> {
    let account = match (parts.extensions.get(), token(&parts.headers)) {
        (Some(Known(account)), _) => account.clone(),
        (None, Some(token)) => look_up(arcade, &token).await?,
        (None, None) => None,
    };
    if let Some(account) = account.as_ref().filter(|_| !parts.method.is_safe()) {
        arcade.limits.check_action(&account.player.id)?;
    }
    Ok(account)
}

impl OptionalFromRequestParts<Arc<Arcade>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Option<Caller>, ApiError> {
        Ok(account(parts, arcade).await?.map(|account| Caller(player_of(&account))))
    }
}

impl FromRequestParts<Arc<Arcade>> for Speaker {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Speaker, ApiError> {
        let account = account(parts, arcade).await?.ok_or_else(no_token)?;
        if account.muted {
            let detail = "The host has muted you, so you cannot chat or change your name.";
            return Err(ApiError::new(ProblemCode::Muted, detail));
        }
        Ok(Speaker(player_of(&account)))
    }
}

impl FromRequestParts<Arc<Arcade>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Caller, ApiError> {
        Option::<Caller>::from_request_parts(parts, arcade).await?.ok_or_else(no_token)
    }
}

pub fn no_token() -> ApiError {
    let detail = "Send a token from POST /api/v1/guests as `Authorization: Bearer TOKEN`.";
    ApiError::new(ProblemCode::Unauthenticated, detail)
}

pub fn token(headers: &HeaderMap) -> Option<String> {
    bearer(headers).or_else(|| cookie_token(headers))
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// It is `Secure` only behind HTTPS, because browsers would drop it on a plain-http network.
pub fn cookie(hosting: &Hosting, token: String) -> Cookie<'static> {
    // The longest that browsers allow. It is set again on each visit.
    let life = time::Duration::days(400);
    let cookie = Cookie::build((COOKIE, token)).path(hosting.base().to_owned()).http_only(true);
    let is_secure = hosting.public_url.as_ref().is_some_and(PublicUrl::is_secure);
    cookie.secure(is_secure).same_site(SameSite::Lax).max_age(life).build()
}

/// The first is the one with the longest path, and so not that of another arcade above this one.
pub fn cookie_token(headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    let mut cookies =
        lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
    cookies.find_map(|it| it.ok().filter(|it| it.name() == COOKIE).map(|it| it.value().to_owned()))
}

fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

/// Refuses what another site's page sends, which could otherwise act with a player's cookie.
/// Programs send no `Origin`, and pass.
pub fn check_origin(hosting: &Hosting, headers: &HeaderMap) -> Result<(), ApiError> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_ours = |origin: &str| {
        let hosts = origin.split_once("://").zip(text("host"));
        hosts.is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host))
            || hosting.public_url.as_ref().is_some_and(|url| url.origin() == origin)
    };
    match (text("origin"), text("sec-fetch-site")) {
        (_, Some("same-origin")) | (None, None | Some("none")) => Ok(()),
        (Some(origin), _) if is_ours(origin) => Ok(()),
        _ => {
            let detail = "This came from another site's page. Behind a proxy, set --public-url.";
            Err(ApiError::new(ProblemCode::ForeignOrigin, detail))
        }
    }
}
