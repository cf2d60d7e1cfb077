use plummet_blocks as blocks;
use plummet_blocks_bot::{Autopilot, Effort};
use plummet_replay::{Recording, Rng, SoloGame};
use plummet_sand as sand;
use plummet_versus::{
    Arena, Bot, Cursor, Level, MatchReplay, Play, Playback, RuleChoice, exhibition,
};
use plummet_wasm_boundary::{from_js, to_js};
use wasm_bindgen::prelude::*;

/// Nearly the bot's best search, and quick enough to seem instant.
const HINT_EFFORT: Effort = Effort { width: 150, depth: 6 };
const DEMO_MS: u32 = 90_000;

/// The Web Worker's interface: matches against bots, hints and demos. In a match, the person has
/// the first seat.
#[wasm_bindgen]
#[derive(Default)]
pub struct Computer {
    bot_match: Option<BotMatch>,
}

struct BotMatch {
    arena: Arena,
    bots: Vec<Bot>,
    cursor: Cursor,
}

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Computer {
        Computer::default()
    }

    /// Sets up a match against a bot of each of `levels`, in place of any other. `handicap` is the
    /// person's.
    #[wasm_bindgen(js_name = openMatch)]
    pub fn open_match(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SoloGame")] game: JsValue,
        levels: &[u8],
        first_to: u8,
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "RuleChoice")] rules: JsValue,
        handicap: u16,
    ) -> Result<(), JsValue> {
        let (game, mut rng, mut bots) = (from_js(game)?, Rng::new(seed), Vec::new());
        for (seat, &level) in (1..).zip(levels) {
            let level = Level::try_from(level).map_err(JsError::from)?;
            // A phone could not keep up with a room full of bots at full strength.
            let skill = if levels.len() > 1 { level.on_a_budget() } else { level.skill() };
            bots.push(Bot::new(game, seat, skill, rng.next_u64()));
        }
        let rules = from_js::<RuleChoice>(rules)?.settle(game).map_err(JsError::from)?;
        let arena = Arena::new(game, levels.len() + 1, first_to, seed)
            .with_bots(1..=levels.len())
            .with_rules(rules)
            .with_handicaps([handicap]);
        self.bot_match = Some(BotMatch { arena, bots, cursor: Cursor::playing(0) });
        Ok(())
    }

    /// Takes the person's stretch, if any, and plays the match on to `now`. It has no other clock,
    /// so it is paused for as long as it is not asked.
    #[wasm_bindgen(js_name = playOn, unchecked_return_type = "Bulletin | null")]
    pub fn play_on(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Play | null")] play: JsValue,
        now: f64,
    ) -> Result<JsValue, JsValue> {
        let (BotMatch { arena, bots, cursor }, now) = (self.bot_match()?, now as i64);
        arena.begin(now);
        from_js::<Option<Play>>(play)?.inspect(|play| arena.play(0, play, now));
        bots.iter_mut().for_each(|bot| bot.take_turn(arena, now));
        arena.tick(now);
        to_js(&arena.bulletin(cursor, now))
    }

    #[wasm_bindgen(js_name = setTargeting)]
    pub fn set_targeting(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Targeting")] targeting: JsValue,
    ) -> Result<(), JsValue> {
        self.bot_match()?.arena.set_targeting(0, from_js(targeting)?);
        Ok(())
    }

    /// Of any match's replay.
    #[wasm_bindgen(js_name = matchFigures, unchecked_return_type = "MatchFigures")]
    pub fn match_figures(&self, replay: &[u8]) -> Result<JsValue, JsValue> {
        let figures = MatchReplay::from_bytes(replay).and_then(|it| match it.game {
            SoloGame::Blocks => Playback::<blocks::Game>::open(replay).map(Playback::figures),
            SoloGame::Sand => Playback::<sand::Game>::open(replay).map(Playback::figures),
        });
        to_js(&figures.map_err(JsError::from)?)
    }

    /// The match as it stands at `now`, unless it is too long to be kept.
    #[wasm_bindgen(js_name = matchSnapshot)]
    pub fn match_snapshot(&mut self, now: f64) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.bot_match()?.arena.snapshot(now as i64).ok())
    }

    /// Takes a match that has just been opened to a snapshot's moment, which becomes time 0.
    #[wasm_bindgen(js_name = restoreMatch, unchecked_return_type = "Bulletin | null")]
    pub fn restore_match(&mut self, snapshot: &[u8]) -> Result<JsValue, JsValue> {
        let BotMatch { arena, cursor, .. } = self.bot_match()?;
        arena.restore(snapshot, 0).map_err(JsError::from)?;
        to_js(&arena.bulletin(cursor, 0))
    }

    #[wasm_bindgen(js_name = matchReplay)]
    pub fn match_replay(&mut self, names: Vec<String>) -> Result<Vec<u8>, JsError> {
        Ok(self.bot_match()?.arena.file()?.with_names(names).to_bytes()?)
    }

    /// Where the bot would put the next piece, which may be the held one, at the end of a replay.
    #[wasm_bindgen(js_name = blocksHint, unchecked_return_type = "blocks.Shape | null")]
    pub fn blocks_hint(&self, replay: &[u8]) -> Result<JsValue, JsValue> {
        let game = Recording::<blocks::Game>::from_bytes(replay).and_then(|it| it.play_through());
        let plan = Autopilot::new(HINT_EFFORT).plan(&game.map_err(JsError::from)?);
        to_js(&plan.map(|(it, _)| blocks::Shape { piece: it.pose.piece, cells: it.pose.cells() }))
    }

    /// The blocks of the piece in play, where the bot would land it.
    #[wasm_bindgen(js_name = sandHint, unchecked_return_type = "[number, number][]")]
    pub fn sand_hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "sand.Outlook")] outlook: JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&from_js::<sand::Outlook>(outlook)?.plans(true)[0].blocks)
    }

    #[wasm_bindgen(js_name = sandColourHint, unchecked_return_type = "[number, number][]")]
    pub fn sand_colour_hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "sand.ColourOutlook")] outlook: JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&from_js::<sand::ColourOutlook>(outlook)?.plans()[0].blocks)
    }

    /// A solo game by the bot, as a replay, at a pace that is good to watch.
    pub fn demo(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SoloGame")] game: JsValue,
        seed: u64,
    ) -> Result<Vec<u8>, JsValue> {
        let skill = |level| Level::try_from(level).map(Level::skill).map_err(JsError::from);
        let bytes = match from_js(game)? {
            SoloGame::Blocks => {
                exhibition::<blocks::Game>(seed, Default::default(), skill(4)?, DEMO_MS).to_bytes()
            }
            SoloGame::Sand => {
                // With no slips there would be little sand to look at.
                let skill = plummet_versus::Skill { slips: 60, ..skill(4)? };
                exhibition::<sand::Game>(seed, Default::default(), skill, 2 * DEMO_MS).to_bytes()
            }
        };
        Ok(bytes.map_err(JsError::from)?)
    }

    fn bot_match(&mut self) -> Result<&mut BotMatch, JsError> {
        self.bot_match.as_mut().ok_or_else(|| JsError::new("no match is open"))
    }
}
