//! The bot's search. It simulates each way of dropping a piece, and then the next piece, on a
//! height map of the pile, and prefers the way that leaves least above the full rows.

use plummet_blocks::{Orientation, Piece};
use serde::{Deserialize, Serialize};

use crate::{Block, Colour, Field, Solid};

/// Grains between the places tried.
const STRIDE: usize = 4;
/// How many of the best first drops are followed by the next piece.
const LOOKAHEAD_WIDTH: usize = 6;

type Profile = [i16; Field::WIDTH];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct Outlook {
    /// The grains in each column.
    pub depths: Vec<i16>,
    pub damp: i16,
    pub piece: Piece,
    pub next: Piece,
}

/// How to turn a piece, and where to put its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub orientation: Orientation,
    pub x: i16,
    /// The piece's blocks where they would touch down.
    pub blocks: [Block; 4],
}

impl Outlook {
    /// Every plan for the piece in play, best first.
    pub fn plans(&self, looks_ahead: bool) -> Vec<Plan> {
        let mut pile = [0; Field::WIDTH];
        pile.iter_mut().zip(&self.depths).for_each(|(depth, &given)| *depth = given);
        settle(&mut pile, self.damp);
        let mut drops: Vec<_> = self.drops(self.piece, &pile).collect();
        drops.sort_by_cached_key(|(_, after)| roughness(after));
        if looks_ahead {
            drops[..LOOKAHEAD_WIDTH].sort_by_cached_key(|(_, after)| {
                let next = self.drops(self.next, after).map(|(_, last)| roughness(&last)).min();
                // The first drop's own clears count too, since they keep a combo going.
                next.unwrap_or(0) + roughness(after) / 2
            });
        }
        drops.into_iter().map(|(plan, _)| plan).collect()
    }

    fn drops(&self, piece: Piece, pile: &Profile) -> impl Iterator<Item = (Plan, Profile)> {
        let turns = if piece == Piece::O { 1 } else { 4 };
        Orientation::ALL.into_iter().take(turns).flat_map(move |orientation| {
            let solid = Solid::new(piece, Colour::Pink, 0).facing(orientation);
            let reach = solid.half_size().0;
            (reach..=Field::WIDTH as i16 - reach).step_by(STRIDE).map(move |x| {
                let blocks = solid.moved(x - solid.centre().0, 0).blocks();
                let mut after = *pile;
                for x in blocks.into_iter().flat_map(columns) {
                    (0..Solid::BLOCK).for_each(|_| pour(&mut after, x, self.damp));
                }
                (Plan { orientation, x, blocks: landed(blocks, pile) }, after)
            })
        })
    }
}

fn columns((left, _): Block) -> std::ops::Range<usize> {
    left as usize..(left + Solid::BLOCK) as usize
}

fn landed(blocks: [Block; 4], pile: &Profile) -> [Block; 4] {
    let lifts = blocks.into_iter().flat_map(|block| columns(block).map(move |x| pile[x] - block.1));
    let lift = lifts.max().unwrap_or(0);
    blocks.map(|(x, y)| (x, y + lift))
}

/// Adds one grain, which runs downhill for as long as the slope is too steep to hold it.
fn pour(pile: &mut Profile, mut x: usize, damp: i16) {
    loop {
        let (left, right) = (x.saturating_sub(1), (x + 1).min(Field::WIDTH - 1));
        let lower = if pile[left] < pile[right] { left } else { right };
        if pile[x] - pile[lower] < damp.max(1) {
            pile[x] += 1;
            return;
        }
        x = lower;
    }
}

/// Lets sand that is still on the move come to rest.
fn settle(pile: &mut Profile, damp: i16) {
    while let Some(x) = (1..Field::WIDTH).find(|&x| (pile[x] - pile[x - 1]).abs() > damp.max(1)) {
        let higher = if pile[x] > pile[x - 1] { x } else { x - 1 };
        pile[higher] -= 1;
        pour(pile, higher, damp);
    }
}

/// Grows with all that stands above the full rows, and fastest with peaks.
fn roughness(pile: &Profile) -> i64 {
    let floor = pile.iter().copied().min().unwrap_or(0);
    pile.iter().map(|&depth| i64::from(depth - floor).pow(2)).sum()
}
