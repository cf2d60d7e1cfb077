//! Keeps strangers from every route while the door is not open, but for those that let them in.

use std::sync::Arc;

use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use plummet_protocol::Door;

use crate::base::auth::Requester;
use crate::base::error::ApiError;
use crate::base::settings::Settings;

const WAYS_IN: [&str; 7] =
    ["/arcade", "/arcade/settings", "/door", "/guests", "/session", "/links/check", "/links/use"];

pub async fn guard(
    State(settings): State<Arc<Settings>>,
    route: MatchedPath,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let settings = settings.get();
    if settings.values.door != Door::Open
        && !WAYS_IN.contains(&route.as_str().trim_start_matches("/api/v1"))
    {
        let (mut parts, body) = request.into_parts();
        settings.check_inside(&Requester::from_request_parts(&mut parts, &()).await?)?;
        request = Request::from_parts(parts, body);
    }
    Ok(next.run(request).await)
}
