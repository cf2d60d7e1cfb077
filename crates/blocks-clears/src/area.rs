//! The empty cells of the rows that are to be cleared, and what can be told of them at a glance.

use plummet_blocks::{Field, Piece, Pose};
use plummet_blocks_bot::low;

use crate::pieces::Pieces;

const ROW: u128 = 0x3ff;
/// The leftmost cell of every row.
const COLUMN: u128 = ((1 << (10 * low::ROWS)) - 1) / ROW;
const EVEN_COLUMNS: u128 = COLUMN * 0b01_0101_0101;
const LAST_COLUMN: u128 = COLUMN << 9;

/// Cell (x, y) is bit 10 y + x. A row leaves it once it is full, so every row has an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Area(u128);

/// A placement, in as little room as possible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    piece: Piece,
    orientation: u8,
    place: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowsError {
    #[error("a perfect clear can have from 1 to {} rows", low::ROWS)]
    OutOfRange,
    #[error("the stack is {height} rows high, so a clear of {rows} would leave blocks behind")]
    BelowStack { rows: usize, height: usize },
    #[error("those rows have {cells} empty cells, and each piece fills four; try one row more")]
    OffByARow { cells: u32 },
    #[error("the field has an odd number of blocks, so no number of rows can be cleared exactly")]
    OddBlocks,
    #[error("those rows are already full")]
    Full,
    #[error("those rows need {0} pieces, and the search places at most {max}", max = Area::MOST_PIECES)]
    TooManyPieces(u32),
}

impl Move {
    pub fn pose(self) -> Pose {
        low::pose_at(self.piece, self.orientation.into(), self.place.into())
    }
}

impl Area {
    pub const MOST_PIECES: u32 = Pieces::LONGEST as u32 - 1;

    /// Rows of the field that are already full count among the `rows`.
    pub fn new(field: &Field, rows: usize) -> Result<Area, RowsError> {
        let height = field.height() as usize;
        if !(1..=low::ROWS).contains(&rows) {
            return Err(RowsError::OutOfRange);
        } else if height > rows {
            return Err(RowsError::BelowStack { rows, height });
        }
        let mut field = *field;
        let rows = rows - field.clear_full_rows() as usize;
        let area = Area(!low::bits_of(&field) & ((1 << (10 * rows)) - 1));
        match area.0.count_ones() {
            0 => Err(RowsError::Full),
            cells if cells % 2 == 1 => Err(RowsError::OddBlocks),
            cells if cells % 4 == 2 => Err(RowsError::OffByARow { cells }),
            cells if cells / 4 > Area::MOST_PIECES => Err(RowsError::TooManyPieces(cells / 4)),
            _ => Ok(area),
        }
    }

    #[inline(always)]
    pub fn pieces_needed(self) -> u32 {
        self.0.count_ones() / 4
    }

    #[inline(always)]
    pub fn rows(self) -> u32 {
        (u128::BITS - self.0.leading_zeros()).div_ceil(10)
    }

    #[inline(always)]
    pub fn is_filled(self) -> bool {
        self.0 == 0
    }

    /// Calls `visit` with each placement of the piece inside the area, and what it leaves.
    #[inline(always)]
    pub fn for_each_move(self, piece: Piece, mut visit: impl FnMut(Move, Area)) {
        let places = low::resting_places(self.all_cells() & !self.0, piece);
        for (orientation, &shape) in (0..).zip(&low::SHAPES[piece as usize]) {
            let Some(top) = shape.checked_ilog2() else { break };
            let mut places = places[usize::from(orientation)] & self.all_cells() >> (top / 10 * 10);
            while places != 0 {
                let place = places.trailing_zeros() as u8;
                places &= places - 1;
                let left = Area(self.0 & !(u128::from(shape) << place));
                visit(Move { piece, orientation, place }, left.without_full_rows());
            }
        }
    }

