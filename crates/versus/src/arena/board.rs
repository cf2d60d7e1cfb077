//! The arena's own copy of one board.

use std::collections::VecDeque;

use plummet_blocks::{Handling, MatchRules};
use plummet_replay::{Recording, ReplayError, SoloGame, Tape, write_log};
use serde::{Deserialize, Serialize};

use crate::{Cause, Stretch, VersusGame};

/// How long a player may delay taking garbage. Their clock already lags by the network's delay, so
/// this only has to cover jitter.
const GARBAGE_GRACE_MS: u32 = 1_000;
/// A rate limit on the numbers in a log. It allows far more than keys or a mouse can make, and too
/// few to outgrow a replay file.
const LOG_BURST: usize = 1_000;
const MS_PER_LOG_NUMBER: usize = 4;

/// A board of either game.
pub(super) trait AnyBoard: Send {
    /// How far it has been played.
    fn until(&self) -> u32;

    fn ended_at(&self) -> Option<u32>;

    fn has_latest_rules(&self) -> bool;

    /// The height that its pile would have with all of the garbage on its meter.
    fn danger(&self) -> u32;

    /// Whether its player has pressed anything.
    fn has_moves(&self) -> bool;

    /// Plays the part of a stretch that is new, unless any of that is not allowed.
    fn accept(&mut self, stretch: &Stretch) -> Result<(), Cause>;

    /// Plays on to `millis` with no keys down, taking all garbage that is due.
    fn play_idle(&mut self, millis: u32);

    /// Notes garbage that its player must take.
    fn owe(&mut self, rows: u8, sent_at: u32);

    /// The rows of each attack that it has made since the last call.
    fn take_attacks(&mut self) -> Vec<u8>;

    fn stretch(&self, since: u32) -> Stretch;

    fn replay(&self) -> Result<Vec<u8>, ReplayError>;

    fn save(&self) -> Result<SavedBoard, ReplayError>;
}

/// A board's part of a snapshot. The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedBoard {
    replay: Vec<u8>,
    owed: Vec<(u8, u32)>,
}

pub(super) fn new_board(game: SoloGame, seed: u64, rules: &MatchRules) -> Box<dyn AnyBoard> {
    match game {
        SoloGame::Blocks => Box::new(Board::<plummet_blocks::Game>::new(seed, rules)),
        SoloGame::Sand => Box::new(Board::<plummet_sand::Game>::new(seed, rules)),
    }
}

pub(super) fn restore_board(
    game: SoloGame,
    saved: SavedBoard,
) -> Result<Box<dyn AnyBoard>, ReplayError> {
    Ok(match game {
        SoloGame::Blocks => Box::new(Board::<plummet_blocks::Game>::restore(saved)?),
        SoloGame::Sand => Box::new(Board::<plummet_sand::Game>::restore(saved)?),
    })
}

/// The length of a board's replay file, which is read but not played.
pub(super) fn duration_of(game: SoloGame, file: &[u8]) -> Result<u32, ReplayError> {
    Ok(match game {
        SoloGame::Blocks => Recording::<plummet_blocks::Game>::from_bytes(file)?.replay.duration_ms,
        SoloGame::Sand => Recording::<plummet_sand::Game>::from_bytes(file)?.replay.duration_ms,
    })
}

struct Board<Game: VersusGame> {
    tape: Tape<Game>,
    /// Cached, since every bulletin includes it.
    checksum: u32,
    /// The length of the log that its player has sent.
    numbers: usize,
    /// Garbage that its player has yet to take: the rows, and when they were sent.
    owed: VecDeque<(u8, u32)>,
}

impl<Game: VersusGame> Board<Game> {
    fn new(seed: u64, rules: &MatchRules) -> Board<Game> {
        let tape = Game::blank_under(seed, rules);
        Board { checksum: tape.game().fingerprint(), tape, numbers: 0, owed: VecDeque::new() }
    }

