//! A game and its recording, kept together.

use crate::{Recordable, Recording, Replay, Ruleset, Time, Timed};

/// A seek plays on from the nearest checkpoint, which is a copy of the game.
const MIN_CHECKPOINT_GAP_MS: u32 = 5_000;
const MAX_CHECKPOINTS: u32 = 128;
/// The precision with which [`Tape::index`] times a piece that lands without an input.
const SCAN_MS: u32 = 20;

/// Plays back as much as has been recorded, and records from there on.
pub struct Tape<Game: Recordable> {
    recording: Recording<Game>,
    playhead: Playhead<Game>,
    /// In order of time.
    checkpoints: Vec<Playhead<Game>>,
}

/// The game at one moment of the recording.
#[derive(Clone)]
struct Playhead<Game> {
    game: Game,
    now_ms: u32,
    inputs_played: usize,
}

impl<Game: Recordable> Tape<Game> {
    /// A new game under the latest rules.
    pub fn new(seed: u64, setup: Game::Setup) -> Tape<Game> {
        let replay = Replay { seed, setup, inputs: Vec::new(), duration_ms: 0 };
        Tape::open(Recording { rules: Ruleset::latest::<Game>(), replay })
    }

    /// A recorded game at its start. It is played, and continued, under its own rules.
    pub fn open(recording: Recording<Game>) -> Tape<Game> {
        Tape { playhead: Playhead::at_start(&recording), recording, checkpoints: Vec::new() }
    }

    /// As [`new`](Self::new), but under [`Ruleset::FIRST`].
    pub fn blank(seed: u64, setup: Game::Setup) -> Tape<Game> {
        Tape::at_start(Replay { seed, setup, inputs: Vec::new(), duration_ms: 0 })
    }

    /// As [`open`](Self::open), but under [`Ruleset::FIRST`].
    pub fn at_start(replay: Replay<Game>) -> Tape<Game> {
        Tape::open(replay.into())
    }

    pub fn game(&self) -> &Game {
        &self.playhead.game
    }

    /// What to save. [`replay`](Self::replay) alone leaves out the rules.
    pub fn recording(&self) -> &Recording<Game> {
        &self.recording
    }

    pub fn replay(&self) -> &Replay<Game> {
        &self.recording.replay
    }

    pub fn now_ms(&self) -> u32 {
        self.playhead.now_ms
    }

    pub fn take_events(&mut self) -> Vec<Game::Event> {
        self.playhead.game.take_events()
    }

    /// Past the recording's end, this makes it longer, unless the game is finished.
    pub fn advance_to(&mut self, millis: u32) {
        let replay = &mut self.recording.replay;
        let end = if self.playhead.game.is_finished() { replay.duration_ms } else { u32::MAX };
        self.playhead.play_to(replay, millis.min(end));
        replay.duration_ms = replay.duration_ms.max(self.playhead.now_ms);
    }

    /// Records an input at the present moment, in place of whatever came after it.
    pub fn apply(&mut self, input: Game::Input) {
        let Playhead { game, now_ms, inputs_played } = &mut self.playhead;
        if game.is_finished() {
            return;
        }
        let replay = &mut self.recording.replay;
        replay.inputs.truncate(*inputs_played);
        replay.duration_ms = *now_ms;
        self.checkpoints.clear();
        if !game.ignores(input) {
            replay.inputs.push(Timed { at: *now_ms, input });
            *inputs_played += 1;
            game.apply(input);
        }
    }

    /// Makes the recording longer, to be played later. The inputs must all come after its end.
    pub fn extend(&mut self, inputs: &[Timed<Game::Input>], duration_ms: u32) {
        let replay = &mut self.recording.replay;
        replay.inputs.extend_from_slice(inputs);
        replay.duration_ms = replay.duration_ms.max(duration_ms);
    }

    /// Goes to any moment of the recording, and discards the events on the way there.
    pub fn seek(&mut self, millis: u32) {
        let millis = millis.min(self.replay().duration_ms);
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.now_ms <= millis);
        self.playhead = nearest.cloned().unwrap_or_else(|| Playhead::at_start(&self.recording));
        self.playhead.skip_to(&self.recording.replay, millis);
    }

    /// Plays the recording through once, after which any seek is quick. Returns each moment at
    /// which the count of pieces changes.
    pub fn index(&mut self) -> Vec<u32> {
        let replay @ Replay { inputs, duration_ms, .. } = &self.recording.replay;
        let gap = (duration_ms / MAX_CHECKPOINTS).max(MIN_CHECKPOINT_GAP_MS);
        let (mut head, mut landings) = (Playhead::at_start(&self.recording), Vec::new());
        self.checkpoints.clear();
        while head.now_ms < *duration_ms {
            let pieces = head.game.pieces();
            let next_input = inputs.get(head.inputs_played).map_or(*duration_ms, |input| input.at);
            head.skip_to(replay, next_input.min(head.now_ms + SCAN_MS));
            landings.extend((head.game.pieces() != pieces).then_some(head.now_ms));
            if head.now_ms / gap > self.checkpoints.len() as u32 {
                self.checkpoints.push(head.clone());
            }
        }
        landings
    }
}

impl<Game: Recordable> Playhead<Game> {
    fn at_start(recording: &Recording<Game>) -> Playhead<Game> {
        Playhead { game: recording.start(), now_ms: 0, inputs_played: 0 }
    }

    fn play_to(&mut self, replay: &Replay<Game>, millis: u32) {
        let ahead = &replay.inputs[self.inputs_played..];
        let due = ahead.partition_point(|input| input.at <= millis);
        self.game.play(&ahead[..due]);
        self.game.advance_to(Time::from_millis(millis));
        self.inputs_played += due;
        self.now_ms = self.now_ms.max(millis);
    }

    /// Plays a few seconds at a time and discards the events, so that hours of them never pile up.
    fn skip_to(&mut self, replay: &Replay<Game>, millis: u32) {
        loop {
            self.play_to(replay, millis.min(self.now_ms + MIN_CHECKPOINT_GAP_MS));
            self.game.take_events();
            if self.now_ms >= millis {
                return;
            }
        }
    }
}
