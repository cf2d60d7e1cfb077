//! A class for each game, live and as a replay. Each macro gives the methods that two of them share.

use plummet_blocks as blocks;
use plummet_replay::SoloGame;
use plummet_sand as sand;
use plummet_versus::room::most_seats;
use plummet_versus::{Client, MatchReplay, Playback};
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

use crate::miniature;

/// Which game a match's replay is of. Throws, saying why, if it cannot be read.
#[wasm_bindgen(js_name = gameOfMatch, unchecked_return_type = "SoloGame")]
pub fn game_of_match(bytes: &[u8]) -> Result<JsValue, JsValue> {
    to_js(&MatchReplay::from_bytes(bytes).map_err(JsError::from)?.game)
}

macro_rules! class {
    ($class:ident, $source:ty, $views:ty) => {
        #[wasm_bindgen]
        pub struct $class {
            source: $source,
            views: $views,
        }

        #[wasm_bindgen]
        impl $class {
            pub fn round(&self) -> u32 {
                self.source.round()
            }

            #[wasm_bindgen(unchecked_return_type = "Score")]
            pub fn score(&self) -> Result<JsValue, JsValue> {
                to_js(&self.source.score())
            }

            /// Rises whenever the boards are replaced, or jump.
            pub fn jumps(&self) -> u32 {
                self.source.jumps()
            }
        }
    };
}

/// Times are whole milliseconds on any steady clock.
macro_rules! live_methods {
    ($class:ident, $input:literal) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn new(
                seats: usize,
                #[wasm_bindgen(unchecked_param_type = "blocks.Handling")] handling: JsValue,
            ) -> Result<$class, JsValue> {
                Ok($class {
                    source: Client::new(seats, from_js(handling)?),
                    views: Default::default(),
                })
            }

            pub fn hear(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Bulletin")] bulletin: JsValue,
                now: f64,
            ) -> Result<(), JsValue> {
                self.source.hear(from_js(bulletin)?, now as i64);
                Ok(())
            }

            pub fn advance(&mut self, now: f64) {
                self.source.advance(now as i64);
            }

            pub fn apply(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = $input)] input: JsValue,
                now: f64,
            ) -> Result<(), JsValue> {
                self.source.apply(from_js(input)?, now as i64);
                Ok(())
            }

            pub fn retune(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "blocks.Handling")] handling: JsValue,
                now: f64,
            ) -> Result<(), JsValue> {
                self.source.retune(from_js(handling)?, now as i64);
                Ok(())
            }

            #[wasm_bindgen(js_name = guardSoftDrop)]
            pub fn guard_soft_drop(&mut self, is_on: bool) {
                self.source.guard_soft_drop(is_on);
            }

            #[wasm_bindgen(unchecked_return_type = "Play | null")]
            pub fn flush(&mut self) -> Result<JsValue, JsValue> {
                to_js(&self.source.flush())
            }

            #[wasm_bindgen(js_name = isLost)]
            pub fn is_lost(&self) -> bool {
                self.source.is_lost()
            }

            /// Rises whenever moves that the player has seen are taken back.
            pub fn undos(&self) -> u32 {
                self.source.undos()
            }

            #[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
            pub fn targets(&self) -> Result<JsValue, JsValue> {
                to_js(&self.source.targets())
            }

            pub fn seat(&self) -> Option<usize> {
                self.source.seat()
            }
        }
    };
}

macro_rules! replay_methods {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            /// Throws, saying why, if it cannot be read.
            #[wasm_bindgen(constructor)]
            pub fn new(bytes: &[u8]) -> Result<$class, JsError> {
                Ok($class { source: Playback::open(bytes)?, views: Default::default() })
            }

            pub fn names(&self) -> Vec<String> {
                self.source.names().to_vec()
            }

            /// How the match ended, or null if its file does not say.
            #[wasm_bindgen(js_name = matchResult, unchecked_return_type = "MatchResult | null")]
            pub fn match_result(&self) -> Result<JsValue, JsValue> {
                to_js(&self.source.result())
            }

            #[wasm_bindgen(unchecked_return_type = "MatchDetails")]
            pub fn details(&self) -> Result<JsValue, JsValue> {
                to_js(self.source.details())
            }

            #[wasm_bindgen(unchecked_return_type = "MatchRules")]
            pub fn rules(&self) -> Result<JsValue, JsValue> {
                to_js(&self.source.rules())
            }

            /// Only a lower bound if the result is null.
            #[wasm_bindgen(js_name = firstTo)]
            pub fn first_to(&self) -> u8 {
                self.source.first_to()
            }

            pub fn duration(&self) -> u32 {
                self.source.duration()
            }

            #[wasm_bindgen(js_name = advanceTo)]
            pub fn advance_to(&mut self, millis: u32) {
                self.source.advance_to(millis);
            }

            pub fn seek(&mut self, millis: u32) {
                self.source.seek(millis);
            }

            pub fn index(&mut self) -> Vec<u32> {
                self.source.index()
            }
        }
    };
}

