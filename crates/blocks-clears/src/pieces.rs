//! The pieces that are left to place, packed into one integer.

use plummet_blocks::Piece;

/// What a search may do with hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// It is empty at first. A piece that is already held goes at the head of the queue.
    Free,
    /// As `Free`, but the piece in play came out of hold, so the queue's second piece is placed
    /// first.
    Spent,
    Off,
}

/// Three bits a piece, the first in the lowest, and zero after the last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pieces(u64);

impl Pieces {
    pub const LONGEST: usize = 21;

    /// Keeps only those that could be used in placing `needed`.
    pub fn new(queue: &[Piece], needed: usize, hold: Hold) -> Pieces {
        let usable = queue.iter().take(needed + usize::from(hold != Hold::Off));
        Pieces(usable.rfold(0, |bits, &piece| bits << 3 | (piece as u64 + 1)))
    }

    /// Each piece that can be placed next, with those that it leaves. With hold, the choice is
    /// always between the first two: one is in play and the other held.
    #[inline(always)]
    pub fn choices(self, hold: Hold) -> impl Iterator<Item = (Piece, Pieces)> {
        let (first, second) = (self.0 & 7, self.0 >> 3 & 7);
        let may_take_first = hold != Hold::Spent || first == second;
        let may_take_second = hold != Hold::Off && first != second;
        let choices = [
            (first * u64::from(may_take_first), Pieces(self.0 >> 3)),
            (second * u64::from(may_take_second), Pieces(self.0 >> 6 << 3 | first)),
        ];
        let piece = |number: u64| Piece::ALL.get((number as usize).wrapping_sub(1)).copied();
        choices.into_iter().filter_map(move |(number, rest)| Some((piece(number)?, rest)))
    }

    #[inline(always)]
    pub fn count_of(self, piece: Piece) -> u32 {
        const LOWEST_BITS: u64 = 0o111_111_111_111_111_111_111;
        let differing = self.0 ^ (LOWEST_BITS * (piece as u64 + 1));
        (!(differing | differing >> 1 | differing >> 2) & LOWEST_BITS).count_ones()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(3)
    }
}

impl Hold {
    /// What it is once a piece has been placed.
    pub(crate) fn after_a_piece(self) -> Hold {
        if self == Hold::Off { Hold::Off } else { Hold::Free }
    }
}
