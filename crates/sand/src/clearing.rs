use crate::mask::Mask;
use crate::{Colour, Field, Span};

const LEFT_WALL: u128 = 1;
const RIGHT_WALL: u128 = 1 << (Field::WIDTH - 1);

impl Field {
    /// Empties every row that is filled from wall to wall, and returns what was in them.
    pub fn clear_rows(&mut self) -> Vec<Span> {
        let mut spans = Vec::new();
        for y in 0..self.rows.len() {
            if self.rows[y].filled == Mask::FULL {
                self.take(y, Mask::FULL, &mut spans);
            }
        }
        self.trim();
        spans
    }

    /// Removes every region of one colour that touches both walls, and returns it. Grains that
    /// meet at a corner are connected.
    pub fn clear_bridges(&mut self) -> Vec<Span> {
        let mut spans = Vec::new();
        for colour in Colour::ALL {
            let spread =
                self.rows.iter().fold(Mask::EMPTY, |spread, row| spread | row.of_colour(colour));
            if spread != Mask::FULL {
                continue;
            }
            let grains: Vec<_> =
                self.rows.iter().map(|row| row.of_colour(colour).in_order()).collect();
            let bridges = connected(&connected(&grains, |_| LEFT_WALL), |_| RIGHT_WALL);
            for (y, bridge) in bridges.into_iter().enumerate().filter(|&(_, bits)| bits != 0) {
                self.take(y, Mask::from_order(bridge), &mut spans);
            }
        }
        self.trim();
        spans
    }

    fn take(&mut self, y: usize, grains: Mask, spans: &mut Vec<Span>) {
        for colour in Colour::ALL {
            let mut rest = (self.rows[y].of_colour(colour) & grains).in_order();
            while rest != 0 {
                let x = rest.trailing_zeros();
                let length = (rest >> x).trailing_ones();
                spans.push(Span { x: x as u8, y: y as u8, length: length as u8, colour });
                rest &= u128::MAX << (x + length);
            }
        }
        self.rows[y].remove(grains);
    }
}

/// Those of `grains` that are joined to the `seeds` of any row. Here column x is bit x.
pub(crate) fn connected(grains: &[u128], seeds: impl Fn(usize) -> u128) -> Vec<u128> {
    let mut region = vec![0; grains.len()];
    let mut growing = true;
    while std::mem::take(&mut growing) {
        for y in (0..grains.len()).chain((0..grains.len()).rev()) {
            let near = region[y.saturating_sub(1)] | region.get(y + 1).unwrap_or(&0);
            let fresh = (near | near << 1 | near >> 1 | seeds(y)) & grains[y] & !region[y];
            if fresh != 0 {
                region[y] |= whole_runs(fresh, grains[y]);
                growing = true;
            }
        }
    }
    region
}

/// Each run of `grains` that holds a seed, found by doubling the stride.
fn whole_runs(mut seeds: u128, grains: u128) -> u128 {
    let (mut rightward, mut leftward) = (grains, grains);
    for stride in [1, 2, 4, 8, 16, 32, 64] {
        seeds |= seeds << stride & rightward | seeds >> stride & leftward;
        rightward &= rightward << stride;
        leftward &= leftward >> stride;
    }
    seeds
}
