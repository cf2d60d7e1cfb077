//! The replay file of a match, which `docs/replays.md` describes.

use plummet_replay::{Envelope, ReplayError, SoloGame};
use serde::{Deserialize, Serialize};

/// The order of the fields is part of the file format.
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

impl MatchReplay {
    pub const ENVELOPE: Envelope = Envelope { magic: "PLMV", format: 1 };
    pub const MAX_BYTES: usize = 16_000_000;
    const MOST_ROUNDS: usize = 64;

    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let bytes = MatchReplay::ENVELOPE.seal(self)?;
        check_size(&bytes)?;
        Ok(bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<MatchReplay, ReplayError> {
        check_size(bytes)?;
        let Ok((replay, [])) = postcard::take_from_bytes::<Self>(Self::ENVELOPE.open(bytes)?)
        else {
            return Err(ReplayError::Malformed("its parts do not fit together"));
        };
        let seats = replay.names.len();
        let is_whole =
            |round: &RoundReplay| round.boards.len() == seats && round.winner < Some(seats);
        if !(2..=crate::room::most_seats(replay.game)).contains(&seats)
            || !replay.rounds.iter().all(is_whole)
        {
            return Err(ReplayError::Malformed("its boards do not match its players"));
        }
        if !(1..=MatchReplay::MOST_ROUNDS).contains(&replay.rounds.len()) {
            return Err(ReplayError::Malformed("no match has that many rounds"));
        }
        Ok(replay)
    }

    /// By seat, in the rounds before the one at `index`.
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
