//! The replay file, which `docs/replays.md` describes byte by byte.

use serde::{Deserialize, Serialize};

use crate::{
    Envelope, MAX_BYTES, MAX_MILLIS, Recordable, ReplayError, Ruleset, SoloGame, Time, Timed,
    read_log, take, take_last, write_log,
};

const ENVELOPE: Envelope = Envelope { magic: "PLMR", format: 2 };

/// All that it takes to play a game again: the rules, and what was done under them.
#[derive(Clone)]
pub struct Recording<Game: Recordable> {
    pub rules: Ruleset,
    pub replay: Replay<Game>,
}

/// A game's seed, setup and inputs. Outside a [`Recording`], it is played by [`Ruleset::FIRST`].
#[derive(Clone)]
pub struct Replay<Game: Recordable> {
    pub seed: u64,
    pub setup: Game::Setup,
    /// In order of time.
    pub inputs: Vec<Timed<Game::Input>>,
    /// The game time at which the recording stops, which is no sooner than the last input.
    pub duration_ms: u32,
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
    read_header(bytes).map(|(game, ..)| game)
}

/// Returns the game, its rules, and the bytes of the body.
fn read_header(bytes: &[u8]) -> Result<(SoloGame, Ruleset, &[u8]), ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let (format, mut content) = ENVELOPE.open_any(bytes)?;
    let game = take(&mut content)?;
    let rules = if format == 1 { Ruleset::new(take(&mut content)?) } else { take(&mut content)? };
    Ok((game, rules, content))
}

impl<Game: Recordable> Recording<Game> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Recording<Game>, ReplayError> {
        let (game, rules, body) = read_header(bytes)?;
        if game != Game::GAME {
            return Err(ReplayError::OtherGame(game));
        }
        rules.check::<Game>()?;
        let Body { seed, setup, duration_ms, log } = take_last(body)?;
        if duration_ms > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        if !Game::allows_under(&rules, &setup) {
            return Err(ReplayError::Malformed("no player could choose its settings"));
        }
        let inputs = read_log::<Game>(&log, 0, duration_ms)?;
        Ok(Recording { rules, replay: Replay { seed, setup, inputs, duration_ms } })
    }

    /// Fails if the game is past the limits of a file. Writes the oldest format that can hold it,
    /// so that earlier releases open whatever they are able to play.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        self.replay.write(&self.rules)
    }

    /// The game as the recording leaves it.
    pub fn play_through(&self) -> Result<Game, ReplayError> {
        self.replay.play(&self.rules)
    }

    pub(crate) fn start(&self) -> Game {
        Game::start_under(&self.rules, self.replay.seed, &self.replay.setup)
    }
}

impl<Game: Recordable> From<Replay<Game>> for Recording<Game> {
    fn from(replay: Replay<Game>) -> Recording<Game> {
        Recording { rules: Ruleset::FIRST, replay }
    }
}

impl<Game: Recordable> Replay<Game> {
    /// Refuses a file of any rules but the first. [`Recording::from_bytes`] reads them all.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay<Game>, ReplayError> {
        let Recording { rules, replay } = Recording::from_bytes(bytes)?;
        if rules == Ruleset::FIRST { Ok(replay) } else { Err(ReplayError::Newer) }
    }

    /// Fails if the game is past the limits of a file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        self.write(&Ruleset::FIRST)
    }

    /// The game as the replay leaves it.
    pub fn play_through(&self) -> Result<Game, ReplayError> {
        self.play(&Ruleset::FIRST)
    }

    fn write(&self, rules: &Ruleset) -> Result<Vec<u8>, ReplayError> {
        if self.duration_ms > MAX_MILLIS {
            return Err(ReplayError::TooLong);
        }
        if !self.inputs.iter().map(|input| input.at).chain([self.duration_ms]).is_sorted() {
            return Err(ReplayError::Malformed("its inputs are out of order"));
        }
        let log = write_log::<Game>(&self.inputs, 0);
        let body = Body { seed: self.seed, setup: &self.setup, duration_ms: self.duration_ms, log };
        let bytes = if rules.has_options() {
            ENVELOPE.seal(&(Game::GAME, rules, body))?
        } else {
            Envelope { format: 1, ..ENVELOPE }.seal(&(Game::GAME, rules.version(), body))?
        };
        if bytes.len() > MAX_BYTES { Err(ReplayError::TooLarge) } else { Ok(bytes) }
    }

    fn play(&self, rules: &Ruleset) -> Result<Game, ReplayError> {
        let mut game = Game::start_under(rules, self.seed, &self.setup);
        for &Timed { at, input } in &self.inputs {
            game.advance_to(Time::from_millis(at));
            if game.is_finished() {
                return Err(ReplayError::Malformed("its inputs go on after the game has ended"));
            }
            game.apply(input);
            game.take_events();
        }
        game.advance_to(Time::from_millis(self.duration_ms));
        Ok(game)
    }
}
