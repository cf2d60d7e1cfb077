//! A set of cells as one long integer, so that a move is a shift of every position at once.

use std::ops::{BitAnd, BitOr, Not};

use plummet_blocks::{Cell, Field};

const WIDTH: usize = Field::WIDTH as usize;

/// Cell (x, y) is bit 10 y + x. A low stack needs few words, and is searched in proportion faster.
///
/// ```text
/// y = 1   10 11 12 13 14 15 16 17 18 19
/// y = 0    0  1  2  3  4  5  6  7  8  9
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane<const WORDS: usize>([u64; WORDS]);

/// A plane made word by word. With `array::from_fn`, the search takes minutes to compile.
macro_rules! plane {
    (|$word:ident| $value:expr) => {
        plane!(WORDS, |$word| $value)
    };
    ($length:ident, |$word:ident| $value:expr) => {{
        let (mut words, mut $word) = ([0; $length], 0);
        while $word < $length {
            words[$word] = $value;
            $word += 1;
        }
        Plane(words)
    }};
}

/// Enough for the whole field and a ceiling above it.
pub(crate) type FullPlane = Plane<7>;

impl<const WORDS: usize> Plane<WORDS> {
    pub const ROWS: usize = WORDS * 64 / WIDTH;
    pub const EMPTY: Self = Plane([0; WORDS]);

    /// The first so many columns.
    const COLUMNS: [Self; WIDTH + 1] = {
        let (mut planes, mut bit) = ([Self::EMPTY; WIDTH + 1], 0);
        while bit < WORDS * 64 {
            let mut count = bit % WIDTH + 1;
            while count <= WIDTH {
                planes[count].0[bit / 64] |= 1 << (bit % 64);
                count += 1;
            }
            bit += 1;
        }
        planes
    };

    #[inline]
    pub fn cell((x, y): Cell) -> Self {
        let bit = y as usize * WIDTH + x as usize;
        plane!(|word| if word == bit / 64 { 1 << (bit % 64) } else { 0 })
    }

    /// The first `count` rows.
    #[inline]
    pub fn rows(count: usize) -> Self {
        plane!(|word| !u64::MAX.unbounded_shl((count * WIDTH).saturating_sub(word * 64) as u32))
    }

    #[inline]
    pub fn resized<const OTHER: usize>(self) -> Plane<OTHER> {
        plane!(OTHER, |word| self.word(word))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The number of rows up to the highest cell.
    #[inline]
    pub fn height(self) -> usize {
        let mut length = 0;
        for (index, word) in self.0.into_iter().enumerate() {
            length = if word == 0 { length } else { index * 64 + word.ilog2() as usize + 1 };
        }
        length.div_ceil(WIDTH)
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Cell)) {
        self.for_each_bit(|bit| visit(((bit % WIDTH) as i8, (bit / WIDTH) as i8)));
    }

    #[inline(always)]
    pub fn for_each_bit(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Every cell moved. Those that leave the plane are lost.
    #[inline(always)]
    pub fn moved(self, (dx, dy): Cell) -> Self {
        let staying = match dx {
            0.. => Self::COLUMNS[WIDTH - dx as usize],
            _ => !Self::COLUMNS[-dx as usize],
        };
        (self & staying).shifted(isize::from(dy) * WIDTH as isize + isize::from(dx))
    }

    /// The cells from which a step of (dx, dy) ends in this set, or in a wall or the floor.
    #[inline(always)]
    pub fn obstructing(self, (dx, dy): Cell) -> Self {
        let wall = match dx {
            0.. => !Self::COLUMNS[WIDTH - dx as usize],
            _ => Self::COLUMNS[-dx as usize],
        };
        let floor = Self::rows((-dy).max(0) as usize);
        self.shifted(-isize::from(dy) * WIDTH as isize - isize::from(dx)) | wall | floor
    }

    /// These cells and all beneath them.
    #[inline(always)]
    pub fn shadow(self) -> Self {
        let mut shadow = self | self.moved((0, -1));
        shadow = shadow | shadow.moved((0, -2));
        shadow = shadow | shadow.moved((0, -4));
        shadow = shadow | shadow.moved((0, -8));
        shadow = shadow | shadow.moved((0, -16));
        shadow | shadow.moved((0, -32))
    }

    /// The plane with a shape added, whose cells are counted from `bit`.
    #[inline]
    pub fn with(self, shape: Plane<1>, bit: usize) -> Self {
        let shape = u128::from(shape.0[0]) << (bit % 64);
        self | plane!(|word| match word.wrapping_sub(bit / 64) {
            0 => shape as u64,
            1 => (shape >> 64) as u64,
            _ => 0,
        })
    }

    #[inline]
    pub fn without_full_rows(mut self) -> Self {
        loop {
            let two = self & self.shifted(-1);
            let four = two & two.shifted(-2);
            let full = four & four.shifted(-4) & two.shifted(-8) & Self::COLUMNS[1];
            if full.is_empty() {
                return self;
            }
            let beneath = Self::rows(full.height() - 1);
            self = self & beneath | self.moved((0, -1)) & !beneath;
        }
    }

    #[inline(always)]
    fn shifted(self, bits: isize) -> Self {
        if WORDS > 3 { self.shifted_outlined(bits) } else { self.shifted_inlined(bits) }
    }

    /// Tall stacks are rare, so their shifts are not inlined, which keeps the code small.
    #[inline(never)]
    fn shifted_outlined(self, bits: isize) -> Self {
        self.shifted_inlined(bits)
    }

    #[inline(always)]
    fn shifted_inlined(self, bits: isize) -> Self {
        let (words, bits) = ((bits >> 6) as usize, bits & 63);
        plane!(|word| {
            let source = word.wrapping_sub(words);
            self.word(source) << bits | self.word(source.wrapping_sub(1)) >> 1 >> (63 - bits)
        })
    }

    #[inline]
    fn word(self, index: usize) -> u64 {
        if index < WORDS { self.0[index] } else { 0 }
    }
}

impl From<u128> for Plane<2> {
    #[inline]
    fn from(bits: u128) -> Plane<2> {
        Plane([bits as u64, (bits >> 64) as u64])
    }
}

impl From<Plane<2>> for u128 {
    #[inline]
    fn from(Plane([low, high]): Plane<2>) -> u128 {
        u128::from(high) << 64 | u128::from(low)
    }
}

impl From<&Field> for FullPlane {
    #[inline]
    fn from(field: &Field) -> FullPlane {
        let mut plane = FullPlane::EMPTY;
        for y in 0..field.height() as usize {
            let row =
                field.columns().iter().rev().fold(0, |row, column| row << 1 | column >> y & 1);
            let (word, spread) = (y * WIDTH / 64, u128::from(row) << (y * WIDTH % 64));
            plane.0[word] |= spread as u64;
            plane.0[(word + 1).min(6)] |= (spread >> 64) as u64;
        }
        plane
    }
}

impl<const WORDS: usize> BitAnd for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        plane!(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        plane!(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> Not for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        plane!(|word| !self.0[word])
    }
}
