//! Block Fall's coach for the browser: its searches for a Web Worker, and its boards for the page.

mod boards;
mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Edit, Event, Handling, Input, Mode, Piece, Shape, Spin, View } from "../types/blocks";
import type {
  Aim, Exercise, GradedTurn, Odds, Opener, Progress, Statistics, Summary, Verdict, Way,
} from "../types/coach";"#;
