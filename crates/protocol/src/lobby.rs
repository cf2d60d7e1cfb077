use serde::Serialize;

use crate::{GameSummary, Player};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Lobby {
    /// The newest public rooms with a free seat, whose hosts have been there in the last minute.
    pub waiting: Vec<GameSummary>,
    /// The newest public games in progress.
    pub playing: Vec<GameSummary>,
    /// Some of those who have a socket open.
    pub online: Vec<Player>,
    pub online_count: usize,
    pub queue_length: usize,
}

/// A player's place in quick play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum QueueState {
    Idle,
    Waiting,
    /// The player has a rated game to finish.
    Matched {
        game: String,
    },
}
