use serde::Serialize;

use crate::{Board, Column, Outcome, Side};

/// All that a screen needs to draw a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
pub struct BoardView {
    /// In the order played.
    pub tokens: Vec<Token>,
    pub turn: Side,
    pub open_columns: Vec<Column>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
pub struct Token {
    pub side: Side,
    pub column: Column,
    /// From 0 at the bottom.
    pub row: u8,
    /// Part of a line of four.
    pub winning: bool,
}

impl Board {
    pub fn view(&self) -> BoardView {
        let mut heights = [0; Column::ALL.len()];
        let token = |(ply, &column): (usize, &Column)| {
            let row = heights[column.index()];
            heights[column.index()] += 1;
            Token { side: Side::of_ply(ply), column, row, winning: self.is_winning(column, row) }
        };
        BoardView {
            tokens: self.moves().iter().enumerate().map(token).collect(),
            turn: self.turn(),
            open_columns: self.open_columns().collect(),
            outcome: self.outcome(),
        }
    }
}
