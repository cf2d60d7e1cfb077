//! The automaton: one step moves each grain by at most one cell.
//!
//! Rows are taken from the floor up, so that a falling lump moves as one. Within a row, every grain
//! with a free cell below falls. Each of the others then slides down-left or down-right if that
//! column is free for `damp` cells down. A coin chooses where both sides are open, and chooses
//! between two grains that want one cell.

use plummet_replay::Rng;

use crate::Field;
use crate::field::{Mask, Row, WALL_TO_WALL};

/// A coin for each cell in one step. They are computed from the cell's place, not drawn in turn,
/// so rows in which nothing slides cost nothing.
#[derive(Clone, Copy, Debug)]
pub struct Coins(pub u64);

impl Coins {
    /// Whether the coin of this cell favours a move to the left.
    pub fn says_left(self, x: usize, y: usize) -> bool {
        self.row(y) >> x & 1 == 1
    }

    fn row(self, y: usize) -> Mask {
        let bits = Mask::from(Rng::new(self.0.wrapping_add(y as u64)).next_u64());
        bits | bits << 64
    }
}

impl Field {
    /// Takes one step, and says whether any grain moved.
    pub fn flow(&mut self, damp: usize, coins: Coins) -> bool {
        let mut moved = false;
        for y in 1..self.rows.len() {
            let (lower, upper) = self.rows.split_at_mut(y);
            let (filled, below) = (upper[0].filled, lower[y - 1].filled);
            let falling = filled & !below;
            let (left, right) = sliding(filled & below, below | falling, lower, damp, coins);
            if falling | left | right != 0 {
                pour(&mut upper[0], &mut lower[y - 1], falling, left, right);
                moved = true;
            }
        }
        self.trim();
        moved
    }
}

/// Which of the `standing` grains slide left and which right, given the cells `taken` in the row
/// below and all the rows beneath theirs.
#[inline]
fn sliding(standing: Mask, taken: Mask, lower: &[Row], damp: usize, coins: Coins) -> (Mask, Mask) {
    let y = lower.len();
    let mut open = (standing >> 1 | standing << 1) & !taken & WALL_TO_WALL;
    if open == 0 || y < damp {
        return (0, 0);
    }
    for row in &lower[y - damp.max(1)..y - 1] {
        open &= !row.filled;
    }
    let says_left = coins.row(y);
    let (can_left, can_right) = (standing & open << 1, standing & open >> 1);
    let left = can_left & (says_left | !can_right);
    let right = can_right & !left;
    // No grain stands above a contested cell, so its coin is free to settle the contest.
    let contested = left >> 1 & right << 1;
    (left & !((contested & !says_left) << 1), right & !((contested & says_left) >> 1))
}

#[inline]
fn pour(from: &mut Row, into: &mut Row, falling: Mask, left: Mask, right: Mask) {
    let landed = |plane: Mask| plane & falling | (plane & left) >> 1 | (plane & right) << 1;
    into.filled |= landed(from.filled);
    for (into, &from) in into.planes.iter_mut().zip(&from.planes) {
        *into |= landed(from);
    }
    from.remove(falling | left | right);
}
