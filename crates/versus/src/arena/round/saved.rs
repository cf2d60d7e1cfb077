//! A round's part of a snapshot. The order of the fields is part of the format.

use plummet_replay::{ReplayError, Rng};
use plummet_room::Millis;
use serde::{Deserialize, Serialize};

use super::{Decision, Round, Seat};
use crate::Attack;
use crate::arena::Conditions;
use crate::arena::board::{SavedBoard, restore_board};

#[derive(Serialize, Deserialize)]
pub(in crate::arena) struct SavedRound {
    seed: u64,
    clock_ms: u32,
    seats: Vec<SavedSeat>,
    /// Sender, target and rows. It is not `Attack`, which may gain fields.
    attacks: Vec<(Option<usize>, usize, u8)>,
    /// The winner, once the round is decided.
    decision: Option<Option<usize>>,
    next_volley: u32,
    volleys: u8,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    board: SavedBoard,
    is_withdrawn: bool,
    last_target: usize,
}

impl SavedRound {
    pub fn has_seats(&self, seats: usize) -> bool {
        self.seats.len() == seats
            && self.decision.flatten() < Some(seats)
            && self.attacks.iter().all(|&(from, to, _)| from < Some(seats) && to < seats)
    }
}

impl Round {
    pub fn save(&self, now: Millis) -> Result<SavedRound, ReplayError> {
        let seats =
            self.seats.iter().map(|&Seat { ref board, is_withdrawn, last_target, .. }| {
                Ok(SavedSeat { board: board.save()?, is_withdrawn, last_target })
            });
        Ok(SavedRound {
            seed: self.seed,
            clock_ms: self.clock(now),
            seats: seats.collect::<Result<_, ReplayError>>()?,
            attacks: self.attacks.iter().map(|it| (it.from, it.to, it.rows)).collect(),
            decision: self.decision.map(|decision| decision.winner),
            next_volley: self.next_volley,
            volleys: self.volleys,
        })
    }

    pub fn restore(
        conditions: &Conditions,
        teams: &[u8],
        saved: SavedRound,
        now: Millis,
    ) -> Result<Round, ReplayError> {
        let attacks = saved.attacks.into_iter().map(|(from, to, rows)| Attack { from, to, rows });
        let attacks: Vec<_> = attacks.collect();
        let seats = saved.seats.into_iter().enumerate().map(|(number, seat)| {
            let SavedSeat { board, is_withdrawn, last_target } = seat;
            let last_attacker =
                attacks.iter().rev().filter(|it| it.to == number).find_map(|it| it.from);
            let fresh = Seat::new(number, restore_board(conditions.game, board)?, conditions);
            Ok(Seat { is_withdrawn, last_target, last_attacker, ..fresh })
        });
        let mut round = Round {
            seed: saved.seed,
            seats: seats.collect::<Result<_, ReplayError>>()?,
            attacks,
            decision: saved.decision.map(|winner| Decision { winner, at: now }),
            began: now - Millis::from(saved.clock_ms),
            next_volley: saved.next_volley,
            volleys: saved.volleys,
            teams: teams.to_vec(),
            draws: Rng::new(saved.seed ^ u64::from(saved.clock_ms)),
            last_review: 0,
        };
        round.retarget_all(true);
        Ok(round)
    }
}
