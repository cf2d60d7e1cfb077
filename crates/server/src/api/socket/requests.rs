//! HTTP calls made through a socket. They go to the same routes, so the two cannot differ.

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, header};
use axum::response::IntoResponse;
use plummet_protocol::{ProblemCode, ServerMessage};
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::base::auth::{Requester, ViaSocket};
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::messages::{Text, text_of};

pub fn refusal(id: u32, error: ApiError) -> Text {
    let problem = error.into_problem();
    text_of(&ServerMessage::Reply { id, status: problem.status, body: json!(problem) })
}

pub struct Requests {
    api: Router,
    client: Client,
}

impl Requests {
    pub fn new(api: Router, client: Client) -> Requests {
        Requests { api, client }
    }

    /// Returns a [`ServerMessage::Reply`], with the route's JSON put in as it is.
    pub async fn call(
        &self,
        id: u32,
        method: &str,
        path: &str,
        body: &Value,
        requester: Requester,
    ) -> Text {
        let body = if body.is_null() { Body::empty() } else { Body::from(body.to_string()) };
        let request = Request::builder().method(method.to_ascii_uppercase().as_str()).uri(path);
        let response =
            match request.extension(self.client).extension(ViaSocket(requester)).body(body) {
                Ok(request) => self.api.clone().oneshot(request).await.into_response(),
                Err(error) => {
                    let detail = format!("That is not a request: {error}.");
                    ApiError::new(ProblemCode::Malformed, detail).into_response()
                }
            };
        let kind = response.headers().get(header::CONTENT_TYPE);
        let (status, is_json) =
            (response.status().as_u16(), kind.is_some_and(|it| it.as_bytes().ends_with(b"json")));
        let bytes = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
        let json = str::from_utf8(&bytes).ok().filter(|json| is_json && !json.is_empty());
        let body = json.unwrap_or("null");
        format!(r#"{{"type":"reply","id":{id},"status":{status},"body":{body}}}"#).into()
    }
}
