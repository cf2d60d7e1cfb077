//! The Four in a Row solver for a Web Worker. A position is the text of its moves.

use plummet_four::{Board, Column};
use plummet_four_solver::{Book, Position, Solver};
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

/// A few hundredths of a second, which is as long as a cancelled question can delay the next.
const SLICE_NODES: u64 = 60_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    r#"import type { Grade, Level, Puzzle, Review, Verdict } from "../types/solver";"#;

/// A method that answers `null` has run out of time, and carries on when it is called again.
#[wasm_bindgen]
pub struct Engine(Solver);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default)]
    pub fn new() -> Engine {
        Engine(Solver::new(Some(Book::built_in())))
    }

    #[wasm_bindgen(js_name = judgeMove, unchecked_return_type = "Verdict | null")]
    pub fn judge_move(&mut self, moves: &str, column: i32) -> Result<JsValue, JsValue> {
        let position = position(moves)?;
        let column = Column::try_from(i64::from(column)).map_err(JsError::from)?;
        let score = self.0.within(SLICE_NODES, |solver| solver.score_move(&position, column));
        let score = score.map(|score| score.ok_or(JsError::new("that column is full")));
        to_js(&score.transpose()?.map(|score| score.verdict(position.ply())))
    }

    #[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "number | null")]
    pub fn choose_move(
        &mut self,
        moves: &str,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: JsValue,
        seed: u64,
    ) -> Result<JsValue, JsValue> {
        let (position, level) = (position(moves)?, from_js(level)?);
        to_js(&self.0.within(SLICE_NODES, |solver| solver.choose_move(&position, level, seed)))
    }

    #[wasm_bindgen(unchecked_return_type = "Review | null")]
    pub fn review(&mut self, moves: &str) -> Result<JsValue, JsValue> {
        let board = moves.parse().map_err(JsError::from)?;
        to_js(&self.0.within(SLICE_NODES, |solver| solver.review(&board)))
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle")]
    pub fn puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Grade")] grade: JsValue,
        number: u32,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.0.puzzle(from_js(grade)?, number))
    }

    #[wasm_bindgen(js_name = dailyPuzzle, unchecked_return_type = "Puzzle")]
    pub fn daily_puzzle(&mut self, day: u32) -> Result<JsValue, JsValue> {
        to_js(&self.0.daily_puzzle(day))
    }
}

fn position(moves: &str) -> Result<Position, JsError> {
    Ok(Position::try_from(&moves.parse::<Board>()?)?)
}
