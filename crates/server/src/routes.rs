//! Which address does what.

mod four;
mod players;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use plummet_protocol::ProblemCode;

use crate::error::ApiError;
use crate::{Arcade, assets, auth, body, socket};

pub fn router(arcade: Arc<Arcade>) -> Router {
    let api = Router::new()
        .route("/guests", post(players::create_guest))
        .route("/session", get(players::session))
        .route("/four/games", post(four::create))
        .route("/four/games/{id}", get(four::show))
        .route("/four/games/{id}/join", post(four::join))
        .route("/four/games/{id}/moves", post(four::play))
        .route("/socket", get(socket::upgrade))
        .layer(middleware::from_fn(guard))
        .layer(DefaultBodyLimit::max(body::MAX_BYTES));
    Router::new()
        .nest("/api/v1", api)
        .route("/healthz", get(async || "ok\n"))
        .method_not_allowed_fallback(async || {
            ApiError::new(ProblemCode::MethodNotAllowed, "This address does not take that method.")
        })
        .fallback(assets::serve)
        .with_state(arcade)
}

/// Keeps other sites from writing, and caches from keeping answers.
async fn guard(request: Request, next: Next) -> Result<Response, ApiError> {
    if !request.method().is_safe() {
        auth::check_origin(request.headers())?;
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}
