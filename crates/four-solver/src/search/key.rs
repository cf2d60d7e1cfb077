//! One key for all positions that will play out alike.

use crate::Position;
use crate::bits::{self, Cells};

/// Describes what can still happen in a position, and forgets the rest.
///
/// Three kinds of line no longer matter: a blocked one, one through a cell where its owner wins
/// anyway, and one through a cell that the game cannot last long enough to reach. A token in no
/// other line is only filler, whoever played it. Each cell is then two bits:
///
/// | Mine | Theirs | Cell |
/// |---|---|---|
/// | 1 | 1 | Filler |
/// | 1 | 0 | My token, or my threat |
/// | 0 | 1 | Their token, or their threat |
/// | 0 | 0 | Empty |
///
/// Threats and tokens cannot be confused as long as no threat is playable, which holds wherever
/// there is a choice of moves: an empty cell lies between them.
#[inline(always)]
pub fn planes(position: &Position) -> (Cells, Cells) {
    let &Position { mine, theirs, my_threats, their_threats, .. } = position;
    let decisive =
        my_threats & (their_threats | my_threats << 1) | their_threats & their_threats << 1;
    let reachable = bits::BOARD ^ bits::above(decisive);
    let my_live = mine & bits::in_lines(reachable & !theirs & !my_threats);
    let their_live = theirs & bits::in_lines(reachable & !mine & !their_threats);

    let mine = position.filled() ^ their_live | my_threats & reachable;
    let theirs = position.filled() ^ my_live | their_threats & reachable;
    let mirrored = (bits::mirror(mine), bits::mirror(theirs));
    // Any order will do, and this one is a single signed comparison, which vectors have.
    let order = |(mine, theirs): (Cells, Cells)| (3 * mine + theirs) as i64;
    if order(mirrored) < order((mine, theirs)) { mirrored } else { (mine, theirs) }
}

/// Both planes, scrambled reversibly, so that equal keys are never a coincidence. Each half depends
/// on both planes, so that halves from two positions do not pass for a key.
#[derive(Clone, Copy)]
pub struct Key {
    pub hash: u64,
    pub rest: u64,
}

impl Key {
    pub const REST_BITS: u32 = 48;
    pub const REST_MASK: u64 = (1 << Key::REST_BITS) - 1;

    #[inline(always)]
    pub fn hashed((mine, theirs): (Cells, Cells)) -> Key {
        let rest = theirs & Key::REST_MASK;
        let first = mine | (theirs >> Key::REST_BITS) << 56;
        let mixed = first ^ rest.wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32);
        let hash = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Key { hash, rest: rest ^ hash & Key::REST_MASK }
    }
}
