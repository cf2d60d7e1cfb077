//! The replay file of a match, which `docs/replays.md` describes.

mod check;

use plummet_replay::{Envelope, ReplayError, SoloGame, take, take_last};
use serde::{Deserialize, Serialize};

use crate::MatchResult;
use crate::limits::{MOST_SEATS, MOST_WINS};
use crate::result::{MAX_TIES, side_of};

/// Format 2 adds the result after the rounds, and format 3 the details after that.
const ENVELOPE: Envelope = Envelope { format: 3, ..MatchReplay::ENVELOPE };
const MAX_ROUNDS: usize = MOST_SEATS * (MOST_WINS as usize - 1) + MAX_TIES;

/// A match's boards, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchFile {
    pub replay: MatchReplay,
    /// Unknown in a file of format 1. The boards cannot supply it: winning a round and then
    /// leaving looks the same there as winning a match of one round.
    pub result: Option<MatchResult>,
    pub details: MatchDetails,
}

/// What the boards do not show. Each list is empty if it has nothing to say. The order of the
/// fields is part of the file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[non_exhaustive]
pub struct MatchDetails {
    /// By seat, numbered from 0.
    pub teams: Vec<u8>,
    /// By seat, the percentage of the garbage aimed at it that it took.
    pub handicaps: Vec<u16>,
    /// By round and then by seat, in a match of more than two.
    pub knocked_out_by: Vec<Vec<Option<usize>>>,
}

/// A match's players and boards. The order of the fields is part of the file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchReplay {
    pub game: SoloGame,
    /// By seat.
    pub names: Vec<String>,
    pub rounds: Vec<RoundReplay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundReplay {
    pub winner: Option<usize>,
    /// By seat, each a whole replay file.
    pub boards: Vec<Vec<u8>>,
}

impl MatchFile {
    /// Refuses a result that does not follow from the rounds' winners and the departures. Those
    /// are in turn checked by [`check_boards`](Self::check_boards), which needs the boards played.
    pub fn from_bytes(bytes: &[u8]) -> Result<MatchFile, ReplayError> {
        check_size(bytes)?;
        let (replay, result, details) = match ENVELOPE.open_any(bytes)? {
            (1, content) => (take_last(content)?, None, MatchDetails::default()),
            (2, mut content) => {
                (take(&mut content)?, Some(take_last(content)?), MatchDetails::default())
            }
            (_, mut content) => {
                (take(&mut content)?, Some(take(&mut content)?), take_last(content)?)
            }
        };
        let file = MatchFile { replay, result, details };
        let MatchReplay { game, names, rounds } = &file.replay;
        let seats = names.len();
        let is_whole =
            |round: &RoundReplay| round.boards.len() == seats && round.winner < Some(seats);
        if !(2..=crate::limits::most_seats(*game)).contains(&seats) || !rounds.iter().all(is_whole)
        {
            return Err(ReplayError::Malformed("its boards do not match its players"));
        }
        if !(1..=MAX_ROUNDS).contains(&rounds.len()) {
            return Err(ReplayError::Malformed("no match has that many rounds"));
        }
        file.check_details()?;
        file.check_result()?;
        Ok(file)
    }

    /// Writes the oldest format that can hold it, which is 1 if the result is unknown.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let Some(result) = &self.result else { return self.replay.to_bytes() };
        let bytes = if self.details == MatchDetails::default() {
            Envelope { format: 2, ..ENVELOPE }.seal(&(&self.replay, result))?
        } else {
            ENVELOPE.seal(&(&self.replay, result, &self.details))?
        };
        check_size(&bytes).map(|()| bytes)
    }

    /// By seat, the rounds that its side won before the one at `index`.
    pub fn wins_before(&self, index: usize) -> Vec<u8> {
        let side = |seat| side_of(&self.details.teams, seat);
        let winners = || self.replay.rounds[..index].iter().flat_map(|round| round.winner);
        let wins = |seat| winners().filter(|&winner| side(winner) == side(seat)).count() as u8;
        (0..self.replay.names.len()).map(wins).collect()
    }

    /// The same match with these names, by seat.
    pub fn with_names(mut self, names: Vec<String>) -> MatchFile {
        self.replay.names = names;
        self
    }
}

impl MatchReplay {
    pub const ENVELOPE: Envelope = Envelope { magic: "PLMV", format: 1 };
    pub const MAX_BYTES: usize = 16_000_000;

    /// Writes format 1, which has no result.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let bytes = MatchReplay::ENVELOPE.seal(self)?;
        check_size(&bytes).map(|()| bytes)
    }

    /// Reads any format, and drops the result. [`MatchFile::from_bytes`] keeps it.
    pub fn from_bytes(bytes: &[u8]) -> Result<MatchReplay, ReplayError> {
        MatchFile::from_bytes(bytes).map(|file| file.replay)
    }

    /// By seat, in the rounds before the one at `index`. [`MatchFile::wins_before`] knows teams too.
    pub fn wins_before(&self, index: usize) -> Vec<u8> {
        let mut wins = vec![0; self.names.len()];
        self.rounds[..index].iter().flat_map(|round| round.winner).for_each(|seat| wins[seat] += 1);
        wins
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ReplayError> {
    match bytes.len() {
        ..=MatchReplay::MAX_BYTES => Ok(()),
        _ => Err(ReplayError::Malformed("a match's file can have 16,000,000 bytes")),
    }
}
