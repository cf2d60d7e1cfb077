//! One piece and one place on an empty field, to be reached with the fewest presses.

use plummet_blocks::{Field, Piece, Shape, Stack};
use plummet_blocks_bot::placements;
use plummet_replay::Rng;

use super::exercise::{Exercise, Goal};
use crate::engine;

/// Each miss makes a place as likely as this many that were never missed.
const MISS_WEIGHT: u32 = 25;

/// Names a piece's shape and column, at any height: its letter, and two digits for each cell.
/// Players' progress is stored under these names.
pub fn place_name(shape: Shape) -> String {
    let bottom = shape.cells.iter().map(|cell| cell.1).min().unwrap_or_default();
    let cells = shape.cells.iter().map(|(x, y)| format!("{x}{}", y - bottom));
    [shape.piece.letter().to_string()].into_iter().chain(cells).collect()
}

/// Chooses a place, the more likely the more `misses` it has under its [name](place_name).
pub fn exercise(rng: &mut Rng, misses: impl Fn(&str) -> u32) -> Exercise {
    let places = Piece::ALL.into_iter().flat_map(|piece| placements(&Field::default(), piece));
    let weighted = places.map(Shape::from).flat_map(|shape| {
        std::iter::repeat_n(shape, 1 + (MISS_WEIGHT * misses(&place_name(shape)).min(10)) as usize)
    });
    let target = rng.pick(&weighted.collect::<Vec<_>>());
    let queue = [target.piece; 6];
    Exercise::new(&engine::practice(Stack::default(), &queue), &queue, Goal::Finesse, vec![target])
}
