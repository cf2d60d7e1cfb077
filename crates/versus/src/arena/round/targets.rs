//! Whom each board attacks.

use super::Round;
use crate::Targeting;

/// How often the weakest is looked for, and how many of those times a random target lasts.
const REVIEW_GAP_MS: u32 = 500;
const REVIEWS_PER_DRAW: u32 = 6;

impl Round {
    pub fn set_targeting(&mut self, seat: usize, targeting: Targeting) {
        self.seats[seat].targeting = targeting;
        self.retarget(seat, true);
    }

    /// Brings every target up to date if it is time to, and returns whether any changed.
    pub(super) fn review_targets(&mut self, clock: u32) -> bool {
        let review = clock / REVIEW_GAP_MS;
        let last = std::mem::replace(&mut self.last_review, review);
        last != review && self.retarget_all(last / REVIEWS_PER_DRAW != review / REVIEWS_PER_DRAW)
    }

    /// Returns whether any target changed.
    pub(super) fn retarget_all(&mut self, draws_again: bool) -> bool {
        (0..self.seats.len()).filter(|&seat| self.retarget(seat, draws_again)).count() > 0
    }

    /// Returns whether the target changed.
    pub(super) fn retarget(&mut self, from: usize, draws_again: bool) -> bool {
        let (seat, opponents) = (&self.seats[from], self.opponents_in_turn(from));
        let if_opponent = |other: Option<usize>| other.filter(|it| opponents.contains(it));
        let chosen = match seat.targeting {
            _ if opponents.is_empty() => None,
            Targeting::InTurn => None,
            Targeting::Random => if_opponent(seat.target.filter(|_| !draws_again))
                .or_else(|| Some(self.draws.pick(&opponents))),
            Targeting::Attackers => {
                let mut attackers =
                    opponents.iter().filter(|&&it| self.seats[it].target == Some(from));
                attackers.next().copied().or(if_opponent(seat.last_attacker))
            }
            Targeting::Weakest => {
                opponents.iter().copied().rev().max_by_key(|&it| self.seats[it].board.danger())
            }
            Targeting::Seat(other) => if_opponent(Some(other)),
        };
        let target = chosen.or(opponents.first().copied());
        std::mem::replace(&mut self.seats[from].target, target) != target
    }

    /// Those whom a seat can attack, beginning after the one that it attacked last.
    fn opponents_in_turn(&self, from: usize) -> Vec<usize> {
        let (seat, seats) = (&self.seats[from], self.seats.len());
        let side = |seat| crate::result::side_of(&self.teams, seat);
        (1..=seats)
            .map(|step| (seat.last_target + step) % seats)
            .filter(|&to| side(to) != side(from) && !self.is_out(to) && !self.is_out(from))
            .collect()
    }
}
