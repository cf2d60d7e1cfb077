//! Block Fall for the browser.

use plummet_blocks::diagram::{self, PageView, Quiz};
use plummet_blocks::{Game, Settings, Setup, SoftDropGuard};
use plummet_replay::{Recording, Replay, Tape};
use plummet_wasm_boundary::{from_js, tape_methods, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Event, Input, Mode, PageView, Settings, View } from "../types/blocks";
import type { Measure } from "../types/replay";"#;

#[wasm_bindgen]
pub struct BlocksGame {
    tape: Tape<Game>,
    soft_drop_guard: SoftDropGuard,
}

impl From<Tape<Game>> for BlocksGame {
    fn from(tape: Tape<Game>) -> BlocksGame {
        BlocksGame { tape, soft_drop_guard: SoftDropGuard::default() }
    }
}

tape_methods!(BlocksGame);

#[wasm_bindgen]
impl BlocksGame {
    /// Starts from the page of `fumen` that `fumenPage` gives. Throws, saying why, if there is none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "Partial<Settings>")] settings: JsValue,
        fumen: Option<String>,
    ) -> Result<BlocksGame, JsValue> {
        let settings: Settings = from_js(settings)?;
        let start = fumen.map(|link| diagram::start_with_quiz(&link)).transpose();
        let (stack, quiz) = start.map_err(JsError::from)?.unwrap_or_default();
        let setup = Setup { settings, field: stack.to_string() };
        let replay = Replay { seed, setup, inputs: Vec::new(), duration_ms: 0 };
        Ok(Tape::open(Recording { rules: quiz.ruleset(), replay }).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Exclude<Mode, 'versus' | 'duel'>")]
    pub fn mode(&self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.replay().setup.settings.mode)
    }

    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "Event[]")]
    pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.take_events())
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.game().view())
    }

    /// The settled blocks as fumen data.
    pub fn fumen(&self) -> Result<String, JsError> {
        Ok(diagram::write(self.tape.game().stack())?)
    }

    /// The field that it started from as fumen data, with any pieces that were chosen for it.
    #[wasm_bindgen(js_name = startFumen)]
    pub fn start_fumen(&self) -> Result<String, JsError> {
        let Recording { rules, replay } = self.tape.recording();
        Ok(diagram::write_quiz(&replay.setup.field.parse()?, &Quiz::of(rules).unwrap_or_default())?)
    }

    /// The page that a fumen link opens at, unless the link cannot be read.
    #[wasm_bindgen(js_name = fumenPage, unchecked_return_type = "PageView | null")]
    pub fn fumen_page(link: &str) -> Result<JsValue, JsValue> {
        to_js(&PageView::of(link).ok())
    }
}
