//! What clients and the arena tell each other. Programs are written against these, so fields are
//! added but never renamed or removed. Times are milliseconds since the round began.

use plummet_blocks::MatchRules;
use plummet_replay::{ReplayError, Tape, Timed, read_log, write_log};
use serde::{Deserialize, Serialize};

use crate::VersusGame;

/// All that was done on one board after `since`, up to and including `until`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Stretch {
    pub since: u32,
    pub until: u32,
    /// As in a replay file, with the first wait counted from `since`.
    pub log: Vec<u32>,
    /// Of the board at `until`. A client that does not run the rules can leave it out, and
    /// in a match of more than eight the arena sends one only about once a second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional = nullable))]
    pub checksum: Option<u32>,
}

impl Stretch {
    /// From `since` to the end of a tape that has been played to its end.
    pub(crate) fn of<Game: VersusGame>(tape: &Tape<Game>, since: u32, checksum: u32) -> Stretch {
        let inputs = &tape.replay().inputs;
        let later = &inputs[inputs.partition_point(|input| input.at <= since)..];
        let log = write_log::<Game>(later, since);
        Stretch { since, until: tape.now_ms(), log, checksum: Some(checksum) }
    }

    pub(crate) fn inputs<Game: VersusGame>(&self) -> Result<Vec<Timed<Game::Input>>, ReplayError> {
        let inputs = read_log::<Game>(&self.log, self.since, self.until)?;
        match inputs.first() {
            Some(first) if first.at == self.since => {
                Err(ReplayError::Malformed("an input is not after its start"))
            }
            _ => Ok(inputs),
        }
    }
}

/// A player's next stretch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Play {
    pub round: u32,
    /// That of the latest handback. A stretch from before it is ignored.
    pub epoch: u32,
    pub stretch: Stretch,
}

/// All that has happened in a match since a watcher's last bulletin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Bulletin {
    /// Counts from 1.
    pub round: u32,
    pub clock_ms: u32,
    /// In a watcher's first bulletin of each round. What follows then begins at the round's start.
    pub opening: Option<Opening>,
    /// Every board that has moved on, but for the watcher's own.
    pub boards: Vec<BoardNews>,
    pub handback: Option<Handback>,
    /// A player answers each that is for them with a receive input, in order, within a second.
    pub attacks: Vec<Attack>,
    pub score: Option<Score>,
    /// Each seat whose target has changed, in a match of more than two.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Aim>>", optional))]
    pub aims: Vec<Aim>,
    /// How the player's own target is chosen, if that has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub targeting: Option<Targeting>,
}

/// How a player's target is chosen among the opponents who are still in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Targeting {
    /// Each attack goes to the next.
    #[default]
    InTurn,
    /// A new one every few seconds.
    Random,
    /// Those who target the player, in turn, or else whoever attacked them last.
    Attackers,
    /// Whoever is nearest to topping out.
    Weakest,
    /// This seat while it is an opponent who is in, and otherwise each in turn.
    Seat(usize),
}

/// Where a seat's next attack will go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Aim {
    pub seat: usize,
    pub target: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Opening {
    /// Of every board. In decimal, since JavaScript's numbers would round it.
    pub seed: String,
    pub seats: usize,
    /// The board that this watcher plays.
    pub seat: Option<usize>,
    /// Left out if they are Standard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub rules: Option<MatchRules>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardNews {
    pub seat: usize,
    pub stretch: Stretch,
}

/// The player's own board as the arena has it, from the round's start. Play goes on from there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Handback {
    pub epoch: u32,
    /// Why the epoch last rose.
    pub cause: Option<Cause>,
    pub stretch: Stretch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The board fell behind the clock, and the arena played it on with no keys down.
    Late,
    /// A stretch ran ahead of the clock, or had more inputs than hands can make.
    TooFast,
    /// A stretch could not be read, or left a gap.
    Malformed,
    /// A stretch left out garbage that was due, or took some that was never sent.
    Garbage,
    /// The checksums differed.
    Diverged,
    /// The board stands as it did when the round was decided, or when its player left.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Attack {
    /// Nobody, in overtime.
    pub from: Option<usize>,
    pub to: usize,
    pub rows: u8,
}

/// Each list is by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    pub wins: Vec<u8>,
    /// Who is out of this round, or has left the match.
    pub out: Vec<bool>,
    pub overtime: bool,
    /// The round is over. With no `winner`, it was a tie. A team is named by its first seat.
    pub decided: bool,
    pub winner: Option<usize>,
    /// No round follows.
    pub last: bool,
    /// Who has won the match, once the round is the `last`. With none, it was a draw.
    #[serde(default)]
    pub leader: Option<usize>,
    /// In this round, counted from 1, for those who are out and for everyone once it is decided.
    #[serde(default)]
    pub places: Vec<Option<usize>>,
    /// For each board that has topped out in this round, the last seat to have sent it garbage.
    /// It is empty in a match of two.
    #[serde(default)]
    pub knocked_out_by: Vec<Option<usize>>,
    /// In all rounds so far. It is empty in a match of two.
    #[serde(default)]
    pub knock_outs: Vec<u16>,
}
