use plummet_versus::{Bulletin, Play, Targeting};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    ArcadeState, ChatLine, FourNews, Lobby, LobbyChange, OnlineGame, PlayerNews, Presence, Problem,
    QueueState, RoomGame, TournamentEntry, TournamentView, VersusMatch, VersusPresence,
};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Asks for a game's events after number `after`, its chat and who is there, now and as they
    /// change. A player who watches their game counts as connected to it. For a match of
    /// a falling game, the socket on which a player last asked is the one that plays their board.
    Watch {
        game: String,
        #[serde(default)]
        after: u32,
    },
    Unwatch {
        game: String,
    },
    /// Asks for the lobby and its chat, now and as they change.
    WatchLobby,
    /// The same, but after the first `lobby` it is mostly sent only what has changed.
    WatchLobbyChanges,
    UnwatchLobby,
    /// Asks for one's own place in the queue, and keeps that place while the socket is open.
    WatchQueue {
        #[serde(default)]
        game: OnlineGame,
    },
    /// Sends the next stretch of one's board in a live match.
    Play {
        game: String,
        play: Play,
    },
    /// Plays a move of Four in a Row. Watch the game to hear that it is stored.
    Move {
        game: String,
        ply: usize,
        column: i64,
    },
    /// Calls any HTTP route as the socket's player. `path` begins `/api/v1/`.
    Request {
        /// Repeated in the reply.
        id: u32,
        method: String,
        path: String,
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(type = "unknown"))]
        body: Value,
    },
    /// Asks for a heartbeat now.
    Ping,
    UnwatchQueue {
        #[serde(default)]
        game: OnlineGame,
    },
    /// Asks for the news that is meant for the socket's player, wherever they are.
    WatchPlayer,
    UnwatchPlayer,
    /// Asks for the arcade's settings, now and as they change. Hosts are shown what is `playing`.
    WatchArcade {
        #[serde(default)]
        playing: Option<OnlineGame>,
    },
    UnwatchArcade,
    /// Asks to be told when anything in the host's console may have changed.
    WatchHost,
    UnwatchHost,
    /// Asks for a tournament's leaders and latest pairings, now and as they change.
    WatchTournament {
        tournament: String,
    },
    UnwatchTournament {
        tournament: String,
    },
    /// Asks what the socket's player is to do in each tournament that they have entered.
    WatchEntries,
    UnwatchEntries,
    /// Asks to be told when a list may have changed.
    WatchList {
        list: LiveList,
    },
    UnwatchList {
        list: LiveList,
    },
    /// Asks for a game's board alone. It takes no seat, and is not counted as a spectator.
    WatchPreview {
        game: String,
    },
    UnwatchPreview {
        game: String,
    },
    /// Sets how one's target is chosen in a live match, from the socket that plays the board.
    Target {
        game: String,
        targeting: Targeting,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LiveList {
    Leaderboards,
    Ladders,
    Tournaments,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    FourGame(Box<FourNews>),
    Presence {
        game: String,
        presence: Presence,
    },
    VersusMatch {
        game: Box<VersusMatch>,
    },
    VersusPresence {
        game: String,
        presence: VersusPresence,
    },
    Bulletin {
        game: String,
        bulletin: Box<Bulletin>,
    },
    /// Lines not yet sent on this socket, of a game or, with `game` null, of the lobby.
    Chat {
        game: Option<String>,
        lines: Vec<ChatLine>,
    },
    /// Lines that were sent on this socket, and are no longer to be shown.
    ChatRemoved {
        game: Option<String>,
        ids: Vec<i64>,
    },
    /// Chat is on until a watcher is told otherwise.
    ChatSwitched {
        on: bool,
    },
    Lobby {
        lobby: Lobby,
    },
    LobbyChange {
        change: LobbyChange,
    },
    /// A game of the lobby watcher's own may have opened, begun or ended.
    OwnGamesChanged,
    Queue {
        game: OnlineGame,
        queue: QueueState,
    },
    Reply {
        id: u32,
        status: u16,
        #[cfg_attr(feature = "ts", ts(type = "unknown"))]
        body: Value,
    },
    Heartbeat,
    /// This server is stopping, and closes the socket next. Open another.
    Reconnect,
    /// A message was refused, and nothing changed.
    Error {
        problem: Problem,
    },
    PlayerNews {
        news: PlayerNews,
    },
    Arcade {
        arcade: ArcadeState,
    },
    /// The arcade watcher's own name or status may have changed.
    SessionChanged,
    HostChanged,
    Tournament {
        tournament: Box<TournamentView>,
    },
    /// Those that are not over, or have only just ended.
    Entries {
        entries: Vec<TournamentEntry>,
    },
    ListChanged {
        list: LiveList,
    },
    /// A game as it now is, or the next bulletin of its boards.
    Preview {
        game: String,
        state: Option<Box<RoomGame>>,
        bulletin: Option<Box<Bulletin>>,
    },
}
