use crate::Grain;
use crate::mask::{COLUMNS, Mask};
use crate::row::Row;

/// The sand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    /// From the floor to the highest grain.
    pub(crate) rows: Vec<Row>,
    /// The last shade stands for grey.
    pub(crate) has_grey: bool,
}

impl Field {
    pub const WIDTH: usize = COLUMNS;
    /// The rows on screen. Sand can be higher for a moment, and is kept.
    pub const HEIGHT: usize = 160;

    /// The number of rows from the floor to the highest grain.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn grains(&self) -> u32 {
        self.rows.iter().map(|row| row.filled.count()).sum()
    }

    /// How many grains each column has, settled or on their way down.
    pub fn depths(&self) -> [i16; Field::WIDTH] {
        let mut depths = [0; Field::WIDTH];
        for row in &self.rows {
            let mut rest = row.filled.in_order();
            while rest != 0 {
                depths[rest.trailing_zeros() as usize] += 1;
                rest &= rest - 1;
            }
        }
        depths
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Grain> {
        self.rows.get(y).filter(|_| x < Field::WIDTH)?.get(x)
    }

    pub fn put(&mut self, x: usize, y: usize, grain: Grain) {
        assert!(x < Field::WIDTH, "column {x} is outside the field");
        if y >= self.rows.len() {
            self.rows.resize(y + 1, Row::default());
        }
        self.rows[y].put(x, grain);
    }

    /// Writes a byte for each cell, floor row first: 0 if it is empty, else 16 + 4 x shade + colour.
    /// A grey grain lacks the 16.
    pub fn paint(&self, cells: &mut [u8]) {
        cells.fill(0);
        for (row, cells) in self.rows.iter().zip(cells.chunks_exact_mut(Field::WIDTH)) {
            let grey = if self.has_grey { row.plane(2) & row.plane(3) } else { Mask::EMPTY };
            let planes =
                [row.plane(0), row.plane(1), row.plane(2), row.plane(3), row.filled & !grey];
            let planes = planes.map(|plane| plane.in_order().to_le_bytes());
            for (byte, cells) in cells.chunks_exact_mut(8).enumerate() {
                let eight =
                    planes.iter().rev().fold(0, |all, plane| all << 1 | spread(plane[byte]));
                cells.copy_from_slice(&eight.to_le_bytes());
            }
        }
    }

    pub(crate) fn filled(&self, y: usize) -> Mask {
        self.rows.get(y).map_or(Mask::EMPTY, |row| row.filled)
    }

    pub(crate) fn trim(&mut self) {
        while self.rows.pop_if(|row| row.filled.is_empty()).is_some() {}
    }
}

/// Moves bit n to the bottom of byte n.
fn spread(bits: u8) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 28) & 0x0000_000f_0000_000f;
    let bits = (bits | bits << 14) & 0x0003_0003_0003_0003;
    (bits | bits << 7) & 0x0101_0101_0101_0101
}
