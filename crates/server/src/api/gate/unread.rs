//! Bodies that a route leaves unread, as it does when it refuses a request by its head.
//!
//! Hyper closes such a connection if the rest has not arrived yet, and the answer does not say so.
//! A client that sends head and body apart would then fail on its next request, or lose the answer.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use futures_util::StreamExt;
use hyper::body::{Body as HttpBody, Bytes, Frame, Incoming, SizeHint};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::base::locks::lock;

const DISCARD_WITHIN: Duration = Duration::from_secs(30);

/// A body that the route reads, and that is still there afterwards unless it was read to its end.
#[derive(Clone)]
struct Shared(Arc<Mutex<Option<Incoming>>>);

/// Answers at once, and then reads what is left of the body, so that the connection can be kept.
pub async fn answer(
    router: Router,
    request: Request<Incoming>,
    stopping: CancellationToken,
) -> Result<Response, Infallible> {
    let awaits_permission = request.headers().contains_key(header::EXPECT);
    let request = request.map(|body| Shared(Arc::new(Mutex::new(Some(body)))));
    let body = request.body().clone();
    let mut response = router.oneshot(request).await?;
    if !body.is_end_stream() {
        if awaits_permission {
            // This client may never send the body, and its next request would be taken for it.
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        tokio::spawn(stopping.run_until_cancelled_owned(discard(body)));
    }
    Ok(response)
}

async fn discard(body: Shared) {
    let mut chunks = Body::new(body).into_data_stream();
    let reading = async { while let Some(Ok(_)) = chunks.next().await {} };
    _ = tokio::time::timeout(DISCARD_WITHIN, reading).await;
}

impl HttpBody for Shared {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, hyper::Error>>> {
        let mut slot = lock(&self.0);
        let Some(body) = slot.as_mut() else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        if frame.is_none() {
            *slot = None;
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        lock(&self.0).as_ref().is_none_or(Incoming::is_end_stream)
    }

    fn size_hint(&self) -> SizeHint {
        lock(&self.0).as_ref().map_or(SizeHint::with_exact(0), Incoming::size_hint)
    }
}
