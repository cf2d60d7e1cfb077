//! Sandtris for the browser. What changes every frame is read straight from memory.

use plummet_replay::Tape;
use plummet_sand::{Field, Game, Status, lowest_spot};
use plummet_wasm_boundary::{from_js, tape_methods, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Measure } from "../types/replay";
import type { Event, Input, Mode, Settings, Status } from "../types/sand";"#;

#[wasm_bindgen]
pub struct SandGame {
    tape: Tape<Game>,
    cells: Box<[u8]>,
    piece: Box<[i16]>,
    reported: Option<Status>,
}

impl From<Tape<Game>> for SandGame {
    fn from(tape: Tape<Game>) -> SandGame {
        let cells = vec![0; Field::WIDTH * Field::HEIGHT].into();
        SandGame { tape, cells, piece: vec![0; 11].into(), reported: None }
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
        Ok(Tape::blank(seed, from_js(settings)?).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Mode")]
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

    /// Returns the address of a byte for each cell on screen, floor row first: 0 if it is empty,
    /// else 16 + 4 x shade + colour.
    #[wasm_bindgen(js_name = paintCells)]
    pub fn paint_cells(&mut self) -> *const u8 {
        self.tape.game().field().paint(&mut self.cells);
        self.cells.as_ptr()
    }

    /// Returns null with no piece in play, or else the address of eleven 16-bit numbers: its colour,
    /// the thousandths of a row that it has fallen, the rows to its landing, and x and y of each block.
    #[wasm_bindgen(js_name = paintPiece)]
    pub fn paint_piece(&mut self) -> *const i16 {
        let Some(solid) = self.tape.game().solid() else { return std::ptr::null() };
        let plunge = solid.centre().1 - solid.dropped(self.tape.game().field()).centre().1;
        let (head, blocks) = self.piece.split_at_mut(3);
        head.copy_from_slice(&[
            solid.colour() as i16,
            self.tape.game().fall_progress() as i16,
            plunge,
        ]);
        blocks.copy_from_slice(solid.blocks().map(<[i16; 2]>::from).as_flattened());
        self.piece.as_ptr()
    }

    /// Where the computer would drop the piece.
    #[wasm_bindgen(js_name = lowestSpot)]
    pub fn lowest_spot(&self) -> i16 {
        lowest_spot(self.tape.game().field())
    }
}
