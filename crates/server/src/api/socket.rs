//! One client's WebSocket.

mod board_feed;
mod feeds;
mod identity;
mod match_feed;
mod preview_feed;
mod requests;
mod state_text;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Router};
use futures_util::{FutureExt, SinkExt, StreamExt};
use plummet_four::{Column, Refusal};
use plummet_protocol::{ClientMessage, OnlineGame, ProblemCode, ServerMessage};
use serde::Deserialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_stream::StreamMap;

use self::feeds::Feed;
pub use self::feeds::Feeds;
use self::identity::Identity;
use self::requests::Requests;
use super::gate::{Gate, Permits};
use crate::base::addresses::Addresses;
use crate::base::auth::{self, Auth};
use crate::base::body::{self, Query};
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, SocketId, TournamentId};
use crate::base::limits::Limits;
use crate::base::live_lists::List;
use crate::base::messages::{Text, error_text, text_of};
use crate::base::metrics::Metrics;
use crate::base::tasks::Tasks;
use crate::matches::Command;

/// Well inside the minute after which proxies close a silent socket.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Once a socket has played in a live match, where others wait on its loss being noticed.
const LIVE_HEARTBEAT: Duration = Duration::from_secs(3);
/// A client that does not take a message in this time is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const MAX_FEEDS: usize = 64;
/// The default buffers cost 136 KiB a connection. These grow for a message that needs it.
const READ_BUFFER_BYTES: usize = 512;
const WRITE_BUFFER_BYTES: usize = 512;

/// What every socket uses.
pub struct Sockets {
    pub addresses: Arc<Addresses>,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
    pub auth: Arc<Auth>,
    pub gate: Arc<Gate>,
    pub feeds: Arc<Feeds>,
}

/// Browsers cannot give a socket headers of their own, so its player is named in its address.
#[derive(Deserialize)]
pub struct SocketQuery {
    player: Option<String>,
    /// Its player is not listed as online while it watches no game, lobby, queue or tournament.
    #[serde(default)]
    background: bool,
}

