//! One game: its state here, and each way that it changes in a module of its own.

mod combo;
mod controls;
mod recording;
mod tick;
mod versus;

use plummet_blocks::{Dealer, Dealing, Garbage, Keys};
use plummet_replay::{Outbox, Rng, Ruleset, Simulation, Time};

use self::combo::Combo;
use crate::bridge_detector::BridgeDetector;
use crate::colours::ColourDealer;
use crate::rules::{Clearing, Rules};
use crate::{
    ColourOutlook, Ending, Event, Field, Input, Outlook, Plan, Preview, Settings, Solid, Status,
    Tally,
};

/// The sand is in danger when it is this close to the line.
const DANGER_GRAINS: u32 = 24;

#[derive(Clone, Debug, Hash)]
pub struct Game {
    rules: Rules,
    /// Stops when the game ends.
    now: Time,
    next_tick: Time,
    state: State,
    field: Field,
    /// The last step moved no grain, and nothing has disturbed the sand since.
    resting: bool,
    bridge_detector: BridgeDetector,
    revision: u32,
    dealer: Dealer,
    colours: ColourDealer,
    sand_rng: Rng,
    keys: Keys,
    /// Where a finger or mouse wants the piece's middle.
    aim: Option<i16>,
    hard_drop_guard: Time,
    hard_drop_from: Time,
    combo: Combo,
    tally: Tally,
    /// By colour.
    clears: u32,
    /// The difficulty, in pieces or seconds according to the mode's `Pace`.
    steps: u32,
    garbage: Garbage,
    /// Earned by clears, towards the next row of attack.
    charge: u32,
    events: Outbox<Event>,
}

#[derive(Clone, Copy, Debug, Hash)]
enum State {
    /// `progress` is in thousandths of a grain.
    Falling {
        solid: Solid,
        progress: u32,
    },
    /// The next piece comes no sooner than `until`, and only when the sand is below the line.
    Waiting {
        until: Time,
    },
    Over(Ending),
}

impl Game {
    pub fn new(seed: u64, settings: Settings) -> Game {
        Game::from_field(seed, settings, Field::default())
    }

    /// A game that starts with sand already in it.
    pub fn from_field(seed: u64, settings: Settings, field: Field) -> Game {
        Game::under(&Ruleset::FIRST, seed, settings, field)
    }

    fn under(ruleset: &Ruleset, seed: u64, settings: Settings, mut field: Field) -> Game {
        let rules = Rules::new(ruleset, settings.mode);
        // Grey sand has no colour, so by colour nothing could clear it.
        field.has_grey = rules.versus && rules.clearing == Clearing::FullRows;
        let mut rng = Rng::new(seed);
        let (piece_rng, colour_rng, sand_rng) = (rng.fork(), rng.fork(), rng.fork());
        let mut game = Game {
            rules,
            now: Time::ZERO,
            next_tick: Time::ZERO,
            state: State::Waiting { until: Time::from_millis(rules.countdown * 1000) },
            field,
            resting: false,
            bridge_detector: BridgeDetector::default(),
            revision: 0,
            dealer: Dealer::new(Dealing::Bag, piece_rng),
            colours: ColourDealer::new(rules.colours, colour_rng),
            sand_rng,
            keys: Keys::new(settings.handling),
            aim: None,
            hard_drop_guard: Time::from_millis(settings.handling.hard_drop_guard_ms.into()),
            hard_drop_from: Time::ZERO,
            combo: Combo::default(),
            tally: Tally::default(),
            clears: 0,
            steps: 0,
            garbage: Garbage::default(),
            charge: 0,
            events: Outbox::default(),
        };
        game.advance_to(Time::ZERO);
        game
    }

    /// The version of the rules that this game is played by.
    pub fn rules_version(&self) -> u32 {
        self.rules.version
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Changes whenever the sand does, so that a screen can skip redrawing it.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The piece in play.
    pub fn solid(&self) -> Option<Solid> {
        match self.state {
            State::Falling { solid, .. } => Some(solid),
            _ => None,
        }
    }

    /// How far the piece is on its way to the next row down, in thousandths.
    pub fn fall_progress(&self) -> u32 {
        match self.state {
            State::Falling { progress, .. } => progress,
            _ => 0,
        }
    }

    /// Game time, which stops when the game ends.
    pub fn now(&self) -> Time {
        self.now
    }

    /// What the bot plans from. Returns `None` unless a piece is in play.
    pub fn outlook(&self) -> Option<Outlook> {
        let solid = self.solid()?;
        Some(Outlook {
            depths: self.field.depths().to_vec(),
            damp: self.rules.damp(self.steps) as i16,
            piece: solid.piece(),
            next: self.dealer.peek(),
        })
    }

    /// What the bot plans from where sand clears by colour, if a piece is in play.
    pub fn colour_outlook(&self) -> Option<ColourOutlook> {
        let solid = self.solid().filter(|_| self.clears_by_colour())?;
        Some(ColourOutlook::new(
            &self.field,
            self.rules.damp(self.steps),
            solid,
            self.colours.peek(),
        ))
    }

    /// The bot's plans for the piece in play, best first, by this game's way of clearing.
    pub fn plans(&self, looks_ahead: bool) -> Option<Vec<Plan>> {
        match self.colour_outlook() {
            Some(outlook) => Some(outlook.plans()),
            None => Some(self.outlook()?.plans(looks_ahead)),
        }
    }

    fn clears_by_colour(&self) -> bool {
        self.rules.clearing == Clearing::ColourBridges
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        let steps = self.steps;
        let next = Solid::new(self.dealer.peek(), self.colours.peek(), 0);
        Status {
            tally: self.tally,
            level: self.rules.level(steps),
            level_percent: self.rules.level_percent(steps),
            damp: self.rules.damp(steps),
            line: self.line(),
            combo: self.combo.multiplier(self.now),
            next: Preview { blocks: next.blocks(), colour: next.colour() },
            seconds_played: self.seconds_played(),
            seconds_left: self.rules.time_limit.map(|end| (end - self.now).millis().div_ceil(1000)),
            danger: self.field.height() as u32 + DANGER_GRAINS >= self.line(),
            ending: self.ending(),
            meter: self.meter(),
            pour_x: self.garbage.oldest().map(|batch| batch.hole),
            colours: self.clears_by_colour().then_some(self.rules.colours.colours as u8),
            clears: self.clears,
            clears_left: self.rules.goal.map(|goal| goal.saturating_sub(self.clears)),
        }
    }

    fn line(&self) -> u32 {
        self.rules.line(self.steps)
    }

    fn seconds_played(&self) -> u32 {
        (self.now.millis() / 1000).saturating_sub(self.rules.countdown)
    }
}

impl Simulation for Game {
    type Input = Input;
    type Event = Event;

    fn advance_to(&mut self, time: Time) {
        while self.ending().is_none() {
            let repeat = self.next_repeat().filter(|&(due, _)| due <= self.next_tick);
            let due = repeat.map_or(self.next_tick, |(due, _)| due);
            self.now = self.now.max(due.min(time));
            match repeat {
                _ if due > time => return,
                Some((_, direction)) => self.repeat(direction),
                None => self.tick(),
            }
        }
    }

    fn apply(&mut self, input: Input) {
        self.apply_input(input);
        self.advance_to(self.now);
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.events.take()
    }
}
