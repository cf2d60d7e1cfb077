//! The perfect clears that can be made with the pieces in sight.

use plummet_blocks::{Game, Piece, Shape};
use plummet_blocks_bot::Position;
use plummet_blocks_clears::{Hold, Solution, Solver, picture};
use serde::Serialize;

use crate::engine;

/// One way to a perfect clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Way {
    /// In the order of play, each where it lies before any row is removed.
    pub pieces: Vec<Shape>,
}

/// Up to `most` ways, those of fewest rows first. Each has been played out in a copy of the game.
pub fn perfect_clears(game: &Game, most: usize) -> Vec<Way> {
    let Some(position) = Position::of(game) else { return Vec::new() };
    let solutions = solutions(&position, most).filter(|solution| plays_out(game, solution));
    solutions.take(most).map(|it| Way { pieces: picture(&position.field, &it.poses) }).collect()
}

/// The pieces of a position as the search takes them.
pub fn queue_of(position: &Position) -> (Vec<Piece>, Hold) {
    let queue = position.hold.iter().chain(&position.queue).copied().collect();
    let hold = match (position.is_hold_spent, position.hold) {
        (false, _) => Hold::Free,
        (true, Some(_)) => Hold::Spent,
        (true, None) => Hold::Off,
    };
    (queue, hold)
}

pub(crate) fn solutions(position: &Position, most: usize) -> impl Iterator<Item = Solution> {
    let (queue, hold) = queue_of(position);
    let solvers = Solver::for_each_height(&position.field, queue.len());
    solvers.flat_map(move |solver| solver.with_hold(hold).solutions(&queue, most))
}

pub(crate) fn shortest_perfect_clear(game: &Game) -> Option<Solution> {
    solutions(&Position::of(game)?, 1).find(|solution| plays_out(game, solution))
}

/// The search knows only plain SRS, and the game may turn pieces otherwise.
fn plays_out(game: &Game, solution: &Solution) -> bool {
    let mut game = game.clone();
    solution.poses.iter().all(|&pose| engine::place(&mut game, pose.into()).is_some())
}
