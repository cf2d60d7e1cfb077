//! Which address does what. Each route is declared once, for the router and the OpenAPI document.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{any, get};
use axum::{Extension, Json, Router};
use plummet_protocol::ProblemCode;
use utoipa_axum::router::OpenApiRouter;

use super::page::Pages;
use super::socket::{self, Sockets};
use super::status::{self, Status};
use super::{assets, contract, door};
use crate::base::addresses::Addresses;
use crate::base::auth::{self, Auth};
use crate::base::error::ApiError;
use crate::base::{body, metrics};

/// `version_1` has the features' routes, without their prefix.
pub fn router(
    version_1: OpenApiRouter,
    auth: Arc<Auth>,
    sockets: Sockets,
    status: Arc<Status>,
    pages: Pages,
) -> Router {
    let version_1 = version_1.merge(status::routes(status.clone()));
    let (api, paths) = OpenApiRouter::new().nest("/api/v1", version_1).split_for_parts();
    let api = api
        .route_layer(middleware::from_fn_with_state(status.settings.clone(), door::guard))
        .layer((Extension(auth), DefaultBodyLimit::max(body::MAX_BYTES)))
        .method_not_allowed_fallback(wrong_method);

    let for_sockets: Router = api.clone().fallback(no_such_route);
    api.layer(middleware::from_fn_with_state(status.addresses.clone(), guard))
        .route(
            "/api/v1/socket",
            get(socket::upgrade).layer(Extension(for_sockets)).with_state(Arc::new(sockets)),
        )
        .route("/api/openapi.json", get(Json(contract::document(paths))))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(status::show_metrics).with_state(status.clone()))
        .method_not_allowed_fallback(wrong_method)
        .fallback_service(
            any(assets::serve).layer(assets::page_compression()).with_state(Arc::new(pages)),
        )
        .layer(middleware::from_fn_with_state(status.metrics.clone(), metrics::observe))
}

async fn wrong_method() -> ApiError {
    ApiError::new(ProblemCode::MethodNotAllowed, "This address does not take that method.")
}

async fn no_such_route() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no such route. Paths begin /api/v1/.")
}

/// Keeps other sites from writing, and caches from keeping answers.
async fn guard(
    State(addresses): State<Arc<Addresses>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    if !request.method().is_safe() {
        auth::check_origin(&addresses, request.headers())?;
    }
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    Ok(response)
}
