//! A game and its recording, kept together.

use crate::{Recordable, Replay, ReplayError, Time, Timed};

/// A seek plays on from the nearest copy of the game. These space the copies.
const LEAST_GAP_MS: u32 = 5_000;
const MOST_COPIES: u32 = 128;
/// How closely a piece that lands by itself is timed.
const SCAN_MS: u32 = 20;

/// Plays back as much as has been recorded, and records from there on.
pub struct Tape<Game: Recordable> {
    replay: Replay<Game>,
    head: Head<Game>,
    /// In order of time.
    copies: Vec<Head<Game>>,
}

#[derive(Clone)]
struct Head<Game> {
    game: Game,
    now_ms: u32,
    inputs_played: usize,
}

impl<Game: Recordable> Tape<Game> {
    pub fn blank(seed: u64, setup: Game::Setup) -> Tape<Game> {
        Tape::at_start(Replay { seed, setup, inputs: Vec::new(), duration_ms: 0 })
    }

    pub fn at_start(replay: Replay<Game>) -> Tape<Game> {
        Tape { head: Head::at_start(&replay), replay, copies: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.head.game
    }

    pub fn replay(&self) -> &Replay<Game> {
        &self.replay
    }

    pub fn now_ms(&self) -> u32 {
        self.head.now_ms
    }

    pub fn take_events(&mut self) -> Vec<Game::Event> {
        self.head.game.take_events()
    }

    /// Past the recording's end, this makes it longer, unless the game is finished.
    pub fn advance_to(&mut self, millis: u32) {
        let end = if self.head.game.is_finished() { self.replay.duration_ms } else { u32::MAX };
        self.head.play_to(&self.replay, millis.min(end));
        self.replay.duration_ms = self.replay.duration_ms.max(self.head.now_ms);
    }

    /// Records an input at the present moment, in place of whatever came after it.
    pub fn apply(&mut self, input: Game::Input) {
        let Head { game, now_ms, inputs_played } = &mut self.head;
        if game.is_finished() {
            return;
        }
        self.replay.inputs.truncate(*inputs_played);
        self.replay.duration_ms = *now_ms;
        self.copies.clear();
        if !game.ignores(input) {
            self.replay.inputs.push(Timed { at: *now_ms, input });
            *inputs_played += 1;
            game.apply(input);
        }
    }

    /// Makes the recording longer, to be played later. The inputs must all come after its end.
    pub fn extend(&mut self, inputs: &[Timed<Game::Input>], duration_ms: u32) {
        self.replay.inputs.extend_from_slice(inputs);
        self.replay.duration_ms = self.replay.duration_ms.max(duration_ms);
    }

    /// Goes to any moment of the recording, with no events from the way there.
    pub fn seek(&mut self, millis: u32) {
        let millis = millis.min(self.replay.duration_ms);
        let copy = self.copies.iter().rfind(|copy| copy.now_ms <= millis);
        self.head = copy.cloned().unwrap_or_else(|| Head::at_start(&self.replay));
        self.head.skip_to(&self.replay, millis);
    }

    /// Plays the recording through once, after which any seek is quick. Returns each moment at
    /// which the count of pieces changes.
    pub fn index(&mut self) -> Vec<u32> {
        let Replay { inputs, duration_ms, .. } = &self.replay;
        let gap = (duration_ms / MOST_COPIES).max(LEAST_GAP_MS);
        let (mut head, mut landings) = (Head::at_start(&self.replay), Vec::new());
        self.copies.clear();
        while head.now_ms < *duration_ms {
            let pieces = head.game.pieces();
            let next_input = inputs.get(head.inputs_played).map_or(*duration_ms, |input| input.at);
            head.skip_to(&self.replay, next_input.min(head.now_ms + SCAN_MS));
            landings.extend((head.game.pieces() != pieces).then_some(head.now_ms));
            if head.now_ms / gap > self.copies.len() as u32 {
                self.copies.push(head.clone());
            }
        }
        landings
    }
}

impl<Game: Recordable> Head<Game> {
    fn at_start(replay: &Replay<Game>) -> Head<Game> {
        Head { game: Game::start(replay.seed, &replay.setup), now_ms: 0, inputs_played: 0 }
    }

    fn play_to(&mut self, replay: &Replay<Game>, millis: u32) {
        let ahead = &replay.inputs[self.inputs_played..];
        let due = ahead.partition_point(|input| input.at <= millis);
        self.game.play(&ahead[..due]);
        self.game.advance_to(Time::from_millis(millis));
        self.inputs_played += due;
        self.now_ms = self.now_ms.max(millis);
    }

    /// In stretches, so that hours of events never pile up.
    fn skip_to(&mut self, replay: &Replay<Game>, millis: u32) {
        loop {
            self.play_to(replay, millis.min(self.now_ms + LEAST_GAP_MS));
            self.game.take_events();
            if self.now_ms >= millis {
                return;
            }
        }
    }
}

impl<Game: Recordable> Replay<Game> {
    /// The game as the recording leaves it.
    pub fn play_through(&self) -> Result<Game, ReplayError> {
        let mut game = Game::start(self.seed, &self.setup);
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
