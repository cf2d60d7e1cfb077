use std::fmt;
use std::str::FromStr;

use crate::{BySide, Column, IllegalMove, Outcome, Side};

/// The steps between neighbouring bits: up, across, and the two diagonals.
const DIRECTIONS: [u32; 4] = [1, 7, 6, 8];

/// A position, and the moves that led to it.
///
/// Each side's tokens are bits. The spare bit above each column stops lines from wrapping:
///
/// ```text
/// 5 12 19 26 33 40 47
/// 4 11 18 25 32 39 46
/// 3 10 17 24 31 38 45
/// 2  9 16 23 30 37 44
/// 1  8 15 22 29 36 43
/// 0  7 14 21 28 35 42
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    tokens: BySide<u64>,
    moves: Vec<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({symbol:?}) cannot be played: {cause}")]
pub struct MovesError {
    /// Counted from 1.
    pub number: usize,
    pub symbol: char,
    pub cause: IllegalMove,
}

impl Board {
    pub const ROWS: u32 = 6;
    pub const CELLS: usize = 42;

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub fn turn(&self) -> Side {
        Side::of_ply(self.moves.len())
    }

    /// How many tokens are in a column.
    pub fn height(&self, column: Column) -> u8 {
        ((self.tokens.first | self.tokens.second) >> bit_index(column, 0)).trailing_ones() as u8
    }

    pub fn check(&self, column: Column) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if u32::from(self.height(column)) == Board::ROWS {
            Err(IllegalMove::ColumnFull)
        } else {
            Ok(())
        }
    }

    pub fn open_columns(&self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(|&column| self.check(column).is_ok())
    }

    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.check(column)?;
        let (side, bit) = (self.turn(), bit_index(column, self.height(column)));
        self.tokens[side] |= 1 << bit;
        self.moves.push(column);
        Ok(())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = Side::BOTH.into_iter().find(|&side| lines(self.tokens[side]) != 0);
        winner.map(Outcome::from).or((self.moves.len() == Board::CELLS).then_some(Outcome::Draw))
    }

    /// Whether a cell is part of a line of four. Rows count from 0 at the bottom.
    pub fn is_winning(&self, column: Column, row: u8) -> bool {
        (lines(self.tokens.first) | lines(self.tokens.second)) >> bit_index(column, row) & 1 == 1
    }

    /// Whether `side` would make four by playing in an open column now.
    pub(crate) fn would_win(&self, side: Side, column: Column) -> bool {
        lines(self.tokens[side] | 1 << bit_index(column, self.height(column))) != 0
    }
}

fn bit_index(column: Column, row: u8) -> u32 {
    column.index() as u32 * (Board::ROWS + 1) + u32::from(row)
}

/// Every token that is part of a line of four.
fn lines(tokens: u64) -> u64 {
    DIRECTIONS.into_iter().fold(0, |lines, step| {
        let pairs = tokens & tokens >> step;
        let starts = pairs & pairs >> (2 * step);
        lines | starts | starts << step | starts << (2 * step) | starts << (3 * step)
    })
}

/// The moves as digits, such as `4453`.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.moves.iter().try_for_each(|column| write!(out, "{}", column.number()))
    }
}

impl FromStr for Board {
    type Err = MovesError;

    fn from_str(moves: &str) -> Result<Board, MovesError> {
        let mut board = Board::default();
        for (number, symbol) in (1..).zip(moves.chars()) {
            Column::try_from(symbol.to_digit(10).map_or(0, i64::from))
                .and_then(|column| board.play(column))
                .map_err(|cause| MovesError { number, symbol, cause })?;
        }
        Ok(board)
    }
}
