//! The `Idempotency-Key` header, with which a request that is sent twice has one effect.

use axum::extract::{FromRequest, Request};
use plummet_protocol::ProblemCode;
use plummet_protocol::limits::LONGEST_KEY;
use plummet_store::{Receipt, RequestKey, Store};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::body;
use super::error::ApiError;
use super::ids::{self, PlayerId};
use super::time::DAY_MS;

/// How long a key is remembered.
pub const LIFE_MS: i64 = DAY_MS;
const HEADER: &str = "Idempotency-Key";

/// A JSON body, and the key that came with it.
pub struct Keyed<T>(pub T, pub Key);

/// The header if there was one, and a digest of the request.
pub struct Key(Option<(String, String)>);

/// Declares the header in the OpenAPI document.
#[derive(utoipa::IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
pub struct KeyHeader(
    /// The caller's own name for this request. Sent again with it within a day, the request
    /// succeeds as it did and has no second effect.
    #[param(pattern = "^[!-~]{1,64}$", nullable = false)]
    #[expect(dead_code)]
    Option<String>,
);

impl Key {
    pub fn of(self, player: &PlayerId) -> Option<RequestKey> {
        self.0.map(|(key, request)| RequestKey { player_id: player.0.clone(), key, request })
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Keyed<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Keyed<T>, ApiError> {
        let key = request.headers().get(HEADER).map(|key| check(key.as_bytes())).transpose()?;
        let path = ids::tidy(request.uri().path());
        let json = body::read(request, state, body::MAX_BYTES).await?;
        let Some(key) = key else { return Ok(Keyed(body::parse(&json)?, Key(None))) };
        // By its meaning, since a retry may order or space its fields otherwise.
        let mut meaning: Value = body::parse(&json)?;
        meaning.sort_all_objects();
        let digest = ids::sha256(format!("{path} {meaning}"));
        Ok(Keyed(body::parse(&json)?, Key(Some((key, digest)))))
    }
}

fn check(key: &[u8]) -> Result<String, ApiError> {
    if (1..=LONGEST_KEY).contains(&key.len()) && key.iter().all(u8::is_ascii_graphic) {
        return Ok(String::from_utf8_lossy(key).into_owned());
    }
    let detail = format!("An {HEADER} has 1 to {LONGEST_KEY} visible ASCII characters.");
    Err(ApiError::new(ProblemCode::Malformed, detail))
}

/// What this request did when it was first sent, if it has been sent before.
pub async fn earlier(store: &Store, key: Option<&RequestKey>) -> Result<Option<Receipt>, ApiError> {
    let Some(key) = key else { return Ok(None) };
    match store.receipt(key).await? {
        Some(receipt) if receipt.request != key.request => {
            let detail = format!("That {HEADER} was used for another request. Make a new one.");
            Err(ApiError::new(ProblemCode::KeyReused, detail))
        }
        receipt => Ok(receipt),
    }
}
