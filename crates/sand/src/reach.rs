//! How near each colour is to joining the walls.

use crate::clearing::connected;
use crate::{Colour, Field};

/// The columns that a colour's uncovered regions span, with column x in bit x. A region that is
/// buried whole is left out, since no piece can add to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The widest one's.
    pub widest: u128,
    pub all: u128,
}

/// A few stray grains are of no help, and there can be dozens of such regions.
const NARROWEST: u32 = 4;

impl Field {
    pub fn reach(&self, colour: Colour) -> Reach {
        let grains: Vec<_> = self.rows.iter().map(|row| row.of_colour(colour).in_order()).collect();
        let mut covered = 0;
        let mut on_top: Vec<_> = (0..grains.len())
            .rev()
            .map(|y| {
                let uncovered = grains[y] & !covered;
                covered |= self.rows[y].filled.in_order();
                uncovered
            })
            .collect();
        on_top.reverse();

        let mut reach = Reach::default();
        while let Some(row) = on_top.iter().position(|&bits| bits != 0) {
            let seed = 1 << on_top[row].trailing_zeros();
            let region = connected(&grains, |y| if y == row { seed } else { 0 });
            on_top.iter_mut().zip(&region).for_each(|(rest, joined)| *rest &= !joined);
            let columns = region.into_iter().fold(0, |all, row| all | row);
            if columns.count_ones() >= NARROWEST {
                reach.all |= columns;
                reach.widest = std::cmp::max_by_key(reach.widest, columns, |it| it.count_ones());
            }
        }
        reach
    }
}
