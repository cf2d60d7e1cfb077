//! The computer as an opponent.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use plummet_four::Column;
use plummet_replay::Rng;
use serde::{Deserialize, Serialize};

use crate::search::cell_value;
use crate::{After, Position, Score, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Strong,
    Master,
    Perfect,
}

/// How well a level below Perfect plays. It makes no mistake within its search depth.
struct Strength {
    /// How many tokens ahead it may look on a move: 1 finds its own four, 2 the opponent's.
    depth: RangeInclusive<usize>,
    /// How much random noise is added to the value of each cell.
    noise: usize,
}

impl Level {
    pub const ALL: [Level; 6] =
        [Level::Beginner, Level::Casual, Level::Club, Level::Strong, Level::Master, Level::Perfect];

    fn strength(self) -> Option<Strength> {
        match self {
            Level::Beginner => Some(Strength { depth: 0..=2, noise: 60 }),
            Level::Casual => Some(Strength { depth: 2..=3, noise: 24 }),
            Level::Club => Some(Strength { depth: 4..=6, noise: 14 }),
            Level::Strong => Some(Strength { depth: 10..=13, noise: 6 }),
            Level::Master => Some(Strength { depth: 18..=22, noise: 3 }),
            Level::Perfect => None,
        }
    }
}

impl Solver {
    /// A level's move, which depends on nothing but the position and the seed.
    pub fn choose_move(&mut self, position: &Position, level: Level, seed: u64) -> Column {
        let Some(Strength { depth, noise }) = level.strength() else {
            return self.best_move(position);
        };
        let mut rng = Rng::new(seed);
        let depth = depth.start() + rng.below(depth.clone().count());
        let mut moves: Vec<_> = position.moves().collect();
        for tokens in 1..=depth as i32 {
            if self.narrow(&mut moves, position, tokens) {
                break;
            }
        }
        moves.sort_by_cached_key(|&(column, _)| {
            Reverse(cell_value(position, position.landing(column)) as usize + rng.below(noise))
        });
        moves[0].0
    }

    /// Considers wins with the `tokens`th token from now: keeps the moves that win by then, or
    /// drops those that lose. Returns whether the outcome is decided, so that looking deeper is
    /// pointless.
    fn narrow(
        &mut self,
        moves: &mut Vec<(Column, After)>,
        position: &Position,
        tokens: i32,
    ) -> bool {
        let Score(at_stake @ 1..) = Score::win_on(position.ply + tokens) else { return true };
        let is_own_token = tokens % 2 == 1;
        let target = Score(if is_own_token { at_stake } else { 1 - at_stake });
        let good: Vec<_> =
            moves.iter().copied().filter(|(_, it)| self.move_reaches(it, target)).collect();
        if good.is_empty() {
            return !is_own_token;
        }
        *moves = good;
        is_own_token
    }
}
