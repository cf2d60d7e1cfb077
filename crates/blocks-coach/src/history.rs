//! A recorded game, piece by piece.

use plummet_blocks::diagram::{DiagramError, Quiz, Writer};
use plummet_blocks::finesse::{self, Step};
use plummet_blocks::{Clear, Event, Game, Handling, Input, Key, Mode, Shape, Stack};
use plummet_replay::{Recordable, Recording, Simulation, Time};
use serde::Serialize;

use crate::engine;

/// No two pieces lock by themselves within this time.
const STEP_MS: u32 = 20;

#[non_exhaustive]
pub struct History {
    pub mode: Mode,
    /// One for each piece that was placed and not undone.
    pub turns: Vec<Turn>,
    /// The game as the recording leaves it.
    pub end: Game,
}

/// One piece, from when it was dealt until it locked.
#[derive(Clone)]
#[non_exhaustive]
pub struct Turn {
    /// The game as the piece was dealt, made [for study](Game::for_study).
    pub before: Game,
    pub placed: Shape,
    pub clear: Option<Clear>,
    /// The rows that it sent in a match, or would have under Standard rules, before any cancelling.
    pub attack: u32,
    /// How many of the cleared rows were garbage.
    pub garbage_cleared: u32,
    /// Every key that was pressed, hold and drops too.
    pub keys: u32,
    pub fault: Option<Fault>,
    /// The time played, without the countdown, when it locked.
    pub elapsed_ms: u32,
}

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Fault {
    pub pressed: Vec<Step>,
    pub shortest: Vec<Step>,
    pub extra_presses: u32,
}

impl History {
    pub fn of(Recording { rules, replay }: &Recording<Game>) -> History {
        let game = Game::start_under(rules, replay.seed, &replay.setup);
        let mut reader = Reader::new(game);
        for timed in &replay.inputs {
            reader.advance_to(timed.at);
            reader.apply(timed.input);
        }
        reader.advance_to(replay.duration_ms);
        let Reader { game, mut turns, .. } = reader;
        turns.truncate(game.tally().pieces as usize);
        History { mode: replay.setup.settings.mode, turns, end: game }
    }

    /// Fumen data with a page for each piece, and a last one for what they leave.
    ///
    /// Pages that rise above fumen's 23 rows are left out, as at the very end of a lost game.
    pub fn fumen(&self) -> Result<String, DiagramError> {
        let mut writer = Writer::default();
        let pages = self.turns.iter().map(|turn| (turn.before.stack(), Some(turn.placed)));
        let add = |(stack, piece): (&Stack, _)| writer.add_page(stack, piece, &Quiz::default());
        let added = pages.chain([(self.end.stack(), None)]).map(add);
        added.fold(Err(DiagramError::TooHigh), Result::or).map(|()| writer.finish())
    }
}

struct Reader {
    game: Game,
    now_ms: u32,
    /// It keeps those that have been undone until another piece locks, since they may be redone.
    turns: Vec<Turn>,
    /// The game as the piece in play was dealt.
    dealt: Option<Game>,
    keys: u32,
    steps: Vec<Step>,
}

impl Reader {
    fn new(game: Game) -> Reader {
        let (turns, steps) = Default::default();
        let mut reader = Reader { game, now_ms: 0, turns, dealt: None, keys: 0, steps };
        reader.read_events(0);
        reader
    }

    fn advance_to(&mut self, millis: u32) {
        while self.now_ms < millis {
            self.now_ms = millis.min(self.now_ms + STEP_MS);
            self.game.advance_to(Time::from_millis(self.now_ms));
            self.read_events(0);
        }
    }

    fn apply(&mut self, input: Input) {
        let mut own_shifts = 0;
        if let Input::Press(key) = input
            && !self.game.keys().holds(key)
            && self.game.pose().is_some()
        {
            let (presses, step) = (self.game.presses(), step_of(key));
            self.game.apply(input);
            // A drag is one press, however many cells it goes.
            let is_drag = step.is_some() && self.game.presses() == presses && key != Key::SoftDrop;
            self.keys += u32::from(!is_drag);
            self.steps.extend(step.filter(|_| !is_drag));
            own_shifts = usize::from(key.direction().is_some() && !is_drag);
        } else {
            self.game.apply(input);
        }
        self.read_events(own_shifts);
    }

    /// Shifts beyond `own_shifts` come from a key that is being held.
    fn read_events(&mut self, own_shifts: usize) {
        let events = self.game.take_events();
        let this_piece = events.split(|it| matches!(it, Event::Locked { .. })).next();
        let shifts = this_piece.unwrap_or_default().iter().filter(|it| **it == Event::Shifted);
        if shifts.count() > own_shifts {
            self.note_repeat();
        }
        if events.contains(&Event::Held) {
            self.steps.clear();
        }
        if let Some(placed) = engine::locked(&events) {
            self.add_turn(placed, &events);
        } else if events.contains(&Event::Undone) {
            (self.dealt, self.keys, self.steps) = Default::default();
        }
        if self.dealt.is_none() && self.game.pose().is_some() {
            self.dealt = Some(self.game.for_study(Handling::default()));
        }
    }

    fn note_repeat(&mut self) {
        let is_sideways = |step: &&mut Step| {
            matches!(step, Step::TapLeft | Step::TapRight | Step::HoldLeft | Step::HoldRight)
        };
        match self.steps.iter_mut().rfind(is_sideways) {
            Some(step @ Step::TapLeft) => *step = Step::HoldLeft,
            Some(step @ Step::TapRight) => *step = Step::HoldRight,
            _ => {}
        }
    }

    fn add_turn(&mut self, placed: Shape, events: &[Event]) {
        let (keys, pressed) = (std::mem::take(&mut self.keys), std::mem::take(&mut self.steps));
        let Some(before) = self.dealt.take() else { return };
        let fault = events.iter().find_map(|event| match event {
            Event::Faulted { presses, route } => Some(Fault {
                pressed: pressed.clone(),
                shortest: route.clone(),
                extra_presses: presses - finesse::presses(route),
            }),
            _ => None,
        });
        let garbage_cleared = garbage_cleared(before.stack(), placed);
        let (clear, elapsed_ms) = (engine::scored(events), self.game.elapsed_ms());
        let attack = match before.meter().zip(self.game.meter()) {
            Some((before, after)) => after.attack - before.attack,
            None => clear.map_or(0, |clear| clear.attack().into()),
        };
        self.turns.truncate(before.tally().pieces as usize);
        self.turns.push(Turn {
            before,
            placed,
            clear,
            attack,
            garbage_cleared,
            keys,
            fault,
            elapsed_ms,
        });
    }
}

fn step_of(key: Key) -> Option<Step> {
    match key {
        Key::Left => Some(Step::TapLeft),
        Key::Right => Some(Step::TapRight),
        Key::Clockwise => Some(Step::Clockwise),
        Key::Anticlockwise => Some(Step::Anticlockwise),
        Key::HalfTurn => Some(Step::HalfTurn),
        Key::SoftDrop => Some(Step::SoftDrop),
        Key::HardDrop | Key::Hold => None,
    }
}

fn garbage_cleared(stack: &Stack, placed: Shape) -> u32 {
    let mut field = *stack.field();
    placed.cells.into_iter().for_each(|cell| field.fill(cell));
    let full = stack.rows().iter().enumerate().filter(|(y, _)| field.full_rows() >> y & 1 == 1);
    full.filter(|(_, row)| row.contains(&plummet_blocks::Tile::Grey)).count() as u32
}