    /// False only if some of `pieces` certainly cannot fill it. Rows that go bring others together,
    /// so these tests are all about columns, which stay as they are.
    #[inline(always)]
    pub fn may_be_filled_by(self, pieces: Pieces) -> bool {
        self.has_balanced_columns(pieces) && self.has_whole_parts(pieces)
    }

    /// A J or L always covers two more cells in even columns than in odd ones, or two fewer. A T
    /// may, and an I may differ by four. The other pieces never differ.
    #[inline(always)]
    fn has_balanced_columns(self, pieces: Pieces) -> bool {
        let needed = self.pieces_needed();
        let imbalance = (self.0 & EVEN_COLUMNS).count_ones().abs_diff(2 * needed);
        let (t, i) = (pieces.count_of(Piece::T), pieces.count_of(Piece::I));
        let j_and_l = pieces.count_of(Piece::J) + pieces.count_of(Piece::L);
        let may_leave_one = pieces.len() > needed && j_and_l > 0;
        imbalance <= j_and_l + t + 2 * i && (t > 0 || may_leave_one || imbalance % 2 == j_and_l % 2)
    }

    /// No piece can span two columns that have no empty cells side by side. Each part between such
    /// walls must therefore take whole pieces, and a part one column wide takes only I pieces.
    #[inline(always)]
    fn has_whole_parts(self, pieces: Pieces) -> bool {
        let joined = columns_of(self.0 & self.0 >> 1 & !LAST_COLUMN);
        let used = columns_of(self.0);
        let lone = used & !joined & !(joined << 1);
        if lone != 0 && (self.0 & (COLUMN * lone)).count_ones() > 4 * pieces.count_of(Piece::I) {
            return false;
        }
        let mut walls = used & !joined;
        // The last part is whole if the others are.
        while walls & walls.wrapping_sub(1) != 0 {
            let left_of_wall = walls ^ (walls - 1);
            if !(self.0 & (COLUMN * left_of_wall)).count_ones().is_multiple_of(4) {
                return false;
            }
            walls &= walls - 1;
        }
        true
    }

    /// A guess at how hard it is to fill, from its edges and covered cells. Lower is easier.
    #[inline(always)]
    pub fn roughness(self) -> u32 {
        let (empty, filled) = (self.0, self.all_cells() & !self.0);
        let beside = (empty & empty >> 1 & !LAST_COLUMN).count_ones();
        let above = (empty & empty >> 10).count_ones();
        let covered = (empty & filled >> 10).count_ones();
        let shut_in = empty & !(empty >> 1 & !LAST_COLUMN) & !(empty << 1 & !COLUMN);
        let buried = (shut_in & (filled >> 10 | filled >> 20)).count_ones();
        1_000 + 4 * covered + 6 * buried + shut_in.count_ones() - 3 * beside - 2 * above
    }

    /// Every cell of its rows, empty or not.
    #[inline(always)]
    fn all_cells(self) -> u128 {
        (1 << (10 * self.rows())) - 1
    }

    #[inline(always)]
    fn without_full_rows(mut self) -> Area {
        loop {
            // Adding carries into a row's last cell if any of its other cells is empty.
            let is_open =
                (((self.0 & !LAST_COLUMN) + (LAST_COLUMN - COLUMN)) | self.0) & LAST_COLUMN;
            let lowest_full = !is_open & LAST_COLUMN & (is_open | !LAST_COLUMN).wrapping_add(1);
            let below = (lowest_full >> 9).wrapping_sub(1);
            if self.0 & !below == 0 {
                return self;
            }
            self.0 = self.0 & below | self.0 >> 10 & !below;
        }
    }
}

/// A bit for each column that has any of the cells.
#[inline(always)]
fn columns_of(cells: u128) -> u128 {
    let mut rows = (cells | cells >> 60) as u64 & ((1 << 60) - 1);
    rows |= rows >> 30;
    u128::from(rows | rows >> 10 | rows >> 20) & ROW
}
