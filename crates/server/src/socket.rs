//! One client's WebSocket.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use plummet_protocol::{ClientMessage, ProblemCode, ServerMessage};
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::{Stream, StreamExt, StreamMap};

use crate::error::ApiError;
use crate::{Arcade, auth, body};

/// Well inside the minute after which proxies close a silent socket.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A client that does not take a message in this time is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_WATCHED: usize = 64;
/// The default buffers cost 136 KiB a connection.
const BUFFER_BYTES: usize = 4096;

pub async fn upgrade(
    State(arcade): State<Arc<Arcade>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    auth::check_origin(&headers)?;
    Ok(upgrade
        .map_err(|rejection| ApiError::new(ProblemCode::Malformed, rejection.body_text()))?
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_message_size(body::MAX_BYTES)
        .max_frame_size(body::MAX_BYTES)
        .on_upgrade(|socket| Connection { arcade, feeds: StreamMap::new() }.run(socket)))
}

type Feed = Pin<Box<dyn Stream<Item = ServerMessage> + Send>>;

struct Connection {
    arcade: Arc<Arcade>,
    feeds: StreamMap<String, Feed>,
}

impl Connection {
    async fn run(mut self, mut socket: WebSocket) {
        let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        loop {
            let outgoing = tokio::select! {
                incoming = socket.recv() => match incoming {
                    Some(Ok(Message::Text(text))) => self.answer(text.as_bytes()).await,
                    Some(Ok(Message::Binary(bytes))) => self.answer(&bytes).await,
                    Some(Ok(_)) => None,
                    Some(Err(_)) | None => return,
                },
                Some((_, news)) = self.feeds.next() => Some(news),
                _ = heartbeats.tick() => Some(ServerMessage::Heartbeat),
            };
            if let Some(message) = outgoing
                && send(&mut socket, &message).await.is_none()
            {
                return;
            }
        }
    }

    async fn answer(&mut self, json: &[u8]) -> Option<ServerMessage> {
        let refusal =
            |error: ApiError| Some(ServerMessage::Error { problem: error.into_problem() });
        self.obey(json).await.unwrap_or_else(refusal)
    }

    async fn obey(&mut self, json: &[u8]) -> Result<Option<ServerMessage>, ApiError> {
        match body::parse(json)? {
            ClientMessage::Watch { game, after } => self.watch(game, after).await?,
            ClientMessage::Unwatch { game } => _ = self.feeds.remove(&game),
            ClientMessage::Ping => return Ok(Some(ServerMessage::Heartbeat)),
        }
        Ok(None)
    }

    async fn watch(&mut self, id: String, mut sent: u32) -> Result<(), ApiError> {
        if self.feeds.len() >= MAX_WATCHED && !self.feeds.contains_key(&id) {
            let detail = format!("One socket can watch {MAX_WATCHED} games.");
            return Err(ApiError::new(ProblemCode::TooLarge, detail));
        }
        let feed = self.arcade.matches.watch(&id).await?.map(move |record| {
            let events = record.events_after(sent).to_vec();
            sent = record.seq();
            ServerMessage::FourGame { game: Box::new(record.game()), events }
        });
        self.feeds.insert(id, Box::pin(feed));
        Ok(())
    }
}

async fn send(socket: &mut WebSocket, message: &ServerMessage) -> Option<()> {
    let text = serde_json::to_string(message).ok()?;
    timeout(SEND_TIMEOUT, socket.send(Message::text(text))).await.ok()?.ok()
}