macro_rules! blocks_methods {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "blocks.Event[]")]
            pub fn take_events(&mut self, seat: usize) -> Result<JsValue, JsValue> {
                to_js(&self.source.board(seat).take_events())
            }

            #[wasm_bindgen(unchecked_return_type = "blocks.View")]
            pub fn view(&mut self, seat: usize) -> Result<JsValue, JsValue> {
                to_js(&self.source.board(seat).game().view())
            }

            /// Discards the board's events, and returns its miniature if that has changed.
            pub fn miniature(&mut self, seat: usize) -> Option<Vec<u8>> {
                let board = self.source.board(seat);
                board.take_events();
                let bytes = miniature::of(board.game());
                (self.views[seat] != bytes).then(|| {
                    self.views[seat].clone_from(&bytes);
                    bytes
                })
            }
        }
    };
}

/// The methods of the solo `SandGame`, each for one seat.
macro_rules! sand_methods {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "sand.Event[]")]
            pub fn take_events(&mut self, seat: usize) -> Result<JsValue, JsValue> {
                to_js(&self.source.board(seat).take_events())
            }

            #[wasm_bindgen(unchecked_return_type = "sand.Status")]
            pub fn status(&mut self, seat: usize) -> Result<JsValue, JsValue> {
                to_js(self.views[seat].reported.insert(self.source.board(seat).game().status()))
            }

            #[wasm_bindgen(js_name = hasNewStatus)]
            pub fn has_new_status(&mut self, seat: usize) -> bool {
                self.views[seat].reported != Some(self.source.board(seat).game().status())
            }

            pub fn revision(&mut self, seat: usize) -> u32 {
                self.source.board(seat).game().revision()
            }

            pub fn height(&mut self, seat: usize) -> usize {
                self.source.board(seat).game().field().height()
            }

            #[wasm_bindgen(js_name = paintCells)]
            pub fn paint_cells(&mut self, seat: usize) -> *const u8 {
                self.views[seat].painter.cells(self.source.board(seat).game()).as_ptr()
            }

            #[wasm_bindgen(js_name = paintReaches)]
            pub fn paint_reaches(&mut self, seat: usize) -> *const u8 {
                self.views[seat].painter.reaches(self.source.board(seat).game()).as_ptr()
            }

            #[wasm_bindgen(js_name = paintPiece)]
            pub fn paint_piece(&mut self, seat: usize) -> *const i16 {
                let piece = self.views[seat].painter.piece(self.source.board(seat).game());
                piece.map_or(std::ptr::null(), <[i16]>::as_ptr)
            }
        }
    };
}

#[derive(Default)]
struct SandView {
    painter: sand::Painter,
    reported: Option<sand::Status>,
}

type SandViews = [SandView; most_seats(SoloGame::Sand)];
type Miniatures = [Vec<u8>; most_seats(SoloGame::Blocks)];

class!(BlocksClient, Client<blocks::Game>, Miniatures);
live_methods!(BlocksClient, "blocks.Input");
blocks_methods!(BlocksClient);

class!(BlocksPlayback, Playback<blocks::Game>, Miniatures);
replay_methods!(BlocksPlayback);
blocks_methods!(BlocksPlayback);

class!(SandClient, Client<sand::Game>, SandViews);
live_methods!(SandClient, "sand.Input");
sand_methods!(SandClient);

class!(SandPlayback, Playback<sand::Game>, SandViews);
replay_methods!(SandPlayback);
sand_methods!(SandPlayback);
