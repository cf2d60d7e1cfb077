//! HTTP calls made through a socket. They go to the same routes, so the two cannot differ.

use std::net::SocketAddr;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request, header};
use axum::response::IntoResponse;
use plummet_protocol::{ProblemCode, ServerMessage};
use serde_json::Value;
use tower::ServiceExt;

use crate::error::ApiError;

/// Marks a request as one that must not wait for news, since its socket is waiting for it.
#[derive(Clone, Copy)]
pub struct ViaSocket;

pub struct Requests {
    api: Router,
    peer: ConnectInfo<SocketAddr>,
    credentials: HeaderMap,
}

impl Requests {
    pub fn new(api: Router, peer: ConnectInfo<SocketAddr>, headers: &HeaderMap) -> Requests {
        let credentials = [header::AUTHORIZATION, header::COOKIE]
            .into_iter()
            .filter_map(|name| headers.get(&name).cloned().map(|value| (name, value)));
        Requests { api, peer, credentials: credentials.collect() }
    }

    pub async fn call(&self, id: u32, method: &str, path: &str, body: &Value) -> ServerMessage {
        let body = if body.is_null() { Body::empty() } else { Body::from(body.to_string()) };
        let request = Request::builder().method(method.to_ascii_uppercase().as_str()).uri(path);
        let response = match request.extension(self.peer).extension(ViaSocket).body(body) {
            Ok(mut request) => {
                request.headers_mut().clone_from(&self.credentials);
                self.api.clone().oneshot(request).await.into_response()
            }
            Err(error) => {
                let detail = format!("That is not a request: {error}.");
                ApiError::new(ProblemCode::Malformed, detail).into_response()
            }
        };
        let status = response.status().as_u16();
        let bytes = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
        ServerMessage::Reply {
            id,
            status,
            body: serde_json::from_slice(&bytes).unwrap_or_default(),
        }
    }
}
