use plummet_replay::SoloGame;
use plummet_room::{SeatOutcome, Status};
use plummet_versus::room::{Action, Ending, Seat, Terms};
use plummet_versus::{MatchRules, RuleChoice};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewVersusMatch {
    pub game: SoloGame,
    /// Whether the lobby lists it. Either way, anyone with its link or number can open it.
    #[serde(default)]
    pub public: bool,
    /// 2 by default. Block Fall takes up to 32, and Sandtris 8.
    pub seats: Option<usize>,
    /// The rounds that win the match, from 1 to 5, and 2 by default.
    pub first_to: Option<u8>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NewVersusRoom {
    #[serde(flatten)]
    pub terms: NewVersusMatch,
    /// Standard by default.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub rules: Option<RuleChoice>,
    /// From 2 to 4. By default each plays alone.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub teams: Option<u8>,
}

/// A match of Block Fall or Sandtris. Its boards are in the socket's bulletins, and then its replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct VersusMatch {
    pub id: String,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// Of two copies of a match, the one with the higher number is the newer.
    pub seq: u32,
    #[serde(flatten)]
    pub terms: Terms,
    pub rules: MatchRules,
    /// How many teams there are, or 0 if each plays alone.
    pub teams: u8,
    pub status: Status,
    /// By seat. Until the start, a seat's number falls when one before it is given up.
    pub players: Vec<Seat>,
    /// The seat that chooses the bots, and when to start.
    pub host: Option<usize>,
    pub ending: Option<Ending>,
    /// A team is named by one of its seats. `outcomes` has them all.
    pub winner: Option<usize>,
    /// By seat, or empty if there is no result.
    pub outcomes: Vec<SeatOutcome>,
    pub has_replay: bool,
    /// The seat whose offer stands.
    pub rematch_offer: Option<usize>,
    /// The seats that have declined a rematch, and have not offered one since.
    pub rematch_declined: Vec<usize>,
    /// The id of the rematch, once it has begun.
    pub next_game: Option<String>,
    /// The ids of the players whom the host has removed, who cannot join it again.
    pub removed: Vec<String>,
    /// By seat, what each player may do now. It is empty in a list of matches.
    pub actions: Vec<Vec<Action>>,
    /// The id of the tournament that it is played in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub tournament: Option<String>,
}

/// Who is at a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct VersusPresence {
    /// By seat, how long each player has been away: null if connected, or a bot.
    pub away_ms: Vec<Option<i64>>,
    /// How long a player may be away during play.
    pub return_within_ms: i64,
    /// How long the host must be away before others may act for them.
    pub claim_after_ms: i64,
    pub spectators: usize,
}
