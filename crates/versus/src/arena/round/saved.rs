//! A round's part of a snapshot. The order of the fields is part of the format.

use plummet_replay::{ReplayError, SoloGame};
use plummet_room::Millis;
use serde::{Deserialize, Serialize};

use super::{Decision, Lane, Round};
use crate::Attack;
use crate::arena::track::{SavedTrack, restore_track};

#[derive(Serialize, Deserialize)]
pub(in crate::arena) struct SavedRound {
    seed: u64,
    clock_ms: u32,
    lanes: Vec<SavedLane>,
    /// Sender, target and rows. The wire's own type may gain fields.
    attacks: Vec<(Option<usize>, usize, u8)>,
    /// The winner, once the round is decided.
    decision: Option<Option<usize>>,
    next_volley: u32,
    volleys: u8,
}

#[derive(Serialize, Deserialize)]
struct SavedLane {
    track: SavedTrack,
    is_withdrawn: bool,
    last_target: usize,
}

impl SavedRound {
    pub fn has_seats(&self, seats: usize) -> bool {
        self.lanes.len() == seats && self.decision.flatten() < Some(seats)
    }
}

impl Round {
    pub fn save(&self, now: Millis) -> Result<SavedRound, ReplayError> {
        let lanes =
            self.lanes.iter().map(|&Lane { ref track, is_withdrawn, last_target, .. }| {
                Ok(SavedLane { track: track.save()?, is_withdrawn, last_target })
            });
        Ok(SavedRound {
            seed: self.seed,
            clock_ms: self.clock(now),
            lanes: lanes.collect::<Result<_, ReplayError>>()?,
            attacks: self.attacks.iter().map(|it| (it.from, it.to, it.rows)).collect(),
            decision: self.decision.map(|decision| decision.winner),
            next_volley: self.next_volley,
            volleys: self.volleys,
        })
    }

    pub fn restore(game: SoloGame, saved: SavedRound, now: Millis) -> Result<Round, ReplayError> {
        let lanes =
            saved.lanes.into_iter().map(|SavedLane { track, is_withdrawn, last_target }| {
                let track = restore_track(game, track)?;
                Ok(Lane { track, epoch: 0, cause: None, is_withdrawn, last_target })
            });
        let attacks = saved.attacks.into_iter().map(|(from, to, rows)| Attack { from, to, rows });
        Ok(Round {
            seed: saved.seed,
            lanes: lanes.collect::<Result<_, ReplayError>>()?,
            attacks: attacks.collect(),
            decision: saved.decision.map(|winner| Decision { winner, at: now }),
            began: now - Millis::from(saved.clock_ms),
            next_volley: saved.next_volley,
            volleys: saved.volleys,
        })
    }
}
