//! Sets of cells as bits, a byte to a column, so that reversing the bytes mirrors the board.
//!
//! ```text
//! 5 13 21 29 37 45 53   even row
//! 4 12 20 28 36 44 52   odd row
//! 3 11 19 27 35 43 51   even row
//! 2 10 18 26 34 42 50   odd row
//! 1  9 17 25 33 41 49   even row
//! 0  8 16 24 32 40 48   odd row
//! ```
//!
//! They are bare integers, and nothing here branches, so that a loop over a position's moves
//! compiles to vector instructions.

pub type Cells = u64;

pub const FLOOR: Cells = 0x01_0101_0101_0101;
pub const BOARD: Cells = lowest_rows(6);
pub const ODD_ROWS: Cells = FLOOR * 0b01_0101;
pub const EVEN_ROWS: Cells = ODD_ROWS << 1;

/// The steps between neighbouring cells of a line.
pub const UP: u32 = 1;
pub const ACROSS: u32 = 8;
pub const FALLING: u32 = 7;
pub const RISING: u32 = 9;
pub const SIDEWAYS: [u32; 3] = [ACROSS, FALLING, RISING];
const DIRECTIONS: [u32; 4] = [UP, ACROSS, FALLING, RISING];

pub const fn lowest_rows(count: u32) -> Cells {
    FLOOR * ((1 << count) - 1)
}

pub const fn column(index: usize) -> Cells {
    BOARD & 0xff << (8 * index)
}

#[inline(always)]
pub const fn mirror(cells: Cells) -> Cells {
    cells.swap_bytes() >> 8
}

#[inline(always)]
pub const fn has_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The cell that a token would land in, for each open column.
#[inline(always)]
pub const fn playable(filled: Cells) -> Cells {
    (filled + FLOOR) & BOARD
}

/// Every cell that is higher in its column than one of `cells`.
#[inline(always)]
pub const fn above(cells: Cells) -> Cells {
    let capped = cells | FLOOR << 7;
    !(capped ^ (capped - FLOOR)) & BOARD
}

/// The first cell of each line of four that runs through `cells` by `step`.
#[inline(always)]
pub const fn line_starts(cells: Cells, step: u32) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Those of `cells` that are part of a line of four.
#[inline(always)]
pub fn in_lines(cells: Cells) -> Cells {
    let mut found = 0;
    for step in DIRECTIONS {
        let starts = line_starts(cells, step);
        let pairs = starts | starts << step;
        found |= pairs | pairs << (2 * step);
    }
    found
}

/// The cells, empty or not, that would complete a line of `tokens`.
#[inline(always)]
pub fn threats(tokens: Cells) -> Cells {
    let mut found = tokens << UP & tokens << (2 * UP) & tokens << (3 * UP);
    for step in SIDEWAYS {
        let two_before = tokens << step & tokens << (2 * step);
        let two_after = tokens >> step & tokens >> (2 * step);
        found |= two_before & (tokens << (3 * step) | tokens >> step);
        found |= two_after & (tokens >> (3 * step) | tokens << step);
    }
    found & BOARD
}
