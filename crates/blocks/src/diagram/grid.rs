//! A page's cells, which the data gives as runs of changes from the page before.

use super::digits::{Digits, push_number};
use super::error::{Fault, ROWS};
use crate::{Piece, Shape, Stack, Tile};

pub const WIDTH: usize = 10;
/// The field's cells, and those of the garbage row beneath its floor.
pub const CELLS: usize = (ROWS + 1) * WIDTH;
/// In the order of fumen's numbers for them.
pub const TILES: [Tile; 9] = [
    Tile::Empty,
    Tile::Of(Piece::I),
    Tile::Of(Piece::L),
    Tile::Of(Piece::O),
    Tile::Of(Piece::Z),
    Tile::Of(Piece::T),
    Tile::Of(Piece::J),
    Tile::Of(Piece::S),
    Tile::Grey,
];
/// A change is stored with this added, so that it is never negative.
const UNCHANGED: usize = 8;
const EMPTY_ROW: [u8; WIDTH] = [0; WIDTH];

/// Indexes into [`TILES`]: the top row first, and the garbage row last.
#[derive(Default)]
pub struct Grid([[u8; WIDTH]; ROWS + 1]);

impl Grid {
    /// Returns `None` if the stack is too high.
    pub fn of(stack: &Stack) -> Option<Grid> {
        let mut grid = Grid::default();
        for (y, row) in stack.rows().iter().enumerate() {
            grid.0[(ROWS - 1).checked_sub(y)?] = row.map(number_of);
        }
        Some(grid)
    }

    pub fn stack(&self) -> Stack {
        let mut stack = Stack::default();
        for (y, row) in (0..).zip(self.0[..ROWS].iter().rev()) {
            (0..).zip(row).for_each(|(x, &cell)| stack.put((x, y), TILES[usize::from(cell)]));
        }
        stack
    }

    /// Applies a page's changes, and returns how many of the following pages have none.
    pub fn read_changes(&mut self, digits: &mut Digits) -> Result<usize, Fault> {
        let mut cells = self.0.as_flattened_mut();
        while !cells.is_empty() {
            let run = digits.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            if (change, length) == (UNCHANGED, CELLS) && cells.len() == CELLS {
                return digits.number(1);
            }
            for cell in cells.split_off_mut(..length).ok_or(Fault::Damaged)? {
                let changed = (usize::from(*cell) + change).checked_sub(UNCHANGED);
                *cell = changed.filter(|&it| it < TILES.len()).ok_or(Fault::Damaged)? as u8;
            }
        }
        Ok(0)
    }

    /// Writes the changes that lead from `before` to it.
    pub fn write_changes(&self, before: &Grid, data: &mut String) {
        let cells = self.0.as_flattened().iter().zip(before.0.as_flattened());
        let change = |(&now, &was): (&u8, &u8)| UNCHANGED + usize::from(now) - usize::from(was);
        for run in cells.map(change).collect::<Vec<_>>().chunk_by(usize::eq) {
            push_number(data, run[0] * CELLS + run.len() - 1, 2);
            if run.len() == CELLS && run[0] == UNCHANGED {
                push_number(data, 0, 1);
            }
        }
    }

    /// A piece may reach above the top row, where its cells are lost.
    pub fn place(&mut self, Shape { piece, cells }: Shape) {
        for (x, y) in cells.into_iter().filter(|&(_, y)| y < ROWS as i8) {
            self.0[ROWS - 1 - y as usize][x as usize] = number_of(Tile::Of(piece));
        }
    }

    pub fn clear_full_rows(&mut self) {
        for index in 0..ROWS {
            if !self.0[index].contains(&0) {
                self.0.copy_within(..index, 1);
                self.0[0] = EMPTY_ROW;
            }
        }
    }

    /// Pushes the garbage row in at the floor.
    pub fn rise(&mut self) {
        self.0.copy_within(1.., 0);
        self.0[ROWS] = EMPTY_ROW;
    }

    /// The garbage row stays as it is.
    pub fn mirror(&mut self) {
        self.0[..ROWS].iter_mut().for_each(|row| row.reverse());
    }
}

pub fn number_of(tile: Tile) -> u8 {
    TILES.iter().position(|&it| it == tile).unwrap_or_default() as u8
}
