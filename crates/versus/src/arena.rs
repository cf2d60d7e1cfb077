//! The referee of a live match.

mod feed;
mod round;
mod snapshot;
mod track;

use plummet_replay::{ReplayError, Rng, SoloGame};
use plummet_room::Millis;

pub use self::feed::Cursor;
use self::round::Round;
use crate::{MatchReplay, Play, RoundReplay, Score};

/// From one round's decision to the next one's countdown.
const BREAK_MS: Millis = 3_000;
/// Players who leave their keys alone lose at the same moment, and could do so for ever.
const MOST_TIES: usize = 3;

/// Every `now` is on one steady clock, with any origin.
pub struct Arena {
    game: SoloGame,
    first_to: u8,
    seeds: Rng,
    has_left: Vec<bool>,
    round: Option<Round>,
    /// The decided rounds before that one.
    past: Vec<(Option<usize>, Result<RoundReplay, ReplayError>)>,
}

impl Arena {
    pub fn new(game: SoloGame, seats: usize, first_to: u8, seed: u64) -> Arena {
        let (seeds, has_left) = (Rng::new(seed), vec![false; seats]);
        Arena { game, first_to, seeds, has_left, round: None, past: Vec::new() }
    }

    /// Starts the first round's countdown, and says whether that was still to do.
    pub fn begin(&mut self, now: Millis) -> bool {
        let begins = self.round.is_none() && !self.is_over();
        if begins {
            self.next_round(now);
        }
        begins
    }

    pub fn has_begun(&self) -> bool {
        self.round.is_some()
    }

    /// Takes a player's stretch. What is wrong with it, if anything, is in their next bulletin.
    pub fn play(&mut self, seat: usize, play: &Play, now: Millis) {
        let number = self.round_number();
        if let Some(round) = self.round.as_mut().filter(|_| play.round == number) {
            round.play(seat, play.epoch, &play.stretch, now);
        }
    }

    /// Does what time alone brings about, and says whether there was anything. Call it several
    /// times a second.
    pub fn tick(&mut self, now: Millis) -> bool {
        let Some(round) = &mut self.round else { return false };
        let Some(decision) = round.decision else { return round.tick(now) };
        let moves_on = now >= decision.at + BREAK_MS && !self.is_over();
        if moves_on {
            self.next_round(now);
        }
        moves_on
    }

    /// Takes players out of this round and all later ones, and says whether that was still to do.
    /// Those who leave together must be named together, or the last would win by the others' going.
    pub fn withdraw(&mut self, seats: &[usize], now: Millis) -> bool {
        let mut leaving = seats.to_vec();
        leaving.retain(|&seat| !self.has_left[seat] && !self.is_over());
        leaving.iter().for_each(|&seat| self.has_left[seat] = true);
        if let Some(round) = self.round.as_mut().filter(|_| !leaving.is_empty()) {
            round.withdraw(&leaving, now);
        }
        !leaving.is_empty()
    }

    /// Brings on this round's overtime, for when nobody is left in it who would mind.
    pub fn hurry(&mut self, now: Millis) {
        self.round.iter_mut().for_each(|round| round.hurry(now));
    }

    /// Whether someone has won enough rounds, or nobody is left to play against.
    pub fn is_over(&self) -> bool {
        let is_between_rounds = self.round.as_ref().is_none_or(|round| round.decision.is_some());
        is_between_rounds
            && (self.remaining().count() < 2
                || self.wins().contains(&self.first_to)
                || self.winners().filter(Option::is_none).count() >= MOST_TIES)
    }

    /// Of those who have stayed, the one with most wins, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        let wins = self.wins();
        let leader = self.remaining().max_by_key(|&seat| wins[seat])?;
        (self.remaining().filter(|&seat| wins[seat] == wins[leader]).count() == 1).then_some(leader)
    }

    pub fn score(&self) -> Score {
        let (round, seats) = (self.round.as_ref(), 0..self.has_left.len());
        let decision = round.and_then(|round| round.decision);
        let last = self.is_over();
        Score {
            wins: self.wins(),
            out: seats
                .map(|it| round.map_or(self.has_left[it], |round| round.is_out(it)))
                .collect(),
            overtime: round.is_some_and(Round::is_in_overtime),
            decided: decision.is_some(),
            winner: decision.and_then(|decision| decision.winner),
            last,
            leader: self.leader().filter(|_| last),
        }
    }

    /// Every round so far, with the players' names left empty.
    pub fn replay(&self) -> Result<MatchReplay, ReplayError> {
        let past = self.past.iter().map(|(_, replay)| replay.clone());
        let rounds =
            past.chain(self.round.as_ref().map(Round::replay)).collect::<Result<_, _>>()?;
        let names = vec![String::new(); self.has_left.len()];
        Ok(MatchReplay { game: self.game, names, rounds })
    }

    fn round_number(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    fn remaining(&self) -> impl Iterator<Item = usize> {
        (0..self.has_left.len()).filter(|&seat| !self.has_left[seat])
    }

    /// Of each decided round.
    fn winners(&self) -> impl Iterator<Item = Option<usize>> {
        let present = self.round.as_ref().and_then(|round| round.decision);
        self.past.iter().map(|&(winner, _)| winner).chain(present.map(|it| it.winner))
    }

    fn wins(&self) -> Vec<u8> {
        let mut wins = vec![0; self.has_left.len()];
        self.winners().flatten().for_each(|seat| wins[seat] += 1);
        wins
    }

    fn next_round(&mut self, now: Millis) {
        let round = Round::new(self.game, self.seeds.next_u64(), &self.has_left, now);
        if let Some(last) = self.round.replace(round) {
            self.past.push((last.decision.and_then(|it| it.winner), last.replay()));
        }
    }
}
