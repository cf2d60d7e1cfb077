//! What the page itself needs at once: boards to play on, and checks of what was typed.

use plummet_blocks::{Edit, Game, Input, Piece};
use plummet_blocks_clears::{Pattern, Solver};
use plummet_blocks_coach::History;
use plummet_blocks_coach::drills::Attempt;
use plummet_blocks_coach::drills::openers::Opener;
use plummet_blocks_coach::review::Aim;
use plummet_replay::{Recording, Rng, Simulation, Time};
use plummet_versus::MatchReplay;
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

/// The boards of a match's file.
#[wasm_bindgen]
pub struct MatchBoards(MatchReplay);

#[wasm_bindgen]
impl MatchBoards {
    /// Throws, saying why, if the file cannot be read.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<MatchBoards, JsError> {
        Ok(MatchBoards(MatchReplay::from_bytes(bytes)?))
    }

    pub fn names(&self) -> Vec<String> {
        self.0.names.clone()
    }

    /// By round, the replay of each seat's board.
    #[wasm_bindgen(unchecked_return_type = "number[][][]")]
    pub fn rounds(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.rounds.iter().map(|round| &round.boards).collect::<Vec<_>>())
    }
}

/// A replay as the moments at which its pieces were dealt.
#[wasm_bindgen]
pub struct Moments(History);

#[wasm_bindgen]
impl Moments {
    /// Throws, saying why, if the replay cannot be read.
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &[u8]) -> Result<Moments, JsError> {
        Ok(Moments(History::of(&Recording::from_bytes(replay)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Mode")]
    pub fn mode(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.mode)
    }

    #[wasm_bindgen(unchecked_return_type = "Aim")]
    pub fn aim(&self) -> Result<JsValue, JsValue> {
        to_js(&Aim::of(self.0.mode))
    }

    pub fn pieces(&self) -> usize {
        self.0.turns.len()
    }

    /// The game as piece `index` was dealt, or as it ended if there is no such piece.
    pub fn board(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Handling")] handling: JsValue,
    ) -> Result<MomentBoard, JsValue> {
        let game = self.0.turns.get(index).map_or(&self.0.end, |turn| &turn.before);
        Ok(MomentBoard(game.for_study(from_js(handling)?)))
    }
}

#[wasm_bindgen]
pub struct MomentBoard(Game);

#[wasm_bindgen]
pub struct DrillBoard(Attempt);

/// Gives a class the methods of a board that is played on, given how to reach its game.
macro_rules! board_methods {
    ($class:ident, $game:expr) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = advanceTo)]
            pub fn advance_to(&mut self, millis: u32) {
                self.0.advance_to(Time::from_millis(millis));
            }

            pub fn apply(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
            ) -> Result<(), JsValue> {
                self.0.apply(from_js::<Input>(input)?);
                Ok(())
            }

            #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "Event[]")]
            pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
                to_js(&self.0.take_events())
            }

            #[wasm_bindgen(unchecked_return_type = "View")]
            pub fn view(&self) -> Result<JsValue, JsValue> {
                to_js(&$game(&self.0).view())
            }
        }
    };
}

board_methods!(MomentBoard, std::convert::identity);
board_methods!(DrillBoard, Attempt::game);

#[wasm_bindgen]
impl DrillBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Exercise")] exercise: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Handling")] handling: JsValue,
    ) -> Result<DrillBoard, JsValue> {
        Ok(DrillBoard(Attempt::new(from_js(exercise)?, from_js(handling)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.progress())
    }
}

/// The pieces of an opener's first bag.
#[wasm_bindgen(js_name = firstShapeOf, unchecked_return_type = "Shape[]")]
pub fn first_shape_of(
    #[wasm_bindgen(unchecked_param_type = "Opener['name']")] name: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&Opener { name: from_js(name)?, is_mirrored: false }.stages()[0].pieces)
}

/// The edits that deal one of a pattern's queues. Throws, saying why, if it cannot be read.
#[wasm_bindgen(js_name = editsToDeal, unchecked_return_type = "Edit[]")]
pub fn edits_to_deal(
    pattern: &str,
    #[wasm_bindgen(unchecked_param_type = "Piece | null")] hold: JsValue,
    seed: u64,
) -> Result<JsValue, JsValue> {
    let pattern: Pattern = pattern.parse().map_err(JsError::from)?;
    let queue = pattern.random_queue(&mut Rng::new(seed));
    to_js(&Edit::set_pieces(&queue, from_js::<Option<Piece>>(hold)?).collect::<Vec<_>>())
}

/// How many pieces each of a pattern's queues has. Throws, saying why, if its odds cannot be had.
#[wasm_bindgen(js_name = piecesOfPattern)]
pub fn pieces_of_pattern(pattern: &str) -> Result<usize, JsError> {
    let pattern: Pattern = pattern.parse()?;
    Ok(pattern.searchable_count().map(|_| pattern.pieces())?)
}

/// Each number of rows that `field` could be cleared in, and the pieces that it would take.
#[wasm_bindgen(js_name = clearHeights, unchecked_return_type = "[rows: number, pieces: number][]")]
pub fn clear_heights(field: &str) -> Result<JsValue, JsValue> {
    let field = field.parse().map_err(JsError::from)?;
    let solvers = Solver::for_each_height(&field, usize::MAX);
    to_js(&solvers.map(|it| (it.rows(), it.pieces_needed())).collect::<Vec<_>>())
}
