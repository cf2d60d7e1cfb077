//! What happens in a tournament. Events are stored as JSON, so variants and fields are only added.

use plummet_room::Millis;
use serde::{Deserialize, Serialize};

/// When something happens. Breaks and windows go by the uptime, which stands still in an outage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub uptime: Millis,
    /// The time of day, since 1970.
    pub wall: Millis,
}

/// From the start on, entrants and pairings are numbered from 0, and keep their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Joined {
        player: String,
        rating: i32,
        team: Option<usize>,
    },
    /// Before the start they are no longer entered. After it they are not paired until they return.
    Withdrew {
        player: String,
    },
    Returned {
        player: String,
    },
    Removed {
        player: String,
    },
    /// The time of day at which it is to start by itself, if any.
    Scheduled {
        at: Option<Millis>,
    },
    Started,
    Held {
        held: bool,
    },
    /// A whole round, or some of an arena's games. Each has who moves first, and then any opponent.
    Paired {
        round: u32,
        pairs: Vec<(usize, Option<usize>)>,
    },
    GameOpened {
        pairing: usize,
        game: String,
    },
    GameEnded {
        game: String,
        result: GameResult,
    },
    /// A pairing's outcome, where it does not come from its games.
    Decided {
        pairing: usize,
        outcome: Outcome,
        by_organiser: bool,
    },
    /// `run` names the replay that the try will have.
    TryBegan {
        player: String,
        run: String,
    },
    TryScored {
        player: String,
        score: Score,
        is_over: bool,
    },
    Finished {
        ending: Ending,
    },
    /// Its name is the caller's to keep.
    Renamed {
        name: String,
    },
    /// It is being run again, as the tournament with this id.
    Repeated {
        next: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameResult {
    Won {
        winner: String,
        by_no_show: bool,
    },
    Drawn {
        is_short: bool,
    },
    /// Neither player came.
    Deserted,
    /// It was cut off through nobody's fault.
    Void,
    /// The arcade's host closed its room.
    Closed,
}

/// How a pairing came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// By the entrant with this number.
    Won(usize),
    Drawn,
    /// In an arena, it scores nothing.
    ShortDraw,
    Bye,
    /// It counts for nobody.
    NoResult,
}

/// How far a try at a contest has got, as its replay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Greater is better. A race that is short of its goal has none, and ranks by its lines.
    pub merit: Option<i64>,
    pub lines: u32,
    pub duration_ms: u32,
}

/// Why a tournament is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(export_to = "tournament.ts", rename = "TournamentEnding")
)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentEnding))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Completed,
    /// By its organiser.
    EndedEarly,
    /// A Swiss could not be paired without a pair meeting twice, or a second bye.
    NoPairingLeft,
    TooFewPlayers,
    /// It never started.
    Cancelled,
}

impl Score {
    pub(crate) fn rank(&self) -> (Option<i64>, u32) {
        (self.merit, if self.merit.is_some() { 0 } else { self.lines })
    }
}
