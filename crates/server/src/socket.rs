//! One client's WebSocket.

mod feeds;
mod requests;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Router};
use plummet_protocol::{ClientMessage, OnlineGame, Player, ProblemCode, ServerMessage};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_stream::{StreamExt, StreamMap};

use self::feeds::Feed;
use self::requests::Requests;
pub use self::requests::ViaSocket;
use crate::auth::{self, Caller};
use crate::error::ApiError;
use crate::presence::Online;
use crate::{Arcade, body, ids, live};

/// Well inside the minute after which proxies close a silent socket.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Once a socket has played in a live match, where others wait on its loss being noticed.
const LIVE_HEARTBEAT: Duration = Duration::from_secs(3);
/// A client that does not take a message in this time is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_FEEDS: usize = 64;
/// The default buffers cost 136 KiB a connection.
const BUFFER_BYTES: usize = 4096;

pub async fn upgrade(
    State(arcade): State<Arc<Arcade>>,
    Extension(api): Extension<Router>,
    peer: ConnectInfo<SocketAddr>,
    caller: Option<Caller>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    auth::check_origin(&headers)?;
    let connection = Connection {
        arcade,
        id: ids::new_id(),
        player: caller.map(|Caller(player)| player),
        requests: Requests::new(api, peer, &headers),
        feeds: StreamMap::new(),
        heartbeats: heartbeats(HEARTBEAT),
    };
    Ok(upgrade
        .map_err(|rejection| ApiError::new(ProblemCode::Malformed, rejection.body_text()))?
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_message_size(body::MAX_BYTES)
        .max_frame_size(body::MAX_BYTES)
        .on_upgrade(|socket| connection.run(socket)))
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Watched {
    Game(String),
    Lobby,
    Queue(OnlineGame),
}

struct Connection {
    arcade: Arc<Arcade>,
    id: String,
    player: Option<Player>,
    requests: Requests,
    feeds: StreamMap<Watched, Feed>,
    heartbeats: Interval,
}

fn heartbeats(period: Duration) -> Interval {
    let mut heartbeats = interval_at(Instant::now() + period, period);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    heartbeats
}

impl Connection {
    async fn run(mut self, mut socket: WebSocket) {
        let _online = self.player.clone().map(|player| Online::begin(&self.arcade, player));
        let mut unanswered_pings = 0;
        loop {
            let outgoing = tokio::select! {
                incoming = socket.recv() => {
                    let Some(Ok(message)) = incoming else { return };
                    unanswered_pings = 0;
                    Vec::from_iter(self.answer(message).await)
                }
                Some((_, news)) = self.feeds.next() => news,
                _ = self.heartbeats.tick() => {
                    // A client that has answered neither of two is gone, whatever its connection says.
                    unanswered_pings += 1;
                    let ping = Message::Ping(Default::default());
                    if unanswered_pings > 2 || !send(&mut socket, ping).await {
                        return;
                    }
                    vec![ServerMessage::Heartbeat]
                }
            };
            for text in outgoing.iter().flat_map(serde_json::to_string) {
                if !send(&mut socket, Message::text(text)).await {
                    return;
                }
            }
        }
    }

    async fn answer(&mut self, message: Message) -> Option<ServerMessage> {
        let (Message::Text(_) | Message::Binary(_)) = message else { return None };
        let refusal =
            |error: ApiError| Some(ServerMessage::Error { problem: error.into_problem() });
        self.obey(&message.into_data()).await.unwrap_or_else(refusal)
    }

    async fn obey(&mut self, json: &[u8]) -> Result<Option<ServerMessage>, ApiError> {
        let (arcade, player) = (&self.arcade, self.player.as_ref());
        arcade.limits.check_action(&self.id)?;
        match body::parse(json)? {
            ClientMessage::Watch { game, after } => {
                let id = ids::tidy(&game);
                if self.feeds.len() >= MAX_FEEDS
                    && !self.feeds.contains_key(&Watched::Game(id.clone()))
                {
                    let detail = format!("One socket can watch {MAX_FEEDS} things.");
                    return Err(ApiError::new(ProblemCode::TooLarge, detail));
                }
                let feed = feeds::game(arcade, &id, &self.id, player, after).await?;
                self.feeds.insert(Watched::Game(id), feed);
            }
            ClientMessage::Unwatch { game } => {
                _ = self.feeds.remove(&Watched::Game(ids::tidy(&game)))
            }
            ClientMessage::Move { .. } => {}
            ClientMessage::WatchLobby | ClientMessage::WatchLobbyChanges => {
                _ = self.feeds.insert(Watched::Lobby, feeds::lobby(arcade, player).await?)
            }
            ClientMessage::UnwatchLobby => _ = self.feeds.remove(&Watched::Lobby),
            ClientMessage::WatchQueue { game } => {
                let feed = feeds::queue(arcade, game, player.ok_or_else(auth::no_token)?).await?;
                self.feeds.insert(Watched::Queue(game), feed);
            }
            ClientMessage::Play { game, play } => {
                live::play(arcade, &ids::tidy(&game), &self.id, &play)?;
                if self.heartbeats.period() != LIVE_HEARTBEAT {
                    self.heartbeats = heartbeats(LIVE_HEARTBEAT);
                }
            }
            ClientMessage::Request { id, method, path, body } => {
                return Ok(Some(self.requests.call(id, &method, &path, &body).await));
            }
            ClientMessage::Ping => return Ok(Some(ServerMessage::Heartbeat)),
        }
        Ok(None)
    }
}

/// Says whether the client took the message.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(SEND_TIMEOUT, socket.send(message)).await, Ok(Ok(())))
}
