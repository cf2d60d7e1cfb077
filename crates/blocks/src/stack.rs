use std::fmt;
use std::str::FromStr;

use plummet_replay::Rng;

use crate::{Cell, Field, FieldError, Piece};

const WIDTH: usize = Field::WIDTH as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Empty,
    Grey,
    Of(Piece),
}

impl Tile {
    pub fn letter(self) -> char {
        match self {
            Tile::Empty => '.',
            Tile::Grey => 'X',
            Tile::Of(piece) => piece.letter(),
        }
    }

    fn from_letter(letter: char) -> Option<Tile> {
        match letter {
            '.' | '_' => Some(Tile::Empty),
            '#' | 'X' | 'x' => Some(Tile::Grey),
            _ => Piece::from_letter(letter).map(Tile::Of),
        }
    }
}

/// The settled blocks, with their colours.
///
/// As text it is drawn top row first: `.` is empty, `X` or `#` grey, and a piece's letter its colour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    field: Field,
    /// From the floor to the highest row that holds anything.
    rows: Vec<[Tile; WIDTH]>,
}

impl Stack {
    /// Grey rows with one hole each, never directly above the hole beneath.
    pub fn messy_garbage(rows: u8, rng: &mut Rng) -> Stack {
        let mut stack = Stack::default();
        let mut hole = rng.below(WIDTH);
        for y in 0..rows {
            hole = (hole + 1 + rng.below(WIDTH - 1)) % WIDTH;
            for x in (0..WIDTH).filter(|&x| x != hole) {
                stack.put((x as i8, y as i8), Tile::Grey);
            }
        }
        stack
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rows from the floor to the highest that holds anything.
    pub fn rows(&self) -> &[[Tile; WIDTH]] {
        &self.rows
    }

    pub(crate) fn put(&mut self, (x, y): Cell, tile: Tile) {
        if tile == Tile::Empty {
            return;
        }
        self.field.fill((x, y));
        self.rows.resize(self.field.height() as usize, [Tile::Empty; WIDTH]);
        self.rows[y as usize][x as usize] = tile;
    }

    pub(crate) fn erase(&mut self, (x, y): Cell) {
        if let Some(row) = self.rows.get_mut(y as usize) {
            row[x as usize] = Tile::Empty;
            self.field.erase((x, y));
            self.rows.truncate(self.field.height() as usize);
        }
    }

    /// Left and right swapped, with each block in the colour of its piece's mirror image.
    pub fn mirrored(&self) -> Stack {
        let mut mirrored = Stack::default();
        for (y, row) in (0..).zip(&self.rows) {
            for (x, &tile) in (0..).zip(row.iter().rev()) {
                let tile = if let Tile::Of(it) = tile { Tile::Of(it.mirrored()) } else { tile };
                mirrored.put((x, y), tile);
            }
        }
        mirrored
    }

    /// Pushes in a row of garbage whose hole is not directly under a gap in the lowest row.
    pub(crate) fn raise_messy(&mut self, rng: &mut Rng) -> bool {
        let above = (0..WIDTH).find(|&x| !self.field.is_filled((x as i8, 0))).unwrap_or(0);
        self.raise(1, ((above + 1 + rng.below(WIDTH - 1)) % WIDTH) as i8)
    }

    /// Pushes garbage in at the floor, unless that would push a block out of the field.
    pub(crate) fn raise(&mut self, rows: u8, hole: i8) -> bool {
        let mut row = [Tile::Grey; WIDTH];
        row[hole as usize] = Tile::Empty;
        let has_room = self.field.raise(rows, hole);
        for _ in 0..if has_room { rows } else { 0 } {
            self.rows.insert(0, row);
        }
        has_room
    }

    /// The heights of the full rows, lowest first.
    pub(crate) fn full_rows(&self) -> Vec<u8> {
        let full = self.field.full_rows();
        (0..Field::HEIGHT as u8).filter(|y| full >> y & 1 == 1).collect()
    }

    pub(crate) fn clear_full_rows(&mut self) {
        self.field.clear_full_rows();
        self.rows.retain(|row| row.contains(&Tile::Empty));
        self.rows.truncate(self.field.height() as usize);
    }

    /// How many rows have a grey block.
    pub fn grey_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Tile::Grey)).count() as u32
    }

    /// One row as ten letters.
    pub(crate) fn row_text(&self, y: usize) -> String {
        self.rows[y].iter().map(|tile| tile.letter()).collect()
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..self.rows.len()).rev().try_for_each(|y| writeln!(out, "{}", self.row_text(y)))
    }
}

/// Blank lines, spaces and a byte-order mark are ignored.
impl FromStr for Stack {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Stack, FieldError> {
        let mut rows = Vec::new();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (line, letters) in (1..).zip(text.split(['\n', '\r'])) {
            let row = letters
                .chars()
                .filter(|letter| !letter.is_whitespace())
                .map(|found| Tile::from_letter(found).ok_or(FieldError::Symbol { line, found }))
                .collect::<Result<Vec<_>, _>>()?;
            match row.len() {
                0 => {}
                WIDTH if rows.len() == Field::HEIGHT as usize => return Err(FieldError::Height),
                WIDTH => rows.push(row),
                found => return Err(FieldError::Width { line, found }),
            }
        }
        let mut stack = Stack::default();
        for (y, row) in (0..).zip(rows.into_iter().rev()) {
            (0..).zip(row).for_each(|(x, tile)| stack.put((x, y), tile));
        }
        Ok(stack)
    }
}

/// Reads a field drawn as text; see [`Stack`].
impl FromStr for Field {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Field, FieldError> {
        Ok(*text.parse::<Stack>()?.field())
    }
}
