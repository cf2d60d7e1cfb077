use std::ops::{BitAnd, BitOr, Not};

pub(crate) const COLUMNS: usize = 80;
const HALF: u64 = (1 << (COLUMNS / 2)) - 1;

/// One bit for each column of a row.
///
/// A row is wider than a word. With the even columns in one word and the odd in another, a move
/// sideways is a swap and one shift, with nothing to carry between words.
///
/// ```text
/// column  0 1 2 3 4 5 ...
/// even    0 . 1 . 2 .
/// odd     . 0 . 1 . 2
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mask {
    pub even: u64,
    pub odd: u64,
}

impl Mask {
    pub const EMPTY: Mask = Mask { even: 0, odd: 0 };
    pub const FULL: Mask = Mask { even: HALF, odd: HALF };

    pub fn column(x: usize) -> Mask {
        let bit = 1 << (x / 2);
        if x.is_multiple_of(2) { Mask { even: bit, odd: 0 } } else { Mask { even: 0, odd: bit } }
    }

    pub fn has(self, x: usize) -> bool {
        !(self & Mask::column(x)).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.even | self.odd == 0
    }

    pub fn count(self) -> u32 {
        self.even.count_ones() + self.odd.count_ones()
    }

    #[inline]
    pub fn leftward(self) -> Mask {
        Mask { even: self.odd, odd: self.even >> 1 }
    }

    /// The last column goes past the wall, where it stays until masked off.
    #[inline]
    pub fn rightward(self) -> Mask {
        Mask { even: self.odd << 1, odd: self.even }
    }

    /// As one integer, with column x in bit x.
    pub fn in_order(self) -> u128 {
        let weave = |shift: u32| spaced(self.even >> shift) | spaced(self.odd >> shift) << 1;
        u128::from(weave(0)) | u128::from(weave(32)) << 64
    }

    pub fn from_order(bits: u128) -> Mask {
        let half = |bits: u128| packed(bits as u64) | packed((bits >> 64) as u64) << 32;
        Mask { even: half(bits), odd: half(bits >> 1) }
    }
}

/// Runs of 1, 2, 4, 8, 16 and 32 bits, with gaps as long.
const STRIPES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Moves each of the low 32 bits from n to 2n.
fn spaced(bits: u64) -> u64 {
    (0..5).rev().fold(bits & STRIPES[5], |bits, step| (bits | bits << (1 << step)) & STRIPES[step])
}

/// Moves bit 2n to n.
fn packed(bits: u64) -> u64 {
    (0..5).fold(bits & STRIPES[0], |bits, step| (bits | bits >> (1 << step)) & STRIPES[step + 1])
}

impl BitAnd for Mask {
    type Output = Mask;

    #[inline]
    fn bitand(self, other: Mask) -> Mask {
        Mask { even: self.even & other.even, odd: self.odd & other.odd }
    }
}

impl BitOr for Mask {
    type Output = Mask;

    #[inline]
    fn bitor(self, other: Mask) -> Mask {
        Mask { even: self.even | other.even, odd: self.odd | other.odd }
    }
}

impl Not for Mask {
    type Output = Mask;

    #[inline]
    fn not(self) -> Mask {
        Mask { even: !self.even, odd: !self.odd }
    }
}
