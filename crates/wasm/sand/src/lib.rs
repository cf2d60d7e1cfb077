//! Sandtris for the browser. What changes every frame is read straight from memory.

use plummet_replay::Tape;
use plummet_sand::{Game, Painter, SoftDropGuard, Status};
use plummet_wasm_boundary::{from_js, tape_methods, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Measure } from "../types/replay";
import type { ColourOutlook, Event, Input, Mode, Outlook, Settings, Status } from "../types/sand";"#;

#[wasm_bindgen]
pub struct SandGame {
    tape: Tape<Game>,
    soft_drop_guard: SoftDropGuard,
    painter: Painter,
    reported: Option<Status>,
}

impl From<Tape<Game>> for SandGame {
    fn from(tape: Tape<Game>) -> SandGame {
        SandGame {
            tape,
            soft_drop_guard: SoftDropGuard::default(),
            painter: Painter::default(),
            reported: None,
        }
    }
}

tape_methods!(SandGame);

#[wasm_bindgen]
impl SandGame {
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "Partial<Settings>")] settings: JsValue,
    ) -> Result<SandGame, JsValue> {
        Ok(Tape::new(seed, from_js(settings)?).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Exclude<Mode, 'versus'>")]
    pub fn mode(&self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.replay().setup.mode)
    }

    /// Nothing, rather than an empty array, in the many frames that have no event.
    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "Event[] | null")]
    pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
        to_js(&Some(self.tape.take_events()).filter(|events| !events.is_empty()))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&mut self) -> Result<JsValue, JsValue> {
        to_js(self.reported.insert(self.tape.game().status()))
    }

    /// Whether the status differs from the one last returned.
    #[wasm_bindgen(js_name = hasNewStatus)]
    pub fn has_new_status(&self) -> bool {
        self.reported != Some(self.tape.game().status())
    }

    /// Changes whenever the sand does.
    pub fn revision(&self) -> u32 {
        self.tape.game().revision()
    }

    /// The number of rows from the floor to the highest grain.
    pub fn height(&self) -> usize {
        self.tape.game().field().height()
    }

    /// Returns the address of the `Painter`'s cells.
    #[wasm_bindgen(js_name = paintCells)]
    pub fn paint_cells(&mut self) -> *const u8 {
        self.painter.cells(self.tape.game()).as_ptr()
    }

    /// Returns the address of the `Painter`'s piece, or null with none in play.
    #[wasm_bindgen(js_name = paintPiece)]
    pub fn paint_piece(&mut self) -> *const i16 {
        self.painter.piece(self.tape.game()).map_or(std::ptr::null(), <[i16]>::as_ptr)
    }

    /// Returns the address of the `Painter`'s reaches.
    #[wasm_bindgen(js_name = paintReaches)]
    pub fn paint_reaches(&mut self) -> *const u8 {
        self.painter.reaches(self.tape.game()).as_ptr()
    }

    /// As `outlook`, and null unless sand clears by colour.
    #[wasm_bindgen(js_name = colourOutlook, unchecked_return_type = "ColourOutlook | null")]
    pub fn colour_outlook(&self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.game().colour_outlook())
    }

    /// What the computer needs to give a hint.
    #[wasm_bindgen(unchecked_return_type = "Outlook | null")]
    pub fn outlook(&self) -> Result<JsValue, JsValue> {
        to_js(&self.tape.game().outlook())
    }
}
