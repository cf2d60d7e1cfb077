//! Four in a Row for the browser. A position is the text of its moves, such as `"4453"`.

use plummet_four::{Board, casual_move};
use plummet_replay::Rng;
use plummet_wasm_boundary::to_js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { BoardView } from "../types/four";"#;

/// Throws, saying why, if the moves cannot be played.
#[wasm_bindgen(js_name = viewBoard, unchecked_return_type = "BoardView")]
pub fn view_board(moves: &str) -> Result<JsValue, JsValue> {
    to_js(&moves.parse::<Board>().map_err(JsError::from)?.view())
}

/// As many of some moves as can be played.
#[wasm_bindgen(js_name = playablePart)]
pub fn playable_part(moves: &str) -> String {
    let playable = moves.parse::<Board>().err().map_or(usize::MAX, |error| error.number - 1);
    moves.chars().take(playable).collect()
}

/// A fair move for the computer to show, unless the game is over.
#[wasm_bindgen(js_name = casualMove)]
pub fn choose_casual_move(moves: &str, seed: u64) -> Result<Option<u8>, JsError> {
    Ok(casual_move(&moves.parse()?, &mut Rng::new(seed)).map(|column| column.number()))
}