pub async fn upgrade(
    State(shared): State<Arc<Sockets>>,
    Extension(api): Extension<Router>,
    Extension(client): Extension<Client>,
    Extension(permits): Extension<Permits>,
    Query(SocketQuery { player, background }): Query<SocketQuery>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    auth::check_origin(&shared.addresses, &headers)?;
    let upgrade = upgrade.map_err(|it| ApiError::new(ProblemCode::Malformed, it.body_text()))?;
    let named = player.as_deref().or_else(|| auth::named_player(&headers));
    let requester = shared.auth.requester(&headers, named).await?;
    if named.is_some() {
        // With no player, it would watch that player's games while they were counted as away.
        requester.require()?;
    }
    let own_permit = requester.caller().map(|it| shared.gate.admit_player(it.id)).transpose()?;
    let held = (
        shared.gate.admit_socket(&permits, client)?,
        own_permit,
        permits,
        shared.tasks.tracker.token(),
    );
    // Boxed, or each future that passes it on would keep room for a copy.
    let mut connection = Box::new(Connection {
        id: SocketId(ids::new_id()),
        identity: Identity::new(requester, &shared.feeds),
        is_background: background,
        requests: Requests::new(api, client),
        feeds: StreamMap::new(),
        heartbeats: heartbeats(HEARTBEAT),
        shared,
    });
    connection.update_online();
    Ok(upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_message_size(body::MAX_BYTES)
        .max_frame_size(body::MAX_BYTES)
        .on_upgrade(|socket| connection.run(Box::new(socket)).map(|()| drop(held))))
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Watched {
    Game(MatchId),
    Lobby,
    Queue(OnlineGame),
    Player,
    Arcade,
    List(List),
    Tournament(TournamentId),
    Entries,
    Preview(MatchId),
}

struct Connection {
    shared: Arc<Sockets>,
    id: SocketId,
    identity: Identity,
    is_background: bool,
    requests: Requests,
    feeds: StreamMap<Watched, Feed>,
    heartbeats: Interval,
}

/// Why the server closes a socket that is still there.
enum CloseReason {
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
        self.shared.metrics.sockets.inc();
        if let Some(reason) = self.exchange_messages(&mut socket).await {
            _ = Box::pin(timeout(CLOSE_WITHIN, self.close(&mut socket, reason))).await;
        }
        self.shared.metrics.sockets.dec();
    }

    /// What is awaited only now and then is boxed, so that an idle socket does not keep room for it.
    async fn exchange_messages(&mut self, socket: &mut WebSocket) -> Option<CloseReason> {
        let mut stopping = pin!(self.shared.tasks.stopping.clone().cancelled_owned());
        let mut unanswered_pings = 0;
        loop {
            let mut outgoing = Vec::new();
            tokio::select! {
                incoming = socket.recv() => {
                    unanswered_pings = 0;
                    if let message @ (Message::Text(_) | Message::Binary(_)) = incoming?.ok()? {
                        outgoing.extend(Box::pin(self.answer(&message.into_data())).await.map(Message::Text));
                        self.update_online();
                        // What a message has brought about goes out with its answer, in one packet.
                        outgoing.extend(self.ready_news());
                    }
                }
                Some((_, news)) = self.feeds.next() => outgoing.extend(news.into_iter().map(Message::Text)),
                () = self.identity.changed() => {
                    _ = Box::pin(self.identity.requester(&self.shared.auth)).await;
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
                () = &mut stopping => return Some(CloseReason::Stopping),
            }
            let sent = Box::pin(timeout(SEND_TIMEOUT, send(socket, outgoing))).await;
            sent.inspect_err(|_| self.shared.metrics.slow_sockets.inc()).ok()?.ok()?;
            if let Some(refusal) = self.identity.refusal(&self.shared.feeds, self.sees_players()) {
                return Some(CloseReason::Refused(refusal));
            }
        }
    }

    fn sees_players(&self) -> bool {
        self.feeds.keys().any(|it| {
            !matches!(it, Watched::Arcade | Watched::List(_) | Watched::Entries | Watched::Player)
        })
    }

    fn check_space(&self, wanted: &Watched) -> Result<(), ApiError> {
        if self.feeds.len() >= MAX_FEEDS && !self.feeds.contains_key(wanted) {
            let detail = format!("One socket can watch {MAX_FEEDS} things.");
            return Err(ApiError::new(ProblemCode::TooLarge, detail));
        }
        Ok(())
    }

    fn update_online(&mut self) {
        let is_online = !self.is_background || self.sees_players();
        self.identity.set_online(is_online, &self.shared.feeds.presence);
    }

    fn ready_news(&mut self) -> impl Iterator<Item = Message> + use<> {
        let ready = self.feeds.next().now_or_never().flatten();
        ready.into_iter().flat_map(|(_, news)| news).map(Message::Text)
    }

    async fn close(
        &mut self,
        socket: &mut WebSocket,
        reason: CloseReason,
    ) -> Result<(), axum::Error> {
        let (last_message, code) = match reason {
            CloseReason::Stopping => (text_of(&ServerMessage::Reconnect), close_code::RESTART),
            CloseReason::Refused(error) => (error_text(error), close_code::POLICY),
        };
        let mut messages: Vec<_> = (0..MAX_FEEDS).flat_map(|_| self.ready_news()).collect();
        let close = Message::Close(Some(CloseFrame { code, reason: Text::default() }));
        messages.extend([Message::Text(last_message), close]);
        send(socket, messages).await?;
        // Closing with something unread would reset the connection, and lose the last message.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok(())
    }

    /// A request is answered under its id even if it is refused before it reaches a route.
    async fn answer(&mut self, json: &[u8]) -> Option<Text> {
        self.handle(json).await.unwrap_or_else(|error| {
            Some(match body::parse(json) {
                Ok(ClientMessage::Request { id, .. }) => requests::refusal(id, error),
                _ => error_text(error),
            })
        })
    }

    async fn handle(&mut self, json: &[u8]) -> Result<Option<Text>, ApiError> {
        let Sockets { limits, auth, feeds: sources, .. } = &*self.shared;
        limits.check_message(&self.id)?;
        let requester = self.identity.requester(auth).await?;
        let viewer = || requester.caller().map(|caller| caller.id);
        let player = || requester.require().map(|signed_in| signed_in.caller().id);
        match body::parse(json)? {
            ClientMessage::Watch { game, after } => {
                sources.settings.get().check_inside(&requester)?;
                let id = MatchId::from(&*game);
                self.check_space(&Watched::Game(id.clone()))?;
                let feed =
                    Box::pin(match_feed::feed(sources, &id, &self.id, viewer(), after)).await?;
                self.feeds.insert(Watched::Game(id), feed);
            }
            message @ (ClientMessage::WatchLobby | ClientMessage::WatchLobbyChanges) => {
                sources.settings.get().check_inside(&requester)?;
                let takes_changes = matches!(message, ClientMessage::WatchLobbyChanges);
                self.feeds.insert(
                    Watched::Lobby,
                    Box::pin(sources.lobby(viewer(), takes_changes)).await?,
                );
            }
            ClientMessage::WatchQueue { game } => {
                self.feeds
                    .insert(Watched::Queue(game), Box::pin(sources.queue(game, player()?)).await?);
            }
            ClientMessage::WatchPlayer => {
                _ = self.feeds.insert(Watched::Player, sources.player(player()?))
            }
            ClientMessage::WatchArcade { playing } => {
                _ = self.feeds.insert(Watched::Arcade, sources.arcade(viewer(), playing))
            }
            ClientMessage::WatchHost => {
                requester.require_host()?;
                self.feeds.insert(Watched::List(List::Console), sources.list(List::Console));
            }
            ClientMessage::WatchList { list } => {
                let list = List::Public(list);
                self.feeds.insert(Watched::List(list), sources.list(list));
            }
            ClientMessage::WatchTournament { tournament } => {
                sources.settings.get().check_inside(&requester)?;
                let id = TournamentId::from(&*tournament);
                self.check_space(&Watched::Tournament(id.clone()))?;
                let feed = Box::pin(sources.tournament(&id, requester)).await?;
                self.feeds.insert(Watched::Tournament(id), feed);
            }
            ClientMessage::WatchEntries => {
                _ = self.feeds.insert(Watched::Entries, sources.entries(player()?))
            }
            ClientMessage::WatchPreview { game } => {
                sources.settings.get().check_inside(&requester)?;
                let id = MatchId::from(&*game);
                self.check_space(&Watched::Preview(id.clone()))?;
                let feed = Box::pin(preview_feed::feed(sources, &id, &self.id)).await?;
                self.feeds.insert(Watched::Preview(id), feed);
            }
            ClientMessage::UnwatchList { list } => {
                _ = self.feeds.remove(&Watched::List(List::Public(list)))
            }
            ClientMessage::UnwatchTournament { tournament } => {
                _ = self.feeds.remove(&Watched::Tournament(tournament.as_str().into()))
            }
            ClientMessage::UnwatchEntries => _ = self.feeds.remove(&Watched::Entries),
            ClientMessage::UnwatchPreview { game } => {
                _ = self.feeds.remove(&Watched::Preview(game.as_str().into()))
            }
            ClientMessage::UnwatchArcade => _ = self.feeds.remove(&Watched::Arcade),
            ClientMessage::UnwatchHost => _ = self.feeds.remove(&Watched::List(List::Console)),
            ClientMessage::Unwatch { game } => {
                _ = self.feeds.remove(&Watched::Game(game.as_str().into()))
            }
            ClientMessage::UnwatchLobby => _ = self.feeds.remove(&Watched::Lobby),
            ClientMessage::UnwatchQueue { game } => _ = self.feeds.remove(&Watched::Queue(game)),
            ClientMessage::UnwatchPlayer => _ = self.feeds.remove(&Watched::Player),
            ClientMessage::Play { game, play } => {
                sources.live.play(&game.as_str().into(), &self.id, play)?;
                if self.heartbeats.period() != LIVE_HEARTBEAT {
                    self.heartbeats = heartbeats(LIVE_HEARTBEAT);
                }
            }
            ClientMessage::Target { game, targeting } => {
                sources.live.set_targeting(&game.as_str().into(), &self.id, targeting)?
            }
            ClientMessage::Move { game, ply, column } => {
                let (id, player) = (MatchId::from(&*game), player()?);
                limits.check_write(&player)?;
                let column = Column::try_from(column).map_err(Refusal::from)?;
                let command = Command::Four(plummet_four::Command::Move { ply, column });
                // A socket's task is never cut short, so this needs none of its own.
                sources.matches.command_without_task(&id, &player, command).await?;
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
