//! Block Fall for the browser.

use plummet_blocks::{Game, Settings, Stack, diagram};
use plummet_blocks_bot::Autopilot;
use plummet_replay::{Simulation, Time};
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Event, Input, Settings, View } from "../types/blocks";"#;

#[wasm_bindgen]
pub struct BlocksGame {
    game: Game,
    autopilot: Autopilot,
}

#[wasm_bindgen]
impl BlocksGame {
    /// Throws, saying why, if `fumen` is given and cannot be read.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "Partial<Settings>")] settings: JsValue,
        fumen: Option<String>,
    ) -> Result<BlocksGame, JsValue> {
        let settings: Settings = from_js(settings)?;
        let stack = fumen.map_or(Ok(Stack::default()), |link| diagram::read(&link));
        let game = Game::from_position(seed, settings, stack.map_err(JsError::from)?, &[]);
        Ok(BlocksGame { game, autopilot: Autopilot::default() })
    }

    #[wasm_bindgen(js_name = advanceTo)]
    pub fn advance_to(&mut self, millis: u32) {
        self.game.advance_to(Time::from_millis(millis));
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    ) -> Result<(), JsValue> {
        self.game.apply(from_js(input)?);
        Ok(())
    }

    /// Lets the computer tap one key.
    pub fn autoplay(&mut self) {
        for input in self.autopilot.next_tap(&self.game).into_iter().flatten() {
            self.game.apply(input);
        }
    }

    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "Event[]")]
    pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.game.take_events())
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsValue> {
        to_js(&self.game.view())
    }

    /// The settled blocks as fumen data.
    pub fn fumen(&self) -> Result<String, JsError> {
        Ok(diagram::write(self.game.stack())?)
    }

    pub fn checksum(&self) -> u64 {
        self.game.checksum()
    }
}
