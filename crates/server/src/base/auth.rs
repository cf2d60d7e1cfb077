//! Who is calling.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use plummet_protocol::{Player, ProblemCode};
use plummet_store::{Account, Store};

use super::addresses::Addresses;
use super::clock::ServerClock;
use super::cookies::Cookies;
use super::error::ApiError;
use super::ids::{self, PlayerId};
use super::limits::Limits;
use super::tasks::Tasks;
use super::time::UnixMillis;

/// Names the player whom a request is meant to act for.
pub const PLAYER_HEADER: &str = "Plummet-Player";

/// Finds whose a token is. The router puts it in each request's extensions.
pub struct Auth {
    pub store: Store,
    pub clock: ServerClock,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub cookies: Cookies,
}

/// Whoever sent a request, with a token or without. Every other view of the caller is made from it.
#[derive(Clone)]
pub struct Requester {
    pub signed_in: Option<Arc<SignedIn>>,
    /// Decides the words in which they are told that they have no token.
    pub is_browser: bool,
}

/// A valid token, and whose it is.
pub struct SignedIn {
    pub token: String,
    pub account: Account,
}

/// The player whose token came with the request, in a header or a cookie.
#[derive(Clone)]
pub struct Caller {
    pub id: PlayerId,
    pub name: String,
}

/// A caller who has not been muted, and so may write what others will read.
pub struct Unmuted(pub Caller);

/// The caller of a route that is open to anyone, and takes a banned player for a stranger.
pub struct UnlessBanned(pub Option<Arc<SignedIn>>);

/// Marks a request that came through a socket, whose token has been looked up already.
#[derive(Clone)]
pub struct ViaSocket(pub Requester);

impl Auth {
    /// Refuses a token that is not the `named` player's.
    pub async fn requester(
        &self,
        headers: &HeaderMap,
        named: Option<&str>,
    ) -> Result<Requester, ApiError> {
        let token = match bearer(headers) {
            Some(token) => Some(token),
            None => self.cookies.token(headers).await?,
        };
        let signed_in = match token {
            Some(token) => self.look_up(token, named).await?,
            None => None,
        };
        Ok(Requester { signed_in, is_browser: is_browser(headers) })
    }

    /// Whose a token is, if anyone's.
    pub async fn look_up(
        &self,
        token: String,
        named: Option<&str>,
    ) -> Result<Option<Arc<SignedIn>>, ApiError> {
        let Some(account) = self.store.account_by_token(&ids::sha256(&token)).await? else {
            return Ok(None);
        };
        if named.is_some_and(|id| ids::tidy(id) != account.player.id) {
            let detail = "Another player is signed in here now, so nothing was done.";
            return Err(ApiError::new(ProblemCode::WrongPlayer, detail));
        }
        refuse_banned(&account)?;
        let today = self.clock.today();
        if account.seen_day.max(UnixMillis(account.created_at).day()) < today {
            // A read must not wait on this write, or fail with it.
            let (store, id) = (self.store.clone(), account.player.id.clone());
            self.tasks.tracker.spawn(async move { store.note_seen(&id, today).await });
        }
        Ok(Some(Arc::new(SignedIn { token, account })))
    }
}

impl Requester {
    pub fn caller(&self) -> Option<Caller> {
        self.signed_in.as_deref().map(SignedIn::caller)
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

    pub fn require_host(&self) -> Result<&SignedIn, ApiError> {
        let refusal =
            || ApiError::new(ProblemCode::HostsOnly, "Only the arcade's hosts can do that.");
        Some(self.require()?).filter(|it| it.account.host).ok_or_else(refusal)
    }
}

impl SignedIn {
    pub fn refuse_muted(&self) -> Result<(), ApiError> {
        let detail = "The host has muted you, so you cannot chat or change your name.";
        if self.account.muted { Err(ApiError::new(ProblemCode::Muted, detail)) } else { Ok(()) }
    }

    pub fn caller(&self) -> Caller {
        let player = self.account.player.clone();
        Caller { id: PlayerId(player.id), name: player.name }
    }
}

impl From<Caller> for Player {
    fn from(Caller { id, name }: Caller) -> Player {
        Player { id: id.0, name }
    }
}

/// A player who has not been deleted, with their present name.
pub async fn find_player(store: &Store, id: &PlayerId) -> Result<Player, ApiError> {
    let player = find_account(store, id).await?.player;
    Ok(Player { id: player.id, name: player.name })
}

pub async fn find_account(store: &Store, id: &PlayerId) -> Result<Account, ApiError> {
    let missing = || ApiError::new(ProblemCode::NotFound, "There is no player with that id.");
    store.account(id).await?.ok_or_else(missing)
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

impl<S: Sync> FromRequestParts<S> for Requester {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Requester, ApiError> {
        let auth: &Arc<Auth> = parts.extensions.get().expect("the router adds it");
        // A guard before the route may have asked already.
        if let Some(requester) = parts.extensions.get::<Requester>() {
            return Ok(requester.clone());
        }
        let requester = match parts.extensions.get() {
            Some(ViaSocket(requester)) => requester.clone(),
            None => auth.requester(&parts.headers, named_player(&parts.headers)).await?,
        };
        if let Some(caller) = requester.caller().filter(|_| !parts.method.is_safe()) {
            auth.limits.check_write(&caller.id)?;
        }
        parts.extensions.insert(requester.clone());
        Ok(requester)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Caller>, ApiError> {
        Ok(Requester::from_request_parts(parts, state).await?.caller())
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Caller, ApiError> {
        Ok(Requester::from_request_parts(parts, state).await?.require()?.caller())
    }
}

impl<S: Sync> FromRequestParts<S> for Unmuted {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Unmuted, ApiError> {
        let requester = Requester::from_request_parts(parts, state).await?;
        let signed_in = requester.require()?;
        signed_in.refuse_muted().map(|()| Unmuted(signed_in.caller()))
    }
}

impl<S: Sync> FromRequestParts<S> for UnlessBanned {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<UnlessBanned, ApiError> {
        match Requester::from_request_parts(parts, state).await {
            Err(error) if error.code() == ProblemCode::Banned => Ok(UnlessBanned(None)),
            requester => Ok(UnlessBanned(requester?.signed_in)),
        }
    }
}

pub fn named_player(headers: &HeaderMap) -> Option<&str> {
    headers.get(PLAYER_HEADER).map(|id| id.to_str().unwrap_or_default())
}

pub fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

/// Over plain HTTP, a browser that has no cookie can be told only by its `User-Agent`.
fn is_browser(headers: &HeaderMap) -> bool {
    let signs = ["cookie", "origin", "sec-fetch-site", PLAYER_HEADER];
    signs.into_iter().any(|name| headers.contains_key(name))
        || headers.get(header::USER_AGENT).is_some_and(|it| it.as_bytes().starts_with(b"Mozilla/"))
}

/// Refuses what another site's page sends, which could otherwise act with a player's cookie.
/// Programs send no `Origin`, and pass.
pub fn check_origin(addresses: &Addresses, headers: &HeaderMap) -> Result<(), ApiError> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_ours = |origin: &str| {
        let hosts = origin.split_once("://").zip(text("host"));
        hosts.is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host))
            || addresses.public_url.as_ref().is_some_and(|url| url.origin() == origin)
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
