//! Plays a replay of either falling game, and says how it came out.

mod matches;

use plummet_blocks as blocks;
use plummet_replay::{
    Measure, Recordable, Recording, Replay, ReplayError, SoloGame, game_of, write_log,
};
use plummet_sand as sand;
use plummet_versus::{BoardProgress, VersusGame};
use serde::Serialize;
use serde_json::{Value, json};

pub use self::matches::{MatchReport, RoundReport, VerifiedMatch};

/// A replay file of either game that has been read, and not yet played.
pub enum AnyRecording {
    Blocks(Recording<blocks::Game>),
    Sand(Recording<sand::Game>),
}

/// As [`AnyRecording`], for files of the first rules only.
pub enum Entry {
    Blocks(Replay<blocks::Game>),
    Sand(Replay<sand::Game>),
}

/// What a replay file states, without being played.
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

/// What playing a replay shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub result: Option<Measure>,
    /// How the game ended, if it did.
    pub ending: Value,
    /// The game's own totals.
    pub tally: Value,
}

/// A replay's label and outcome together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub label: Label,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Report {
    pub fn of(bytes: &[u8]) -> Result<Report, ReplayError> {
        let recording = AnyRecording::read(bytes)?;
        Ok(Report { label: recording.label(), outcome: recording.play()? })
    }
}

impl AnyRecording {
    pub fn read(bytes: &[u8]) -> Result<AnyRecording, ReplayError> {
        match game_of(bytes)? {
            SoloGame::Blocks => Recording::from_bytes(bytes).map(AnyRecording::Blocks),
            SoloGame::Sand => Recording::from_bytes(bytes).map(AnyRecording::Sand),
        }
    }

    pub fn label(&self) -> Label {
        match self {
            AnyRecording::Blocks(it) => label(it, it.replay.setup.settings.mode),
            AnyRecording::Sand(it) => label(it, it.replay.setup.mode),
        }
    }

    /// Whether this is the same game as `earlier`, played on for as long or longer.
    pub fn continues(&self, earlier: &AnyRecording) -> bool {
        match (self, earlier) {
            (AnyRecording::Blocks(it), AnyRecording::Blocks(earlier)) => continues(it, earlier),
            (AnyRecording::Sand(it), AnyRecording::Sand(earlier)) => continues(it, earlier),
            _ => false,
        }
    }

    /// Takes time in proportion to the game's length.
    pub fn play(&self) -> Result<Outcome, ReplayError> {
        self.play_board().map(|(outcome, _)| outcome)
    }

    fn play_board(&self) -> Result<(Outcome, BoardProgress), ReplayError> {
        match self {
            AnyRecording::Blocks(it) => {
                play(it, |game| (json!(game.ending()), json!(game.tally())))
            }
            AnyRecording::Sand(it) => {
                play(it, |game| (json!(game.ending()), json!(game.status().tally)))
            }
        }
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
        self.recording().label()
    }

    pub fn play(&self) -> Result<Outcome, ReplayError> {
        self.recording().play()
    }

    fn recording(&self) -> AnyRecording {
        match self {
            Entry::Blocks(replay) => AnyRecording::Blocks(replay.clone().into()),
            Entry::Sand(replay) => AnyRecording::Sand(replay.clone().into()),
        }
    }
}

fn label<Game: Recordable>(recording: &Recording<Game>, mode: impl Serialize) -> Label {
    let Recording { rules, replay } = recording;
    Label {
        game: Game::GAME,
        rules: rules.version(),
        mode: json!(mode).as_str().unwrap_or_default().to_owned(),
        seed: replay.seed.to_string(),
        duration_ms: replay.duration_ms,
        inputs: replay.inputs.len(),
    }
}

fn continues<Game: Recordable>(later: &Recording<Game>, earlier: &Recording<Game>) -> bool {
    let (has_same_rules, later, earlier) =
        (later.rules == earlier.rules, &later.replay, &earlier.replay);
    let Some((shared, added)) = later.inputs.split_at_checked(earlier.inputs.len()) else {
        return false;
    };
    has_same_rules
        && (later.seed, json!(later.setup)) == (earlier.seed, json!(earlier.setup))
        && later.duration_ms >= earlier.duration_ms
        && write_log::<Game>(shared, 0) == write_log::<Game>(&earlier.inputs, 0)
        && added.iter().all(|input| input.at >= earlier.duration_ms)
}

fn play<Game: VersusGame>(
    recording: &Recording<Game>,
    ending_and_tally: fn(&Game) -> (Value, Value),
) -> Result<(Outcome, BoardProgress), ReplayError> {
    let (game, duration_ms) = (recording.play_through()?, recording.replay.duration_ms);
    let (ending, tally) = ending_and_tally(&game);
    let progress = BoardProgress { duration_ms, ended_at: game.ended_at() };
    Ok((Outcome { result: game.result(), ending, tally }, progress))
}
