//! The Web Worker's interface. The page has already checked what it passes.

use std::collections::BTreeMap;

use plummet_blocks::diagram::EDITOR;
use plummet_blocks::{Field, Game};
use plummet_blocks_clears::Solver;
use plummet_blocks_coach::drills::openers::Opener;
use plummet_blocks_coach::drills::{Exercise, finesse, puzzles};
use plummet_blocks_coach::review::{Aim, GradedTurn, Summary, judge};
use plummet_blocks_coach::{History, OddsSearch, Statistics, hints};
use plummet_replay::{Recording, Rng};
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

/// Each answer takes about this long at most, so that marks and counts come as they are found.
const SLICE_MS: f64 = 80.0;
const MOST_WAYS: usize = 12;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Coach {
    review: Option<Review>,
    /// With the question that it answers.
    odds: Option<(String, OddsSearch)>,
}

struct Review {
    replay: Vec<u8>,
    history: History,
    graded: Vec<GradedTurn>,
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Coach {
        Coach::default()
    }

    #[wasm_bindgen(unchecked_return_type = "Statistics")]
    pub fn statistics(&self, replay: &[u8]) -> Result<JsValue, JsValue> {
        to_js(&Statistics::of(&history_of(replay)?))
    }

    /// A link with a page for each piece, unless no page is low enough for one.
    pub fn fumen(&self, replay: &[u8]) -> Result<Option<String>, JsError> {
        Ok(history_of(replay)?.fumen().ok().map(|data| format!("{EDITOR}{data}")))
    }

    /// The next few placements from number `from` on, or none if all have been given.
    #[wasm_bindgen(unchecked_return_type = "GradedTurn[]")]
    pub fn grade(&mut self, replay: &[u8], from: usize) -> Result<JsValue, JsValue> {
        let (Review { history, graded, .. }, until) = (self.review(replay)?, now() + SLICE_MS);
        while (graded.len() <= from || now() < until)
            && let Some(turn) = history.turns.get(graded.len())
        {
            graded.push(GradedTurn::of(turn, Aim::of(history.mode)).ok_or("a piece is missing")?);
        }
        to_js(&graded.get(from..).unwrap_or_default())
    }

    /// Of the placements that have been graded.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&mut self, replay: &[u8]) -> Result<JsValue, JsValue> {
        to_js(&Summary::of(&self.review(replay)?.graded))
    }

    /// The name of the place of each finesse fault.
    #[wasm_bindgen(js_name = faultPlaces)]
    pub fn fault_places(&mut self, replay: &[u8]) -> Result<Vec<String>, JsError> {
        let faults = self.review(replay)?.history.turns.iter().filter(|it| it.fault.is_some());
        Ok(faults.map(|turn| finesse::place_name(turn.placed)).collect())
    }

    /// Grades another try at piece `index`.
    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn judge(
        &mut self,
        replay: &[u8],
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Shape")] placed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Spin")] spin: JsValue,
    ) -> Result<JsValue, JsValue> {
        let (history, placed, spin) =
            (&self.review(replay)?.history, from_js(placed)?, from_js(spin)?);
        let turn = history.turns.get(index);
        to_js(&turn.and_then(|turn| judge(&turn.before, placed, spin, Aim::of(history.mode))))
    }

    /// At the end of a replay, with the pieces in sight.
    #[wasm_bindgen(js_name = perfectClears, unchecked_return_type = "Way[]")]
    pub fn perfect_clears(&self, replay: &[u8]) -> Result<JsValue, JsValue> {
        let game = Recording::<Game>::from_bytes(replay).and_then(|it| it.play_through());
        let game = game.map_err(JsError::from)?.for_study(Default::default());
        to_js(&hints::perfect_clears(&game, MOST_WAYS))
    }

    /// As far as the search has gone. Asked the same again, it goes on.
    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn odds(&mut self, field: &str, rows: usize, pattern: &str) -> Result<JsValue, JsValue> {
        let (question, until) = (format!("{field} {rows} {pattern}"), now() + SLICE_MS);
        let mut search = match self.odds.take().filter(|(asked, _)| *asked == question) {
            Some((_, search)) => search,
            None => odds_search(field, rows, pattern)?,
        };
        while search.step() && now() < until {}
        to_js(self.odds.insert((question, search)).1.odds())
    }

    /// `misses` lists places by name, each with how often it has been missed.
    #[wasm_bindgen(js_name = finesseExercise, unchecked_return_type = "[Exercise, place: string]")]
    pub fn finesse_exercise(
        &self,
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "Record<string, number>")] misses: JsValue,
    ) -> Result<JsValue, JsValue> {
        let misses: BTreeMap<String, u32> = from_js(misses)?;
        let exercise = finesse::exercise(&mut Rng::new(seed), |it| *misses.get(it).unwrap_or(&0));
        to_js(&(&exercise, finesse::place_name(exercise.solution[0])))
    }

    #[wasm_bindgen(unchecked_return_type = "Exercise")]
    pub fn puzzle(
        &self,
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "'spins' | 'downstack' | 'clears'")] kind: &str,
        level: usize,
    ) -> Result<JsValue, JsValue> {
        let make: fn(&mut Rng, usize) -> Exercise = match kind {
            "spins" => puzzles::spin,
            "downstack" => puzzles::downstack,
            _ => puzzles::perfect_clear,
        };
        to_js(&make(&mut Rng::new(seed), level))
    }

    /// The exercise, and every opener that its first bag allows.
    #[wasm_bindgen(js_name = openerExercise, unchecked_return_type = "[Exercise, Opener[]]")]
    pub fn opener_exercise(
        &self,
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "Opener")] opener: JsValue,
    ) -> Result<JsValue, JsValue> {
        let exercise = from_js::<Opener>(opener)?.exercise(&mut Rng::new(seed));
        to_js(&(&exercise, Opener::allowed_by(&exercise.queue)))
    }

    fn review(&mut self, replay: &[u8]) -> Result<&mut Review, JsError> {
        let review = match self.review.take().filter(|review| review.replay == replay) {
            Some(review) => review,
            None => {
                Review { replay: replay.to_vec(), history: history_of(replay)?, graded: Vec::new() }
            }
        };
        Ok(self.review.insert(review))
    }
}

fn history_of(replay: &[u8]) -> Result<History, JsError> {
    Ok(History::of(&Recording::from_bytes(replay)?))
}

fn odds_search(field: &str, rows: usize, pattern: &str) -> Result<OddsSearch, JsError> {
    let field: Field = field.parse()?;
    Ok(OddsSearch::new(field, Solver::new(&field, rows)?, pattern.parse()?))
}
