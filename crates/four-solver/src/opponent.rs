//! The computer as an opponent.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use plummet_four::Column;
use plummet_replay::Rng;
use serde::{Deserialize, Serialize};

use crate::search::promise;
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

/// How a level short of perfect thinks. Like a person, it never errs within what it sees.
struct Mind {
    /// How many tokens ahead it may look on a move: 1 finds its own four, 2 the opponent's.
    sight: RangeInclusive<usize>,
    /// How far its sense of a good cell strays.
    whim: usize,
}

impl Level {
    pub const ALL: [Level; 6] =
        [Level::Beginner, Level::Casual, Level::Club, Level::Strong, Level::Master, Level::Perfect];

    fn mind(self) -> Option<Mind> {
        match self {
            Level::Beginner => Some(Mind { sight: 0..=2, whim: 60 }),
            Level::Casual => Some(Mind { sight: 2..=3, whim: 24 }),
            Level::Club => Some(Mind { sight: 4..=6, whim: 14 }),
            Level::Strong => Some(Mind { sight: 10..=13, whim: 6 }),
            Level::Master => Some(Mind { sight: 18..=22, whim: 3 }),
            Level::Perfect => None,
        }
    }
}

impl Solver {
    /// A level's move, which depends on nothing but the position and the seed.
    pub fn choose_move(&mut self, position: &Position, level: Level, seed: u64) -> Column {
        let Some(Mind { sight, whim }) = level.mind() else { return self.best_move(position) };
        let mut rng = Rng::new(seed);
        let sight = sight.start() + rng.below(sight.clone().count());
        let mut moves: Vec<_> = position.moves().collect();
        for tokens in 1..=sight as i32 {
            if self.narrow(&mut moves, position, tokens) {
                break;
            }
        }
        moves.sort_by_cached_key(|&(column, _)| {
            Reverse(promise(position, position.landing(column)) as usize + rng.below(whim))
        });
        moves[0].0
    }

    /// Looks at the game's end with the `tokens`th token from now: keeps the moves that win by
    /// then, or drops those that lose. Returns whether the outcome is now plain.
    fn narrow(
        &mut self,
        moves: &mut Vec<(Column, After)>,
        position: &Position,
        tokens: i32,
    ) -> bool {
        let Score(at_stake @ 1..) = Score::win_on(position.ply + tokens) else { return true };
        let is_own_token = tokens % 2 == 1;
        let target = Score(if is_own_token { at_stake } else { 1 - at_stake });
        let good: Vec<_> = moves.iter().copied().filter(|(_, it)| self.earns(it, target)).collect();
        if good.is_empty() {
            return !is_own_token;
        }
        *moves = good;
        is_own_token
    }
}
