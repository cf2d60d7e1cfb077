//! The web client's files, from inside the binary.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use plummet_bundle::Asset;
use plummet_protocol::ProblemCode;

use crate::base::addresses::Addresses;
use crate::base::error::ApiError;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'";
const PAGE: &str = "index.html";

/// Answers every address that is not a route. The client draws its own pages, so any address that
/// does not name a file gets the one HTML page.
pub async fn serve(
    State(addresses): State<Arc<Addresses>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    let is_page = !["api/", "assets/", "export/"].iter().any(|folder| path.starts_with(folder));
    plummet_bundle::asset(path)
        .or_else(|| plummet_bundle::asset(PAGE).filter(|_| is_page))
        .filter(|_| matches!(method, Method::GET | Method::HEAD))
        .map(|asset| respond(asset, &headers, addresses.base()))
        .ok_or_else(|| ApiError::new(ProblemCode::NotFound, "There is nothing at this address."))
}

fn respond(asset: &'static Asset, request: &HeaderMap, base: &str) -> Response {
    // Files under assets/ have their content's hash in their names.
    let is_permanent = asset.path.starts_with("assets/");
    let caching = if is_permanent { "public, max-age=31536000, immutable" } else { "no-cache" };
    let common = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    if asset.path == PAGE && base != "/" {
        // Every other address in the client is relative to this one.
        let page = String::from_utf8_lossy(asset.plain);
        let page = page.replacen(r#"<base href="/""#, &format!(r#"<base href="{base}""#), 1);
        return (common, page).into_response();
    }
    let download =
        asset.path.starts_with("export/").then_some([(header::CONTENT_DISPOSITION, "attachment")]);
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
