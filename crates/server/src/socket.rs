//! One client's WebSocket.

mod chat_reader;
mod feeds;
mod identity;
mod requests;
mod watcher;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
pub use axum::extract::ws::Utf8Bytes as Text;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Router};
use futures_util::{FutureExt, SinkExt, StreamExt};
use plummet_four::{Column, Command, Refusal};
use plummet_protocol::{ClientMessage, OnlineGame, ProblemCode, ServerMessage};
use serde::Deserialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_stream::StreamMap;

use self::feeds::Feed;
use self::identity::Identity;
use self::requests::Requests;
use crate::auth::Requester;
use crate::body::Query;
use crate::error::ApiError;
use crate::gate::{Client, Passes};
use crate::matches::Four;
use crate::{Arcade, auth, body, ids, live, matches};

/// Well inside the minute after which proxies close a silent socket.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Once a socket has played in a live match, where others wait on its loss being noticed.
const LIVE_HEARTBEAT: Duration = Duration::from_secs(3);
/// A client that does not take a message in this time is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const FAREWELL_WITHIN: Duration = Duration::from_secs(1);
const MAX_FEEDS: usize = 64;
/// The default buffers cost 136 KiB a connection. These grow for a message that needs it.
const READ_BUFFER_BYTES: usize = 512;
const WRITE_BUFFER_BYTES: usize = 512;

pub fn text_of(message: &ServerMessage) -> Text {
    // Room for a game, so that the commonest message is written without growing.
    let mut json = Vec::with_capacity(1024);
    _ = serde_json::to_writer(&mut json, message);
    json.try_into().unwrap_or_default()
}

fn refusal(error: ApiError) -> Text {
    text_of(&ServerMessage::Error { problem: error.into_problem() })
}

/// Browsers cannot give a socket headers of their own, so its player is named in its address.
#[derive(Deserialize)]
pub struct Named {
    player: Option<String>,
}

pub async fn upgrade(
    State(arcade): State<Arc<Arcade>>,
    Extension(api): Extension<Router>,
    Extension(client): Extension<Client>,
    Extension(passes): Extension<Passes>,
    Query(Named { player }): Query<Named>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    auth::check_origin(&arcade.hosting, &headers)?;
    let upgrade = upgrade.map_err(|it| ApiError::new(ProblemCode::Malformed, it.body_text()))?;
    let named = player.as_deref().or_else(|| auth::named_player(&headers));
    let requester = Requester::of(&arcade, &headers, named).await?;
    if named.is_some() {
        // As nobody's, it would watch that player's games while they were counted as away.
        requester.require()?;
    }
    let own_pass = requester.player().map(|it| arcade.gate.admit_player(it.id)).transpose()?;
    let held =
        (arcade.gate.admit_socket(&passes, client)?, own_pass, passes, arcade.in_hand.token());
    // Boxed, or each future that passes it on would keep room for a copy.
    let connection = Box::new(Connection {
        id: ids::new_id(),
        identity: Identity::new(&arcade, requester),
        requests: Requests::new(api, client),
        feeds: StreamMap::new(),
        heartbeats: heartbeats(HEARTBEAT),
        arcade,
    });
    Ok(upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_message_size(body::MAX_BYTES)
        .max_frame_size(body::MAX_BYTES)
        .on_upgrade(|socket| connection.run(Box::new(socket)).map(|()| drop(held))))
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
    identity: Identity,
    requests: Requests,
    feeds: StreamMap<Watched, Feed>,
    heartbeats: Interval,
}

/// Why the server closes a socket that is still there.
enum Farewell {
    Stopping,
    /// Its player is banned, or its token has ended.
    Refused(ApiError),
}

fn heartbeats(period: Duration) -> Interval {
    let mut heartbeats = interval_at(Instant::now() + period, period);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    heartbeats
}

impl Connection {
    async fn run(mut self: Box<Self>, mut socket: Box<WebSocket>) {
        self.arcade.metrics.sockets.inc();
        if let Some(farewell) = self.converse(&mut socket).await {
            _ = Box::pin(timeout(FAREWELL_WITHIN, self.part(&mut socket, farewell))).await;
        }
        self.arcade.metrics.sockets.dec();
    }

