use std::collections::BTreeMap;

use plummet_replay::SoloGame;
use serde::{Deserialize, Serialize};

use crate::{FourGame, GameSummary, Player, VersusMatch};

/// The games that have rooms, a queue and ratings. Where one may be left out, it is Four in a Row.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum OnlineGame {
    Blocks,
    Sand,
    #[default]
    Four,
}

impl OnlineGame {
    pub const ALL: [OnlineGame; 3] = [OnlineGame::Blocks, OnlineGame::Sand, OnlineGame::Four];

    /// As in JSON, addresses and the database.
    pub fn id(self) -> &'static str {
        self.falling().map_or("four", SoloGame::id)
    }

    pub fn falling(self) -> Option<SoloGame> {
        SoloGame::ALL.into_iter().find(|&game| self == game.into())
    }
}

impl From<SoloGame> for OnlineGame {
    fn from(game: SoloGame) -> OnlineGame {
        match game {
            SoloGame::Blocks => OnlineGame::Blocks,
            SoloGame::Sand => OnlineGame::Sand,
        }
    }
}

/// What is played in a room. Only a match of a falling game has a `game` field.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum RoomGame {
    Four(FourGame),
    Versus(VersusMatch),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Lobby {
    /// The newest public rooms of Four in a Row with a free seat, whose hosts have been there in the last minute.
    pub waiting: Vec<GameSummary>,
    /// The newest public games in progress.
    pub playing: Vec<GameSummary>,
    /// The same two lists for the falling games.
    pub waiting_matches: Vec<VersusMatch>,
    pub playing_matches: Vec<VersusMatch>,
    /// Some of the people, and some of the bots, who have a socket open.
    pub online: Vec<Player>,
    pub online_count: usize,
    /// Of Four in a Row.
    pub queue_length: usize,
    pub queue_lengths: BTreeMap<OnlineGame, usize>,
}

/// What makes the last lobby into the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LobbyChange {
    /// The ids of games and players to take out of every list first. One that has changed is here too.
    pub gone: Vec<String>,
    /// What to add to each list, and the counts as they now are. Games are listed newest first.
    pub added: Lobby,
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
