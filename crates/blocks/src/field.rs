use crate::Cell;

/// Which cells are filled: one integer for each column, with the floor row in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    columns: [u64; Field::WIDTH as usize],
}

impl Field {
    pub const WIDTH: i8 = 10;
    pub const HEIGHT: i8 = 40;

    pub const fn columns(&self) -> &[u64; Field::WIDTH as usize] {
        &self.columns
    }

    /// Everything outside the field counts as filled.
    #[inline]
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        !(0..Field::WIDTH).contains(&x)
            || !(0..Field::HEIGHT).contains(&y)
            || self.columns[x as usize] >> y & 1 == 1
    }

    #[inline]
    pub fn fill(&mut self, (x, y): Cell) {
        self.columns[x as usize] |= 1 << y;
    }

    pub fn erase(&mut self, (x, y): Cell) {
        self.columns[x as usize] &= !(1 << y);
    }

    /// Pushes in rows at the floor that are full but for `hole`. Does nothing, and returns false,
    /// if that would push a block out of the field.
    pub fn raise(&mut self, rows: u8, hole: i8) -> bool {
        let has_room = i16::from(self.height()) + i16::from(rows) <= Field::HEIGHT.into();
        for (x, column) in (0..).zip(&mut self.columns).filter(|_| has_room) {
            *column = *column << rows | if x == hole { 0 } else { (1 << rows) - 1 };
        }
        has_room
    }

    /// The number of rows from the floor to the highest filled cell.
    #[inline]
    pub fn height(&self) -> i8 {
        let any = self.columns.iter().fold(0, |any, column| any | column);
        (u64::BITS - any.leading_zeros()) as i8
    }

    /// One bit for each full row.
    #[inline]
    pub fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |full, column| full & column)
    }

    /// Removes the full rows, lowers those above, and returns how many were removed.
    #[inline]
    pub fn clear_full_rows(&mut self) -> u32 {
        let mut full = self.full_rows();
        let count = full.count_ones();
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        count
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("line {line} has {found} cells, and a row has {}", Field::WIDTH)]
    Width { line: usize, found: usize },
    #[error("line {line} has {found:?}; write `.` for an empty cell and `#` for a filled one")]
    Symbol { line: usize, found: char },
    #[error("the field has more than {} rows", Field::HEIGHT)]
    Height,
}
