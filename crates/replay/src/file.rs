//! The replay file, which `docs/replays.md` describes byte by byte.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};

use crate::{Recordable, SoloGame, Timed};

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_MILLIS: u32 = 3 * 60 * 60 * 1000;

const MAGIC: &[u8] = b"PLMR";
const FORMAT: u8 = 1;
const CODE_BITS: u32 = 5;
/// With no table, since every page would download it.
const CHECK: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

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
    /// For each input, the wait before it and its code in one number, and then its operands.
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
    match bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?.first() {
        Some(&format) if format > FORMAT => return Err(ReplayError::Newer),
        Some(&FORMAT) => {}
        _ => return Err(ReplayError::Damaged),
    }
    let (content, _) = bytes
        .split_last_chunk()
        .filter(|&(content, &check)| CHECK.checksum(content) == u32::from_le_bytes(check))
        .ok_or(ReplayError::Damaged)?;
    let ((game, rules), body) = content
        .get(MAGIC.len() + 1..)
        .and_then(|rest| postcard::take_from_bytes::<(usize, u32)>(rest).ok())
        .ok_or(ReplayError::Malformed("it names no game"))?;
    Ok((*SoloGame::ALL.get(game).ok_or(ReplayError::Newer)?, rules, body))
}

impl<Game: Recordable> Replay<Game> {
    /// Refuses to write what could not be read.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        if self.duration_ms > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        let (mut log, mut operands, mut last) = (Vec::new(), Vec::new(), 0);
        for &Timed { at, input } in &self.inputs {
            let wait = at.checked_sub(last).filter(|_| at <= self.duration_ms);
            let wait = wait.ok_or(ReplayError::Malformed("its inputs are out of order"))?;
            log.push(wait << CODE_BITS | Game::encode(input, &mut operands));
            log.append(&mut operands);
            last = at;
        }
        let body = Body { seed: self.seed, setup: &self.setup, duration_ms: self.duration_ms, log };
        let mut bytes =
            postcard::to_extend(&(FORMAT, Game::GAME, Game::RULES, body), MAGIC.to_vec())
                .map_err(|_| ReplayError::Malformed("its settings cannot be written"))?;
        bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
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
        Ok(Replay { seed, setup, inputs: read_inputs::<Game>(log, duration_ms)?, duration_ms })
    }
}

fn read_inputs<Game: Recordable>(
    log: Vec<u32>,
    duration_ms: u32,
) -> Result<Vec<Timed<Game::Input>>, ReplayError> {
    let (mut inputs, mut numbers, mut at) = (Vec::new(), log.into_iter(), 0);
    while let Some(number) = numbers.next() {
        at += number >> CODE_BITS;
        if at > duration_ms {
            return Err(ReplayError::Malformed("an input comes after its end"));
        }
        let input = Game::decode(number % (1 << CODE_BITS), &mut numbers);
        inputs
            .push(Timed { at, input: input.ok_or(ReplayError::Malformed("an input is unknown"))? });
    }
    Ok(inputs)
}
