//! The web client's files, from inside the binary.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{Extensions, HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use plummet_bundle::Asset;
use plummet_protocol::{Language, ProblemCode};
use tower_http::compression::{CompressionLayer, Predicate};

use super::page::{Pages, query_value};
use crate::base::error::ApiError;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";
const PAGE: &str = "index.html";

/// Answers every address that is not a route. The client draws its own pages, so any address that
/// does not name a file gets the one HTML page.
pub async fn serve(
    State(pages): State<Arc<Pages>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    let is_page = !["api/", "assets/", "export/"].iter().any(|folder| path.starts_with(folder));
    let asset = plummet_bundle::asset(path)
        .or_else(|| plummet_bundle::asset(PAGE).filter(|_| is_page))
        .filter(|_| matches!(method, Method::GET | Method::HEAD))
        .ok_or_else(|| ApiError::new(ProblemCode::NotFound, "There is nothing at this address."))?;
    let language = query_value(&uri, "language").and_then(|tag| Language::of(&tag));
    let rewritten = match language.filter(|&it| it != Language::ENGLISH) {
        _ if asset.path == PAGE => Some(pages.render(asset, &uri, &headers).await),
        Some(language) if asset.path.starts_with("export/") => {
            Some(asset.in_language(language.tag))
        }
        _ => None,
    };
    Ok(respond(asset, rewritten, &headers))
}

/// For pages that are rewritten for each request. Every other file is compressed ahead of time.
pub fn page_compression() -> CompressionLayer<impl Predicate> {
    CompressionLayer::new().compress_when(|_, _, headers: &HeaderMap, _: &Extensions| {
        headers.get(header::CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"))
    })
}

fn respond(asset: &'static Asset, rewritten: Option<String>, request: &HeaderMap) -> Response {
    // Files under assets/ have their content's hash in their names.
    let is_permanent = asset.path.starts_with("assets/");
    let caching = if is_permanent { "public, max-age=31536000, immutable" } else { "no-cache" };
    let common = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (
            header::VARY,
            if asset.path == PAGE { "Accept-Language, Cookie" } else { "Accept-Encoding" },
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    let download =
        asset.path.starts_with("export/").then_some([(header::CONTENT_DISPOSITION, "attachment")]);
    if let Some(page) = rewritten {
        return (common, download, page).into_response();
    }
    let (encoding, bytes) = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(name, bytes)| accepts(request, name) && bytes.len() < asset.plain.len())
        .map_or((None, asset.plain), |(name, bytes)| {
            (Some([(header::CONTENT_ENCODING, name)]), bytes)
        });
    (StatusCode::OK, common, download, encoding, bytes).into_response()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}
