use crate::{Colour, Grain};

/// One bit for each column of a row, with column 0 in bit 0.
pub(crate) type Mask = u128;

pub(crate) const WALL_TO_WALL: Mask = (1 << Field::WIDTH) - 1;

/// A row of grains, as bit planes. A plane has bits only where `filled` has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub filled: Mask,
    /// Plane n holds bit n of each [`Grain::bits`].
    pub planes: [Mask; 4],
}

impl Row {
    pub fn of_colour(&self, colour: Colour) -> Mask {
        let matching = |plane: usize| match colour as usize >> plane & 1 {
            1 => self.planes[plane],
            _ => !self.planes[plane],
        };
        self.filled & matching(0) & matching(1)
    }

    pub fn remove(&mut self, grains: Mask) {
        self.filled &= !grains;
        self.planes.iter_mut().for_each(|plane| *plane &= !grains);
    }

    fn bits_at(&self, x: usize) -> u8 {
        self.planes.iter().rev().fold(0, |bits, plane| bits << 1 | (plane >> x) as u8 & 1)
    }
}

/// The sand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    /// From the floor to the highest grain.
    pub(crate) rows: Vec<Row>,
}

impl Field {
    pub const WIDTH: usize = 80;
    /// The rows on screen. Sand can be higher for a moment, and is kept.
    pub const HEIGHT: usize = 160;

    /// The number of rows from the floor to the highest grain.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn grains(&self) -> u32 {
        self.rows.iter().map(|row| row.filled.count_ones()).sum()
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Grain> {
        let row = self.rows.get(y).filter(|row| row.filled >> x & 1 == 1)?;
        Some(Grain::from_bits(row.bits_at(x)))
    }

    pub fn put(&mut self, x: usize, y: usize, grain: Grain) {
        assert!(x < Field::WIDTH, "column {x} is outside the field");
        if y >= self.rows.len() {
            self.rows.resize(y + 1, Row::default());
        }
        let row = &mut self.rows[y];
        row.remove(1 << x);
        row.filled |= 1 << x;
        for (index, plane) in row.planes.iter_mut().enumerate() {
            *plane |= Mask::from(grain.bits() >> index & 1) << x;
        }
    }

    /// Writes a byte for each cell, floor row first: 0 if it is empty, else 16 + 4 x shade + colour.
    pub fn paint(&self, cells: &mut [u8]) {
        cells.fill(0);
        for (row, cells) in self.rows.iter().zip(cells.chunks_exact_mut(Field::WIDTH)) {
            let planes = [row.planes[0], row.planes[1], row.planes[2], row.planes[3], row.filled];
            let planes = planes.map(Mask::to_le_bytes);
            for (byte, cells) in cells.chunks_exact_mut(8).enumerate() {
                let eight =
                    planes.iter().rev().fold(0, |all, plane| all << 1 | spread(plane[byte]));
                cells.copy_from_slice(&eight.to_le_bytes());
            }
        }
    }

    pub(crate) fn filled(&self, y: usize) -> Mask {
        self.rows.get(y).map_or(0, |row| row.filled)
    }

    pub(crate) fn trim(&mut self) {
        while self.rows.pop_if(|row| row.filled == 0).is_some() {}
    }
}

/// Moves bit n to the bottom of byte n.
fn spread(bits: u8) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 28) & 0x0000_000f_0000_000f;
    let bits = (bits | bits << 14) & 0x0003_0003_0003_0003;
    (bits | bits << 7) & 0x0101_0101_0101_0101
}
