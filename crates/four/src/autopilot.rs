use plummet_replay::Rng;

use crate::{Board, Column};

/// A move that wins or blocks if one does, and otherwise leans to the middle.
pub fn casual_move(board: &Board, rng: &mut Rng) -> Option<Column> {
    let winning = |side| board.open_columns().find(|&column| board.would_win(side, column));
    let whim = |column: &Column| usize::from(column.number().abs_diff(4)) + rng.below(6);
    winning(board.turn())
        .or_else(|| winning(board.turn().other()))
        .or_else(|| board.open_columns().min_by_key(whim))
}