    /// What is awaited only now and then is boxed, so that an idle socket does not keep room for it.
    async fn converse(&mut self, socket: &mut WebSocket) -> Option<Farewell> {
        let mut stopping = pin!(self.arcade.stopping.clone().cancelled_owned());
        let mut unanswered_pings = 0;
        loop {
            let mut outgoing = Vec::new();
            tokio::select! {
                incoming = socket.recv() => {
                    unanswered_pings = 0;
                    if let message @ (Message::Text(_) | Message::Binary(_)) = incoming?.ok()? {
                        outgoing.extend(Box::pin(self.answer(&message.into_data())).await.map(Message::Text));
                        // What a message has brought about goes out with its answer, in one packet.
                        outgoing.extend(self.ready_news());
                    }
                }
                Some((_, news)) = self.feeds.next() => outgoing.extend(news.into_iter().map(Message::Text)),
                () = self.identity.changed() => {
                    _ = Box::pin(self.identity.requester(&self.arcade)).await;
                }
                _ = self.heartbeats.tick() => {
                    // A client that has answered neither of two is gone, whatever its connection says.
                    unanswered_pings += 1;
                    if unanswered_pings > 2 {
                        return None;
                    }
                    let heartbeat = Message::Text(text_of(&ServerMessage::Heartbeat));
                    outgoing = vec![Message::Ping(Default::default()), heartbeat];
                }
                () = &mut stopping => return Some(Farewell::Stopping),
            }
            let sent = Box::pin(timeout(SEND_TIMEOUT, send(socket, outgoing))).await;
            sent.inspect_err(|_| self.arcade.metrics.slow_sockets.inc()).ok()?.ok()?;
            if let Some(refusal) = self.identity.refusal() {
                return Some(Farewell::Refused(refusal));
            }
        }
    }

    fn ready_news(&mut self) -> impl Iterator<Item = Message> + use<> {
        let ready = self.feeds.next().now_or_never().flatten();
        ready.into_iter().flat_map(|(_, news)| news).map(Message::Text)
    }

    async fn part(
        &mut self,
        socket: &mut WebSocket,
        farewell: Farewell,
    ) -> Result<(), axum::Error> {
        let (last_words, code) = match farewell {
            Farewell::Stopping => (text_of(&ServerMessage::Reconnect), close_code::RESTART),
            Farewell::Refused(error) => (refusal(error), close_code::POLICY),
        };
        let mut messages: Vec<_> = (0..MAX_FEEDS).flat_map(|_| self.ready_news()).collect();
        let close = Message::Close(Some(CloseFrame { code, reason: Text::default() }));
        messages.extend([Message::Text(last_words), close]);
        send(socket, messages).await?;
        // Closing with something unread would reset the connection, and lose the last words.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok(())
    }

    /// A request is answered under its id even if it is refused before it reaches a route.
    async fn answer(&mut self, json: &[u8]) -> Option<Text> {
        self.obey(json).await.unwrap_or_else(|error| {
            Some(match body::parse(json) {
                Ok(ClientMessage::Request { id, .. }) => requests::refusal(id, error),
                _ => refusal(error),
            })
        })
    }

    async fn obey(&mut self, json: &[u8]) -> Result<Option<Text>, ApiError> {
        let arcade = &self.arcade;
        arcade.limits.check_action(&self.id)?;
        let requester = self.identity.requester(arcade).await?;
        let player = || requester.player();
        match body::parse(json)? {
            ClientMessage::Watch { game, after } => {
                let id = ids::tidy(&game);
                if self.feeds.len() >= MAX_FEEDS
                    && !self.feeds.contains_key(&Watched::Game(id.clone()))
                {
                    let detail = format!("One socket can watch {MAX_FEEDS} things.");
                    return Err(ApiError::new(ProblemCode::TooLarge, detail));
                }
                let feed = Box::pin(watcher::feed(arcade, &id, &self.id, player(), after)).await?;
                self.feeds.insert(Watched::Game(id), feed);
            }
            ClientMessage::Unwatch { game } => {
                _ = self.feeds.remove(&Watched::Game(ids::tidy(&game)))
            }
            message @ (ClientMessage::WatchLobby | ClientMessage::WatchLobbyChanges) => {
                let takes_changes = matches!(message, ClientMessage::WatchLobbyChanges);
                let feed = Box::pin(feeds::lobby(arcade, player(), takes_changes)).await?;
                self.feeds.insert(Watched::Lobby, feed);
            }
            ClientMessage::UnwatchLobby => _ = self.feeds.remove(&Watched::Lobby),
            ClientMessage::WatchQueue { game } => {
                let feed = feeds::queue(arcade, game, requester.require()?.player());
                self.feeds.insert(Watched::Queue(game), Box::pin(feed).await?);
            }
            ClientMessage::Play { game, play } => {
                live::play(arcade, &ids::tidy(&game), &self.id, play)?;
                if self.heartbeats.period() != LIVE_HEARTBEAT {
                    self.heartbeats = heartbeats(LIVE_HEARTBEAT);
                }
            }
            ClientMessage::Move { game, ply, column } => {
                let player = requester.require()?.player();
                arcade.limits.check_action(&player.id)?;
                let command =
                    Command::Move { ply, column: Column::try_from(column).map_err(Refusal::from)? };
                // A socket's task is never cut short, so this needs none of its own.
                matches::obey::<Four>(arcade, &ids::tidy(&game), &player, command, None).await?;
            }
            ClientMessage::Request { id, method, path, body } => {
                return Ok(Some(
                    Box::pin(self.requests.call(id, &method, &path, &body, requester)).await,
                ));
            }
            ClientMessage::Ping => return Ok(Some(text_of(&ServerMessage::Heartbeat))),
        }
        Ok(None)
    }
}

async fn send(socket: &mut WebSocket, messages: Vec<Message>) -> Result<(), axum::Error> {
    for message in messages {
        socket.feed(message).await?;
    }
    socket.flush().await
}
