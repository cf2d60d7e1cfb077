//! Matches for the browser. A page holds the boards, live or from a replay, and a Web Worker holds
//! the computer.

mod boards;
mod computer;
mod miniature;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type * as blocks from "../types/blocks";
import type { SoloGame } from "../types/replay";
import type * as sand from "../types/sand";
import type {
  Bulletin, MatchDetails, MatchFigures, MatchResult, MatchRules, Play, RuleChoice, Score, Targeting,
} from "../types/versus";"#;
