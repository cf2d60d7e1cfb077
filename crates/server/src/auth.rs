//! Who is calling.

pub mod cookies;

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use plummet_protocol::{Player, ProblemCode};
use plummet_store::Account;
use sha2::{Digest, Sha256};

use crate::clock::DAY_MS;
use crate::error::ApiError;
use crate::{Arcade, Hosting, ids};

/// Names the player whom a request is meant to act for.
pub const PLAYER_HEADER: &str = "Plummet-Player";

/// Whoever sent a request, with a token or without. Every other view of the caller is made from it.
#[derive(Clone)]
pub struct Requester {
    pub signed_in: Option<Arc<SignedIn>>,
    /// Decides the words in which they are told that they have no token.
    pub is_browser: bool,
}

/// A good token, and whose it is.
pub struct SignedIn {
    pub token: String,
    pub account: Account,
}

/// The player whose token came with the request, in a header or a cookie.
pub struct Caller(pub Player);

/// A caller who has not been muted, and so may write what others will read.
pub struct Speaker(pub Player);

/// Marks a request whose socket knows already whose it is.
#[derive(Clone)]
pub struct Known(pub Requester);

impl Requester {
    /// Refuses a token that is not the `named` player's.
    pub async fn of(
        arcade: &Arc<Arcade>,
        headers: &HeaderMap,
        named: Option<&str>,
    ) -> Result<Requester, ApiError> {
        let token = match bearer(headers) {
            Some(token) => Some(token),
            None => cookies::token(arcade, headers).await?,
        };
        let signed_in = match token {
            Some(token) => look_up(arcade, token, named).await?,
            None => None,
        };
        Ok(Requester { signed_in, is_browser: is_browser(headers) })
    }

    pub fn player(&self) -> Option<Player> {
        self.signed_in.as_deref().map(SignedIn::player)
    }

    pub fn require(&self) -> Result<&SignedIn, ApiError> {
        self.signed_in.as_deref().ok_or_else(|| match self.is_browser {
            true => signed_out(),
            false => ApiError::new(
                ProblemCode::Unauthenticated,
                "Send a token from POST /api/v1/guests as `Authorization: Bearer TOKEN`.",
            ),
        })
    }
}

impl SignedIn {
    pub fn player(&self) -> Player {
        Player { id: self.account.player.id.clone(), name: self.account.player.name.clone() }
    }
}

/// Whose a token is, if anyone's.
pub async fn look_up(
    arcade: &Arc<Arcade>,
    token: String,
    named: Option<&str>,
) -> Result<Option<Arc<SignedIn>>, ApiError> {
    let Some(account) = arcade.store.account_by_token(&hash(&token)).await? else {
        return Ok(None);
    };
    if named.is_some_and(|id| ids::tidy(id) != account.player.id) {
        let detail = "Another player is signed in here now, so nothing was done.";
        return Err(ApiError::new(ProblemCode::WrongPlayer, detail));
    }
    refuse_banned(&account)?;
    let today = arcade.clock.today();
    if account.seen_day.max(account.created_at.div_euclid(DAY_MS)) < today {
        // A read must not wait on this write, or fail with it.
        let (store, id) = (arcade.store.clone(), account.player.id.clone());
        arcade.in_hand.spawn(async move { store.note_seen(&id, today).await });
    }
    Ok(Some(Arc::new(SignedIn { token, account })))
}

pub fn refuse_banned(account: &Account) -> Result<(), ApiError> {
    match account.banned {
        true => {
            Err(ApiError::new(ProblemCode::Banned, "The host has banned you from this arcade."))
        }
        false => Ok(()),
    }
}

pub fn signed_out() -> ApiError {
    ApiError::new(ProblemCode::Unauthenticated, "You were signed out.")
}

impl FromRequestParts<Arc<Arcade>> for Requester {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Requester, ApiError> {
        let requester = match parts.extensions.get() {
            Some(Known(requester)) => requester.clone(),
            None => Requester::of(arcade, &parts.headers, named_player(&parts.headers)).await?,
        };
        if let Some(signed_in) = requester.signed_in.as_ref().filter(|_| !parts.method.is_safe()) {
            arcade.limits.check_action(&signed_in.account.player.id)?;
        }
        Ok(requester)
    }
}

impl OptionalFromRequestParts<Arc<Arcade>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Option<Caller>, ApiError> {
        Ok(Requester::from_request_parts(parts, arcade).await?.player().map(Caller))
    }
}

impl FromRequestParts<Arc<Arcade>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Caller, ApiError> {
        Ok(Caller(Requester::from_request_parts(parts, arcade).await?.require()?.player()))
    }
}

impl FromRequestParts<Arc<Arcade>> for Speaker {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Speaker, ApiError> {
        let requester = Requester::from_request_parts(parts, arcade).await?;
        let signed_in = requester.require()?;
        if signed_in.account.muted {
            let detail = "The host has muted you, so you cannot chat or change your name.";
            return Err(ApiError::new(ProblemCode::Muted, detail));
        }
        Ok(Speaker(signed_in.player()))
    }
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn named_player(headers: &HeaderMap) -> Option<&str> {
    headers.get(PLAYER_HEADER).map(|id| id.to_str().unwrap_or_default())
}

pub fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

/// Over plain HTTP, a read by a browser with no cookie left has only its agent to show for it.
fn is_browser(headers: &HeaderMap) -> bool {
    let signs = ["cookie", "origin", "sec-fetch-site", PLAYER_HEADER];
    signs.into_iter().any(|name| headers.contains_key(name))
        || headers.get(header::USER_AGENT).is_some_and(|it| it.as_bytes().starts_with(b"Mozilla/"))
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
