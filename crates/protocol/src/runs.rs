//! Solo runs of the falling games. Seeds are decimal text, since they have 64 bits.

use plummet_replay::{Measure, SoloGame};
use serde::{Deserialize, Serialize};

use crate::Player;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SeedRequest {
    pub game: SoloGame,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seeds {
    /// Each is good for one ranked run, in any mode.
    pub seeds: Vec<String>,
    pub daily: Daily,
}

/// Today's challenge, which can be tried any number of times.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Daily {
    /// From 1970, in UTC.
    pub day: i64,
    pub mode: String,
    pub seed: String,
    pub ends_in_ms: i64,
    /// Days in a row with a result, up to today or yesterday.
    pub streak: u32,
    /// The caller's, today.
    pub best: Option<Standing>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Run {
    /// Also its replay's.
    pub id: String,
    pub player: Player,
    pub game: SoloGame,
    pub mode: String,
    /// The mode, or `daily`. A run that was only shared has none.
    pub board: Option<String>,
    /// As the server computed it, for a ranked run.
    pub result: Option<Measure>,
    /// The day that it counts for.
    pub day: i64,
    pub duration_ms: i64,
    pub at: i64,
}

/// A player's best run on a leaderboard.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    pub rank: u32,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Today,
    /// From Monday.
    Week,
    #[default]
    All,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    /// The best fifty, one for each player.
    pub rows: Vec<Standing>,
    pub own: Option<Standing>,
    pub players: u32,
}

/// The answer to a submission.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CheckedRun {
    pub run: Run,
    /// Where its player now stands, shortest period first.
    pub ranks: Vec<Rank>,
    /// For a daily challenge.
    pub streak: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rank {
    pub period: Period,
    pub rank: u32,
    /// Whether it is this run that earns it.
    pub by_this_run: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunHistory {
    /// Newest first.
    pub runs: Vec<Run>,
    /// Pass it as `before` for the next page, if there is one.
    pub next: Option<String>,
}

/// The figures of a player's latest runs on one of Block Fall's boards.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Trends {
    /// Newest first.
    pub runs: Vec<RunFigures>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunFigures {
    pub id: String,
    pub pieces_per_second: f64,
    pub attack_per_minute: f64,
    pub keys_per_piece: f64,
    /// The share of pieces that took no more presses than they needed, from 0 to 1.
    pub finesse: f64,
}

/// A player's record in one game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SoloRecord {
    pub game: SoloGame,
    /// Of all time, for each ranked mode that they have played.
    pub bests: Vec<Standing>,
    pub daily_streak: u32,
}

/// Practice has no result, and Zen would rank only patience.
pub fn ranked_modes(game: SoloGame) -> &'static [&'static str] {
    match game {
        SoloGame::Blocks => {
            &["marathon", "sprint", "ultra", "dig", "retro", "sprint20", "sprint100", "dig100"]
        }
        SoloGame::Sand => {
            &["classic", "speed", "colour", "endless", "endless_medium", "endless_hard", "race"]
        }
    }
}

/// A day's challenge. Modes that take a few minutes at most have their turns.
pub fn daily_mode(game: SoloGame, day: i64) -> &'static str {
    let modes: &[_] = match game {
        SoloGame::Blocks => &["sprint", "ultra", "dig"],
        SoloGame::Sand => &["colour", "speed"],
    };
    modes[day.rem_euclid(modes.len() as i64) as usize]
}
