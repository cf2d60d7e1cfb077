//! Plays a replay of either falling game, and says how it came out.

mod matches;

use plummet_blocks as blocks;
use plummet_replay::{Measure, Recordable, Replay, ReplayError, SoloGame, game_of};
use plummet_sand as sand;
use serde::Serialize;
use serde_json::{Value, json};

pub use self::matches::{MatchReport, RoundReport};

/// A replay that has been read, and not yet played.
pub enum Entry {
    Blocks(Replay<blocks::Game>),
    Sand(Replay<sand::Game>),
}

/// What a replay says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Label {
    pub game: SoloGame,
    pub rules: u32,
    pub mode: String,
    /// In decimal, since JavaScript's numbers would round it.
    pub seed: String,
    pub duration_ms: u32,
    pub inputs: usize,
}

/// What playing it shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub result: Option<Measure>,
    /// How the game ended, if it did.
    pub ending: Value,
    /// The game's own totals.
    pub tally: Value,
}

/// Both of those together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub label: Label,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Report {
    pub fn of(bytes: &[u8]) -> Result<Report, ReplayError> {
        Entry::read(bytes)?.report()
    }
}

impl Entry {
    pub fn read(bytes: &[u8]) -> Result<Entry, ReplayError> {
        match game_of(bytes)? {
            SoloGame::Blocks => Replay::from_bytes(bytes).map(Entry::Blocks),
            SoloGame::Sand => Replay::from_bytes(bytes).map(Entry::Sand),
        }
    }

    pub fn label(&self) -> Label {
        match self {
            Entry::Blocks(replay) => label(replay, replay.setup.settings.mode),
            Entry::Sand(replay) => label(replay, replay.setup.mode),
        }
    }

    fn report(&self) -> Result<Report, ReplayError> {
        Ok(Report { label: self.label(), outcome: self.play()? })
    }

    /// Takes time in proportion to the game's length.
    pub fn play(&self) -> Result<Outcome, ReplayError> {
        Ok(match self {
            Entry::Blocks(replay) => {
                let game = replay.play_through()?;
                let (ending, tally) = (json!(game.ending()), json!(game.tally()));
                Outcome { result: game.result(), ending, tally }
            }
            Entry::Sand(replay) => {
                let game = replay.play_through()?;
                let (ending, tally) = (json!(game.ending()), json!(game.status().tally));
                Outcome { result: game.result(), ending, tally }
            }
        })
    }
}

fn label<Game: Recordable>(replay: &Replay<Game>, mode: impl Serialize) -> Label {
    Label {
        game: Game::GAME,
        rules: Game::RULES,
        mode: json!(mode).as_str().unwrap_or_default().to_owned(),
        seed: replay.seed.to_string(),
        duration_ms: replay.duration_ms,
        inputs: replay.inputs.len(),
    }
}
