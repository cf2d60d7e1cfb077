use plummet_blocks::{Game, Piece, Shape};
use plummet_blocks_clears::picture;
use serde::{Deserialize, Serialize};

use crate::engine;

/// A position, what to achieve from it, and a way to do so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Exercise {
    /// In the text form of a `Stack`.
    pub field: String,
    /// Hold starts empty.
    pub queue: Vec<Piece>,
    pub goal: Goal,
    /// In the order of play, each where it locks. An attempt may use as many pieces.
    pub solution: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Goal {
    /// Put the piece in the solution's place, with the fewest presses.
    Finesse,
    /// Clear at least so many rows with a T-spin.
    Spin {
        rows: u8,
    },
    /// Clear every row that has garbage in it.
    Downstack,
    PerfectClear,
    /// Place each stage's pieces, in any order.
    Opener {
        stages: Vec<Stage>,
    },
}

/// Pieces of an opener that are all placed before any row is removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
pub struct Stage {
    pub pieces: Vec<Shape>,
    /// For a stage that is one T, the rows that it must clear with a spin.
    pub spin_rows: Option<u8>,
}

impl Exercise {
    pub(super) fn new(game: &Game, queue: &[Piece], goal: Goal, solution: Vec<Shape>) -> Exercise {
        Exercise { field: game.stack().to_string(), queue: queue.to_vec(), goal, solution }
    }

    pub fn start(&self) -> Game {
        engine::practice(self.field.parse().unwrap_or_default(), &self.queue)
    }

    /// The solution from its piece number `from` on, drawn on `game`'s field.
    pub(super) fn rest_of_solution(&self, game: &Game, from: usize) -> Vec<Shape> {
        let poses: Vec<_> = self.solution.iter().skip(from).filter_map(|it| it.pose()).collect();
        picture(game.stack().field(), &poses)
    }
}
