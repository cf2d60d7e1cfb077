//! Asking one player for a game, and how two players have fared against each other.

use plummet_four::TimeControl;
use serde::{Deserialize, Serialize};

use crate::{OnlineGame, Player};

/// What does not apply to the game is ignored.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NewChallenge {
    pub player_id: String,
    pub game: Option<OnlineGame>,
    /// A game between a person and a bot cannot be.
    pub rated: Option<bool>,
    /// For Four in a Row. A rated game has 3+2 unless it is given another.
    #[cfg_attr(feature = "ts", ts(optional = nullable))]
    pub clock: Option<TimeControl>,
    /// For a falling game, the rounds that win the match.
    pub first_to: Option<u8>,
}

/// It is stored as JSON, so fields are only added, with defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChallengeTerms {
    pub game: OnlineGame,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    pub first_to: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Challenge {
    /// Once it is accepted, also the id of its game.
    pub id: String,
    pub from: Player,
    pub to: Player,
    #[serde(flatten)]
    pub terms: ChallengeTerms,
    pub status: ChallengeStatus,
    pub reason: Option<DeclineReason>,
    /// Milliseconds since 1970.
    pub expires_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeclineReason {
    Busy,
    /// They do not play that game.
    OtherGame,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChallengeAction {
    Accept,
    Decline {
        #[cfg_attr(feature = "ts", ts(optional))]
        reason: Option<DeclineReason>,
    },
    Withdraw,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChallengeList {
    /// To and from the caller, oldest first: those that are open, or closed in the last half minute.
    pub challenges: Vec<Challenge>,
}

/// How the caller has fared against another player.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HeadToHead {
    /// For each game in which they have a result, among their latest 500 meetings.
    pub scores: Vec<ScoreAgainst>,
    /// Whether the other has a page or socket open.
    pub here: bool,
    /// Of a bot, the game that it has said it plays.
    pub plays: Option<OnlineGame>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ScoreAgainst {
    pub game: OnlineGame,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Whom the caller could challenge now.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Opponents {
    /// The people whom they have played lately and who are here, latest first.
    pub recent: Vec<Player>,
    /// The bots that are online, unless they have said that they play another game.
    pub bots: Vec<Player>,
}
