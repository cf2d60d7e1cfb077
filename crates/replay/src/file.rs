//! The replay file, which `docs/replays.md` describes byte by byte.

use serde::{Deserialize, Serialize};

use crate::{Envelope, Recordable, SoloGame, Timed, read_log, write_log};

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_MILLIS: u32 = 3 * 60 * 60 * 1000;

const ENVELOPE: Envelope = Envelope { magic: "PLMR", format: 1 };

/// A whole game, as what it takes to play it again.
#[derive(Clone)]
pub struct Replay<Game: Recordable> {
    pub seed: u64,
    pub setup: Game::Setup,
    /// In order of time.
    pub inputs: Vec<Timed<Game::Input>>,
    /// The game time at which the recording stops, which is no sooner than the last input.
    pub duration_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Plummet replay")]
    NotAReplay,
    #[error("this replay is from a newer version of Plummet")]
    Newer,
    #[error("this replay is cut short or has been changed: its check value is wrong")]
    Damaged,
    #[error("this replay is malformed: {0}")]
    Malformed(&'static str),
    #[error("this is a replay of {}", .0.title())]
    OtherGame(SoloGame),
    #[error("a replay can have {MAX_BYTES} bytes")]
    TooLarge,
    #[error("a replay can last three hours")]
    TooLong,
}

#[derive(Serialize, Deserialize)]
struct Body<Setup> {
    #[serde(with = "postcard::fixint::le")]
    seed: u64,
    setup: Setup,
    duration_ms: u32,
    log: Vec<u32>,
}

/// Which game a file is a replay of.
pub fn game_of(bytes: &[u8]) -> Result<SoloGame, ReplayError> {
    unwrap(bytes).map(|(game, ..)| game)
}

/// The game, the version of its rules, and the body.
fn unwrap(bytes: &[u8]) -> Result<(SoloGame, u32, &[u8]), ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let ((game, rules), body) = postcard::take_from_bytes::<(usize, u32)>(ENVELOPE.open(bytes)?)
        .map_err(|_| ReplayError::Malformed("it names no game"))?;
    Ok((*SoloGame::ALL.get(game).ok_or(ReplayError::Newer)?, rules, body))
}

impl<Game: Recordable> Replay<Game> {
    /// Refuses to write what could not be read.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        if self.duration_ms > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        if !self.inputs.iter().map(|input| input.at).chain([self.duration_ms]).is_sorted() {
            return Err(ReplayError::Malformed("its inputs are out of order"));
        }
        let log = write_log::<Game>(&self.inputs, 0);
        let body = Body { seed: self.seed, setup: &self.setup, duration_ms: self.duration_ms, log };
        let bytes = ENVELOPE.seal(&(Game::GAME, Game::RULES, body))?;
        if bytes.len() > MAX_BYTES { Err(ReplayError::TooLarge) } else { Ok(bytes) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Replay<Game>, ReplayError> {
        let body = match unwrap(bytes)? {
            (game, ..) if game != Game::GAME => return Err(ReplayError::OtherGame(game)),
            (_, rules, _) if rules > Game::RULES => return Err(ReplayError::Newer),
            (_, 0, _) => return Err(ReplayError::Malformed("it names no rules")),
            (.., body) => body,
        };
        let Ok((Body { seed, setup, duration_ms, log }, [])) = postcard::take_from_bytes(body)
        else {
            return Err(ReplayError::Malformed("its parts do not fit together"));
        };
        if duration_ms > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        if !Game::allows(&setup) {
            return Err(ReplayError::Malformed("no player could choose its settings"));
        }
        Ok(Replay { seed, setup, inputs: read_log::<Game>(&log, 0, duration_ms)?, duration_ms })
    }
}
