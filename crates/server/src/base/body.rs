//! Reading requests, with every failure a problem document.

use std::fmt::Display;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use plummet_protocol::ProblemCode;
use serde::de::DeserializeOwned;

use super::error::ApiError;

/// The most bytes in a request's body or a socket's message.
pub const MAX_BYTES: usize = 16 * 1024;
const BODY_WITHIN: Duration = Duration::from_secs(60);

/// A JSON body. An empty one counts as `{}`, and the content type is not asked for, so that a
/// bare `curl -d` works.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, ApiError> {
        parse(&read(request, state, MAX_BYTES).await?).map(Body)
    }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, ApiError> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json).trim_ascii();
    let malformed = |why: &dyn Display| {
        ApiError::new(ProblemCode::Malformed, format!("That is not the JSON expected: {why}."))
    };
    let json = match json {
        [] => b"{}",
        [b'{', ..] => json,
        // Serde would fill a struct's fields from an array too.
        _ => return Err(malformed(&"it must be an object")),
    };
    serde_json::from_slice(json).map_err(|error| malformed(&error))
}

/// A replay's bytes, as they are in its file.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct ReplayFile(pub Bytes);

impl ReplayFile {
    /// As a file for the browser to save. Bytes are sent as `application/octet-stream`.
    pub fn download(name: &str, bytes: Vec<u8>) -> Response {
        let disposition = format!("attachment; filename={name}.plummet");
        ([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
    }
}

impl<S: Send + Sync> FromRequest<S> for ReplayFile {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<ReplayFile, ApiError> {
        read(request, state, plummet_replay::MAX_BYTES).await.map(ReplayFile)
    }
}

/// The bytes of any other file.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct AnyFile(#[expect(dead_code)] Bytes);

pub async fn read<S: Send + Sync>(
    mut request: Request,
    state: &S,
    limit: usize,
) -> Result<Bytes, ApiError> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    let reading = tokio::time::timeout(BODY_WITHIN, Bytes::from_request(request, state));
    let too_slow =
        |_| ApiError::new(ProblemCode::Malformed, "The body did not arrive in a minute.");
    reading.await.map_err(too_slow)?.map_err(|rejection| {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
            ApiError::new(ProblemCode::TooLarge, format!("This body can have {limit} bytes."))
        } else {
            ApiError::new(ProblemCode::Malformed, rejection.body_text())
        }
    })
}

/// The id in a route's path, in whatever case it was typed.
pub struct Id<T>(pub T);

/// Declares it in the OpenAPI document.
#[derive(utoipa::IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct IdParam(#[expect(dead_code)] String);

impl<T: for<'a> From<&'a str>, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Id<T>, ApiError> {
        let Params(id) = Params::<String>::from_request_parts(parts, state).await?;
        Ok(Id(T::from(&id)))
    }
}

/// The named parts of a route's path.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Params<T>, ApiError> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(params)) => Ok(Params(params)),
            Err(rejection) => Err(ApiError::new(ProblemCode::Malformed, rejection.body_text())),
        }
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Query<T>, ApiError> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(query) => Ok(Query(query.0)),
            Err(rejection) => Err(ApiError::new(ProblemCode::Malformed, rejection.body_text())),
        }
    }
}
