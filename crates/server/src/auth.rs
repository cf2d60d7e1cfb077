//! Who is calling.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use plummet_protocol::{Player, ProblemCode};
use sha2::{Digest, Sha256};

use crate::Arcade;
use crate::error::ApiError;

const COOKIE: &str = "plummet_token";

/// The player whose token came with the request, in a header or a cookie.
pub struct Caller(pub Player);

impl OptionalFromRequestParts<Arc<Arcade>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        arcade: &Arc<Arcade>,
    ) -> Result<Option<Caller>, ApiError> {
        let Some(token) = token(&parts.headers) else {
            return Ok(None);
        };
        let Some(player) = arcade.store.player_by_token(&hash(&token)).await? else {
            return Ok(None);
        };
        if !parts.method.is_safe() {
            arcade.limits.check_action(&player.id)?;
        }
        Ok(Some(Caller(Player { id: player.id, name: player.name })))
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

/// It is not marked `Secure`, because browsers would then drop it on a plain-http network.
pub fn cookie(token: String) -> Cookie<'static> {
    // The longest that browsers allow. It is set again on each visit.
    let life = time::Duration::days(400);
    let cookie = Cookie::build((COOKIE, token)).path("/").http_only(true);
    cookie.same_site(SameSite::Lax).max_age(life).build()
}

pub fn cookie_token(headers: &HeaderMap) -> Option<String> {
    CookieJar::from_headers(headers).get(COOKIE).map(|cookie| cookie.value().to_owned())
}

fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

/// Refuses what another site's page sends, which could otherwise act with a player's cookie.
/// Programs send no `Origin`, and pass.
pub fn check_origin(headers: &HeaderMap) -> Result<(), ApiError> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text("origin") else { return Ok(()) };
    let is_our_host = origin
        .split_once("://")
        .zip(text("host"))
        .is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host));
    if is_our_host || text("sec-fetch-site") == Some("same-origin") {
        return Ok(());
    }
    let detail = "This came from another site's page. Behind a proxy, pass the Host header on.";
    Err(ApiError::new(ProblemCode::ForeignOrigin, detail))
}