    fn restore(SavedBoard { replay, owed }: SavedBoard) -> Result<Board<Game>, ReplayError> {
        let mut tape = Tape::<Game>::open(Recording::from_bytes(&replay)?);
        tape.seek(tape.replay().duration_ms);
        let numbers = write_log::<Game>(&tape.replay().inputs, 0).len();
        Ok(Board { checksum: tape.game().fingerprint(), tape, numbers, owed: owed.into() })
    }
}

impl<Game: VersusGame> AnyBoard for Board<Game> {
    fn until(&self) -> u32 {
        self.tape.now_ms()
    }

    fn ended_at(&self) -> Option<u32> {
        self.tape.game().ended_at()
    }

    fn has_latest_rules(&self) -> bool {
        self.tape.recording().rules.version() == Game::RULES
    }

    fn danger(&self) -> u32 {
        self.tape.game().height() + self.tape.game().meter().incoming
    }

    fn has_moves(&self) -> bool {
        let code = |input| Game::encode(input, &mut Vec::new());
        let not_moves =
            [Game::receive(1), Game::retune(Handling::default()), Game::RELEASE_ALL].map(code);
        self.tape.replay().inputs.iter().any(|it| !not_moves.contains(&code(it.input)))
    }

    fn accept(&mut self, stretch: &Stretch) -> Result<(), Cause> {
        let known = self.until();
        if stretch.until <= known {
            return Ok(());
        }
        let inputs = stretch.inputs::<Game>().ok().filter(|_| stretch.since <= known);
        let mut inputs = inputs.ok_or(Cause::Malformed)?;
        inputs.retain(|input| input.at > known);
        let numbers = self.numbers + write_log::<Game>(&inputs, known).len();
        if numbers > LOG_BURST + stretch.until as usize / MS_PER_LOG_NUMBER {
            return Err(Cause::TooFast);
        }
        let mut owed = self.owed.iter();
        let is_in_time = |at: u32, sent_at: u32| at <= sent_at + GARBAGE_GRACE_MS;
        let takes_what_is_owed = inputs.iter().all(|input| {
            Game::rows_received(input.input).is_none_or(|taken| {
                owed.next().is_some_and(|&(rows, at)| rows == taken && is_in_time(input.at, at))
            })
        });
        let still_owed = owed.len();
        if !takes_what_is_owed || owed.any(|&(_, at)| !is_in_time(stretch.until, at)) {
            return Err(Cause::Garbage);
        }
        self.owed.drain(..self.owed.len() - still_owed);
        self.numbers = numbers;
        for input in inputs {
            self.tape.advance_to(input.at);
            self.tape.apply(input.input);
        }
        self.tape.advance_to(stretch.until);
        self.checksum = self.tape.game().fingerprint();
        match stretch.checksum {
            Some(claimed) if claimed != self.checksum => Err(Cause::Diverged),
            _ => Ok(()),
        }
    }

    fn play_idle(&mut self, millis: u32) {
        let next = self.until() + 1;
        self.tape.advance_to(next);
        self.tape.apply(Game::RELEASE_ALL);
        for (rows, sent_at) in self.owed.drain(..) {
            self.tape.advance_to(sent_at);
            self.tape.apply(Game::receive(rows));
        }
        self.tape.advance_to(millis);
        self.checksum = self.tape.game().fingerprint();
    }

    fn owe(&mut self, rows: u8, sent_at: u32) {
        self.owed.push_back((rows, sent_at));
    }

    fn take_attacks(&mut self) -> Vec<u8> {
        self.tape.take_events().iter().map(Game::rows_sent).filter(|&rows| rows > 0).collect()
    }

    fn stretch(&self, since: u32) -> Stretch {
        Stretch::of(&self.tape, since, self.checksum)
    }

    fn replay(&self) -> Result<Vec<u8>, ReplayError> {
        self.tape.recording().to_bytes()
    }

    fn save(&self) -> Result<SavedBoard, ReplayError> {
        Ok(SavedBoard { replay: self.replay()?, owed: self.owed.iter().copied().collect() })
    }
}
