//! Places on the surface that a T could spin into, recognised by their shape.
//!
//! ```text
//!           #..
//!           ...
//!   #..     T##
//!   TTT     TT#
//!   #T#     T##
//! roofed  twisted
//! ```

use crate::columns::{Columns, Heights, holed_columns};

#[derive(Clone, Copy)]
pub(crate) struct Slot {
    /// The leftmost of the three columns around the T's middle, and its cells in each.
    left: usize,
    cells: [u32; 3],
    full_rows: u32,
}

impl Slot {
    /// The slot that would clear most rows.
    #[inline(always)]
    pub fn best(columns: &Columns, heights: &Heights) -> Option<Slot> {
        let mut holed = holed_columns(columns);
        let mut best: Option<Slot> = None;
        let mut consider = |left: usize, cells: [u32; 3]| {
            let filled = |x: usize| columns[x] | cells.get(x.wrapping_sub(left)).unwrap_or(&0);
            let full_rows = (0..columns.len()).fold(u32::MAX, |full, x| full & filled(x));
            let slot = Slot { left, cells, full_rows };
            best = best.filter(|best| best.rows() >= slot.rows()).or(Some(slot));
        };
        while holed != 0 {
            // `near` has the roof, and `far` is the side from which the T comes.
            let near = holed.trailing_zeros() as usize;
            holed &= holed - 1;
            for far in [near.wrapping_sub(2), near + 2] {
                let Some(y) = heights.get(far).filter(|&&it| it > 0).map(|it| it - 1) else {
                    continue;
                };
                let (left, middle) = (near.min(far), (near + far) / 2);
                if heights[middle] <= y && columns[near] >> y & 0b111 == 0b101 {
                    consider(left, [0b10 << y, 0b11 << y, 0b10 << y]);
                } else if let Some([back, nub]) = twisted(columns, heights, near, middle, far) {
                    consider(left, if near < far { [back, nub, 0] } else { [0, nub, back] });
                }
            }
        }
        best
    }

    #[inline(always)]
    pub fn rows(self) -> usize {
        (self.full_rows.count_ones() as usize).min(3)
    }

    #[inline(always)]
    pub fn play(self, columns: &mut Columns) {
        columns[self.left..]
            .iter_mut()
            .zip(self.cells)
            .for_each(|(column, cells)| *column |= cells);
        let mut full = self.full_rows;
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            columns.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
            full &= below;
        }
    }
}

/// The T's cells in `near` and `middle`, if it can slide under a roof and be kicked two rows down.
#[inline(always)]
fn twisted(
    columns: &Columns,
    heights: &Heights,
    near: usize,
    middle: usize,
    far: usize,
) -> Option<[u32; 2]> {
    let y = u32::try_from(heights[middle] - 3).ok()?;
    let behind = columns.get((2 * near).wrapping_sub(middle)).copied().unwrap_or(u32::MAX);
    let is_slot = heights[far] <= heights[middle]
        && columns[near] >> y & 0b11111 == 0b10000
        && columns[middle] >> y & 0b111 == 0b101
        && behind >> y & 0b101 != 0;
    is_slot.then_some([0b111 << y, 0b10 << y])
}
