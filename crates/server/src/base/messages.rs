//! Socket messages as text, which is cheap to share among sockets.

pub use axum::extract::ws::Utf8Bytes as Text;
use plummet_protocol::ServerMessage;

use super::error::ApiError;

pub fn text_of(message: &ServerMessage) -> Text {
    // Room for a game, so that the commonest message is written without growing.
    let mut json = Vec::with_capacity(1024);
    _ = serde_json::to_writer(&mut json, message);
    json.try_into().unwrap_or_default()
}

pub fn error_text(error: ApiError) -> Text {
    text_of(&ServerMessage::Error { problem: error.into_problem() })
}
