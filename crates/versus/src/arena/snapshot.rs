//! A match in progress as bytes, so that one against the computer outlasts its page.

use plummet_replay::{Envelope, ReplayError, SoloGame};
use plummet_room::Millis;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::round::{Round, SavedRound};
use crate::RoundReplay;

const ENVELOPE: Envelope = Envelope { magic: "PLMS", format: 1 };

/// The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    game: SoloGame,
    first_to: u8,
    has_left: Vec<bool>,
    past: Vec<RoundReplay>,
    round: Option<SavedRound>,
}

impl Arena {
    /// The match as it stands at `now`.
    pub fn snapshot(&self, now: Millis) -> Result<Vec<u8>, ReplayError> {
        ENVELOPE.seal(&Snapshot {
            game: self.game,
            first_to: self.first_to,
            has_left: self.has_left.clone(),
            past: self.past.iter().map(|(_, replay)| replay.clone()).collect::<Result<_, _>>()?,
            round: self.round.as_ref().map(|round| round.save(now)).transpose()?,
        })
    }

    /// Carries on at `now` from a snapshot of a match of the same game and seats. Later rounds
    /// are dealt from this arena's own seed.
    pub fn restore(&mut self, snapshot: &[u8], now: Millis) -> Result<(), ReplayError> {
        let misfit = || ReplayError::Malformed("its parts do not fit together");
        let Snapshot { game, first_to, has_left, past, round } =
            postcard::from_bytes(ENVELOPE.open(snapshot)?).map_err(|_| misfit())?;
        let seats = self.has_left.len();
        let fits = (game, has_left.len()) == (self.game, seats)
            && past.iter().all(|round| round.winner < Some(seats))
            && round.as_ref().is_none_or(|round| round.has_seats(seats));
        if !fits {
            return Err(misfit());
        }
        self.round = round.map(|round| Round::restore(game, round, now)).transpose()?;
        self.past = past.into_iter().map(|round| (round.winner, Ok(round))).collect();
        (self.first_to, self.has_left) = (first_to, has_left);
        Ok(())
    }
}
