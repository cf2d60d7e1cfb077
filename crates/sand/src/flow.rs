//! The automaton: one step moves each grain by at most one cell.
//!
//! Rows are taken from the floor up, so that a falling lump moves as one. Within a row, every grain
//! with a free cell below falls. Each of the others then slides down-left or down-right if that
//! column is free for `damp` cells down. A coin chooses where both sides are open, and chooses
//! between two grains that want one cell.

use plummet_replay::Rng;

use crate::Field;
use crate::mask::Mask;
use crate::row::{Moves, Row};

/// A random coin flip for each cell in one step. They are computed from the cell's place, not drawn
/// in turn, so rows in which nothing slides cost nothing.
#[derive(Clone, Copy, Debug)]
pub struct Coins(pub u64);

impl Coins {
    /// Whether the coin of this cell favours a move to the left.
    pub fn says_left(self, x: usize, y: usize) -> bool {
        self.row(y).has(x)
    }

    #[inline]
    fn row(self, y: usize) -> Mask {
        // One draw serves the row. The few coins that share a bit are far apart.
        let bits = Rng::new(self.0.wrapping_add(y as u64)).next_u64();
        Mask { even: bits, odd: bits >> 24 }
    }
}

impl Field {
    /// Takes one step. Returns whether any grain moved.
    pub fn flow(&mut self, damp: usize, coins: Coins) -> bool {
        let mut moved = false;
        let mut below = self.filled(0);
        for y in 1..self.rows.len() {
            let (lower, upper) = self.rows.split_at_mut(y);
            let filled = upper[0].filled;
            let moves = choose(filled, below, &lower[..y - 1], damp, coins);
            below = filled & !moves.all();
            if !moves.all().is_empty() {
                upper[0].pour_into(&mut lower[y - 1], moves);
                moved = true;
            }
        }
        self.trim();
        moved
    }
}

/// Where the grains of one row go, given the row `below` it and the `deeper` rows below that.
#[inline]
fn choose(filled: Mask, below: Mask, deeper: &[Row], damp: usize, coins: Coins) -> Moves {
    let (down, standing) = (filled & !below, filled & below);
    let y = deeper.len() + 1;
    // A cell below is open if it is free and no grain is about to fall into it.
    let mut open = Mask::FULL & !(below | filled);
    if damp > 1 {
        let depths = y.checked_sub(damp).map(|lowest| deeper[lowest..].iter());
        open = depths.map_or(Mask::EMPTY, |rows| rows.fold(open, |open, row| open & !row.filled));
    }
    let (can_left, can_right) = (standing & open.rightward(), standing & open.leftward());
    if (can_left | can_right).is_empty() {
        return Moves { down, left: Mask::EMPTY, right: Mask::EMPTY };
    }
    let says_left = coins.row(y);
    let left = can_left & (says_left | !can_right);
    let right = can_right & !left;
    // No grain stands above a contested cell, so its coin is free to settle the contest.
    Moves {
        down,
        left: left & !(right.rightward() & !says_left).rightward(),
        right: right & !(left.leftward() & says_left).leftward(),
    }
}
