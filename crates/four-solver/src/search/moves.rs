//! A position's moves, worked out side by side in vector lanes.

use super::key::{self, Key};
use crate::Position;
use crate::bits::{self, Cells};

/// A lane for each column, and a spare one that makes up whole vectors.
pub const LANES: usize = 8;
pub type Lanes<T> = [T; LANES];

const COLUMNS: Lanes<Cells> = {
    use bits::column;
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0]
};

/// A position's safe moves. A lane without one has no cell, and the rest of it is to be ignored.
#[derive(Default)]
pub struct Moves {
    pub cells: Lanes<Cells>,
    /// The mover's, once the move is made.
    pub threats: Lanes<Cells>,
    pub safe_replies: Lanes<Cells>,
}

impl Moves {
    /// Also returns whether any move leaves the opponent no safe reply.
    #[inline(always)]
    pub fn of(position: &Position) -> (Moves, bool) {
        let safe = position.safe_moves();
        let mut moves = Moves::default();
        let mut unanswerable = 0;
        for (lane, column) in COLUMNS.iter().enumerate() {
            let cell = safe & column;
            let child = position.after(cell);
            moves.cells[lane] = cell;
            moves.threats[lane] = child.their_threats;
            moves.safe_replies[lane] = child.safe_moves();
            unanswerable |= if moves.safe_replies[lane] == 0 { cell } else { 0 };
        }
        (moves, unanswerable != 0)
    }

    #[inline(always)]
    pub fn child(&self, position: &Position, lane: usize) -> Position {
        position.after_making(self.cells[lane], self.threats[lane])
    }

    /// A bit for each lane whose move does not force the reply.
    #[inline(always)]
    pub fn with_several_replies(&self) -> u32 {
        (0..LANES).fold(0, |lanes, lane| {
            let branches = (self.cells[lane] != 0) & bits::has_several(self.safe_replies[lane]);
            lanes | u32::from(branches) << lane
        })
    }

    #[inline(always)]
    pub fn keys(&self, position: &Position) -> Lanes<Key> {
        // This loop is kept separate from the hashing, which cannot be vectorised.
        let (mut mine, mut theirs) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            (mine[lane], theirs[lane]) = key::planes(&self.child(position, lane));
        }
        std::array::from_fn(|lane| Key::hashed((mine[lane], theirs[lane])))
    }
}

#[inline(always)]
pub fn lanes_of(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
