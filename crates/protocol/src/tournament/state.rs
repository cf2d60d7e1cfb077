//! A tournament as everyone is shown it.

use plummet_replay::Measure;
use plummet_room::Status;
use plummet_tournament::{Ending, EntrantStatus};
use serde::Serialize;

use super::TournamentTerms;
use crate::Player;

/// A tournament, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentSummary {
    pub id: String,
    /// Five digits, which no other unfinished tournament has.
    pub number: String,
    #[serde(flatten)]
    pub terms: TournamentTerms,
    pub status: Status,
    pub organiser: Player,
    /// How many are in its standings.
    pub player_count: usize,
    /// Both in milliseconds since 1970.
    pub created_at: i64,
    pub starts_at: Option<i64>,
    /// Once it is over, unless first place is shared.
    pub winner: Option<Player>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentList {
    /// Those that are not over, and then the rest. Each lot is newest first.
    pub tournaments: Vec<TournamentRecord>,
    /// Pass it as `before` for the next page, if there is one.
    pub next: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentRecord {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// In a list of one player's, where they finished.
    pub rank: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentState {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// The number of its latest event.
    pub seq: u32,
    /// The latest to have been paired, from 1.
    pub round: u32,
    /// It is 0 for an arena or a contest. Until the start, both are for the field as it now is.
    pub round_count: u32,
    pub estimate_ms: i64,
    /// The organiser is keeping the next round from being paired.
    pub held: bool,
    pub ending: Option<Ending>,
    /// The id of the tournament as which it is being run again.
    pub next_tournament: Option<String>,
    /// Best first. Until the start they are in the order of joining, and a socket is sent the latest.
    pub standings: Vec<TournamentStanding>,
    /// Best first.
    pub team_standings: Vec<TeamRow>,
    /// Oldest first. A socket is sent only the latest.
    pub pairings: Vec<TournamentPairing>,
    pub pairing_count: usize,
    pub undecided_count: usize,
    /// Of the pairings with a game in play, those of the best-placed entrants.
    pub leading: Vec<TournamentPairing>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentStanding {
    /// From 1. Those who cannot be told apart share one.
    pub rank: usize,
    pub player: Player,
    pub points: f64,
    /// Sonneborn–Berger, in a Swiss or a round robin.
    pub tie_break: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// A letter for each of their latest pairings, oldest first: `w`, `d`, `l`, or `b` for a bye.
    pub form: String,
    /// In a round robin, such letters against each row of the standings.
    pub crosstable: Vec<String>,
    /// In an arena, their next result counts double.
    pub streak: bool,
    pub status: EntrantStatus,
    pub knocked_out: bool,
    /// Its place in `teams`.
    pub team: Option<usize>,
    /// The id of the game that they are playing.
    pub game: Option<String>,
    /// In a contest: how many tries they have begun, their best, and any that is under way.
    pub tries: usize,
    pub best_try: Option<ContestResult>,
    pub open_try: Option<ContestResult>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ContestResult {
    /// The id of its replay. Until the contest is over it is null, since a replay gives the pieces away.
    pub run: Option<String>,
    /// A race that is short of its goal has none.
    pub result: Option<Measure>,
    pub lines: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TeamRow {
    pub rank: usize,
    /// Its place in `teams`.
    pub team: usize,
    pub points: f64,
    pub members: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentPairing {
    /// From 0.
    pub number: usize,
    /// In an arena it is always 1.
    pub round: u32,
    /// Two ids, with whoever moves first in its first game first. A bye has one.
    pub players: Vec<String>,
    /// These two are in the order of `players`.
    pub names: Vec<String>,
    pub games_won: Vec<u32>,
    /// The id of its latest game.
    pub game: Option<String>,
    pub games: Vec<String>,
    /// Whether the second of `players` has the first seat in the game that is in play, or is next.
    pub sides_swapped: bool,
    /// Null until it is decided.
    pub result: Option<PairingResult>,
    pub winner: Option<String>,
    /// The organiser has set its result.
    pub corrected: bool,
    pub correctable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PairingResult {
    Won,
    Drawn,
    /// In an arena. It scores nothing.
    ShortDraw,
    Bye,
    NoResult,
}
