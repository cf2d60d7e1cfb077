//! What a tournament means for one player.

use plummet_tournament::Format;
use serde::Serialize;

use super::{TournamentStanding, TournamentState};
use crate::{OnlineGame, Player};

/// A tournament, as one caller is shown it at one moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentView {
    #[serde(flatten)]
    pub state: TournamentState,
    pub countdown: TournamentClock,
    pub viewer: TournamentViewer,
}

/// As it stood when this was sent.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentClock {
    /// Until it starts by itself.
    pub starts_in_ms: Option<i64>,
    /// Until play begins, after the start or in a break between rounds.
    pub resumes_in_ms: Option<i64>,
    /// Until an arena or a contest is over.
    pub ends_in_ms: Option<i64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentViewer {
    /// Both are null for someone who has not entered.
    pub standing: Option<TournamentStanding>,
    pub next: Option<NextStep>,
    pub actions: Vec<PermittedAction>,
}

/// Joining, withdrawing, or one of the organiser's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PermittedAction {
    Join,
    Withdraw,
    Start,
    Schedule,
    Hold,
    Release,
    Remove,
    Correct,
    End,
    Rename,
    Repeat,
    AddBots,
}

/// A tournament that a player has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentEntry {
    pub id: String,
    pub name: String,
    pub game: OnlineGame,
    pub format: Format,
    /// They are its organiser too.
    pub organises: bool,
    pub next: NextStep,
}

/// What an entrant is to do, or is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum NextStep {
    AwaitStart,
    /// In an arena.
    AwaitOpponent,
    AwaitRound,
    /// They have no opponent in this round.
    Bye,
    /// They are paired, and that pairing's next game is about to open.
    AwaitGame {
        opponent: Player,
    },
    Play {
        game: String,
        opponent: Player,
    },
    /// In a contest, they have a try under way or one left.
    Try,
    /// They have nothing more to play.
    AwaitEnd,
    KnockedOut,
    /// They withdrew or missed a game, and are not paired until they join again.
    Paused,
    Removed,
    Over,
}

/// A try at a contest that is under way.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ContestTry {
    /// The id under which its replay is sent, and kept.
    pub run: String,
    pub mode: String,
    /// In decimal. It is the same for every entrant and every try.
    pub seed: String,
    /// Whether some of it has been sent. If so, go on from that replay.
    pub has_replay: bool,
    #[serde(flatten)]
    pub receipt: TryReceipt,
}

/// Where an entrant of a contest stands.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TryReceipt {
    pub standing: Option<TournamentStanding>,
    pub player_count: usize,
    /// Besides any that is under way.
    pub tries_left: u32,
    pub ends_in_ms: i64,
    /// When to send the replay again. It grows with the cost of checking everyone's.
    pub report_in_ms: i64,
}
