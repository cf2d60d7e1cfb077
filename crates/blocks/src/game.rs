//! One game: its state here, and each way that it changes in a module of its own.

mod clock;
mod controls;
mod editing;
mod locking;
mod moves;
mod versus;
mod viewing;

use std::collections::VecDeque;

use plummet_replay::{Outbox, Rng, Ruleset, Simulation, Time};

use crate::diagram::Quiz;
use crate::gravity::FallProgress;
use crate::lock_delay::LockDelay;
use crate::rules::{Goal, Gravity, Locking, Rules};
use crate::{
    Chains, Dealer, Ending, Event, Garbage, Handling, Input, Key, Keys, Piece, Pose, Settings,
    Spin, Stack, Tally,
};

#[derive(Clone, Debug, Hash)]
pub struct Game {
    rules: Rules,
    handling: Handling,
    /// Stops when the game ends.
    now: Time,
    state: State,
    position: Position,
    /// The position as each recent piece was dealt, oldest first, where the rules allow undo.
    history: VecDeque<Position>,
    /// The positions that have been undone, the next to redo last.
    undone: Vec<Position>,
    keys: Keys,
    /// The last release of a key that was not down, which begins [`Input::gesture`].
    gesture_mark: Option<(Key, Time)>,
    hard_drop_from: Time,
    /// When gravity next rises, in a match whose rules have it rise.
    speed_up_at: Option<Time>,
    garbage: Garbage,
    holes: Rng,
    events: Outbox<Event>,
}

/// What lasts from one piece to the next, and what undo restores.
#[derive(Clone, Debug, Hash)]
struct Position {
    stack: Stack,
    dealer: Dealer,
    hold: Option<Piece>,
    chains: Chains,
    tally: Tally,
    /// How many groups of edits led here.
    edits: u32,
    /// Rows of garbage to dig through that have yet to enter the field.
    garbage_below: u8,
}

#[derive(Clone, Copy, Debug, Hash)]
enum State {
    /// `next` is the number that the countdown shows next.
    Countdown {
        next: u8,
    },
    Falling(Falling),
    Clearing {
        until: Time,
    },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, Hash)]
struct Falling {
    pose: Pose,
    /// Where the piece appeared, which is where finesse is counted from.
    start: Pose,
    grounded: bool,
    progress: FallProgress,
    lock_delay: LockDelay,
    spin: Spin,
    presses: u32,
    /// The key that the latest press stood for, if a gesture made it.
    last_gesture: Option<Key>,
    from_hold: bool,
}

impl Game {
    pub fn new(seed: u64, settings: Settings) -> Game {
        Game::from_position(seed, settings, Stack::default(), &[])
    }

    /// A game that starts on `stack`, less any full rows, and deals `opening` before the seed's
    /// pieces. A mode with garbage of its own keeps that instead.
    pub fn from_position(seed: u64, settings: Settings, stack: Stack, opening: &[Piece]) -> Game {
        let quiz = Quiz { hold: None, queue: opening.to_vec() };
        Game::under(&Ruleset::FIRST, seed, settings, stack, &quiz)
    }

    pub(crate) fn under(
        ruleset: &Ruleset,
        seed: u64,
        settings: Settings,
        mut stack: Stack,
        opening: &Quiz,
    ) -> Game {
        let rules = Rules::new(ruleset, settings);
        let mut rng = Rng::new(seed);
        let mut dealer = Dealer::new(rules.dealing, rng.fork());
        dealer.push_front(&opening.queue);
        let garbage_in_sight = rules.garbage_rows.min(Rules::GARBAGE_IN_SIGHT);
        if garbage_in_sight > 0 {
            stack = Stack::messy_garbage(garbage_in_sight, &mut rng.fork());
        }
        stack.clear_full_rows();
        let mut game = Game {
            rules,
            handling: settings.handling,
            now: Time::ZERO,
            state: State::Countdown { next: rules.countdown },
            position: Position {
                stack,
                dealer,
                hold: opening.hold,
                chains: Chains::default(),
                tally: Tally::default(),
                edits: 0,
                garbage_below: rules.garbage_rows - garbage_in_sight,
            },
            history: VecDeque::new(),
            undone: Vec::new(),
            keys: Keys::new(settings.handling),
            gesture_mark: None,
            hard_drop_from: Time::ZERO,
            speed_up_at: None,
            garbage: Garbage::default(),
            holes: rng.fork(),
            events: Outbox::default(),
        };
        let rise_from = Time::from_millis(u32::from(rules.chosen.rise_from_s) * 1_000);
        game.speed_up_at = (rules.chosen.gravity_rise_s > 0).then(|| game.start_time() + rise_from);
        game.run_until(Time::ZERO);
        game
    }

    /// A copy in which to try out the piece in play, from where it appeared. It has no gravity, no
    /// goal and no undo, no key is down, and its clock starts again from zero.
    pub fn for_study(&self, handling: Handling) -> Game {
        let rules = Rules {
            gravity: Gravity::Off,
            locking: Locking::OnHardDrop,
            goal: Goal::None,
            undo: false,
            countdown: 0,
            clear_delay: Time::ZERO,
            ..self.rules
        };
        let mut copy = Game {
            rules,
            handling,
            now: Time::ZERO,
            position: self.position.clone(),
            history: VecDeque::new(),
            undone: Vec::new(),
            keys: Keys::new(handling),
            gesture_mark: None,
            hard_drop_from: Time::ZERO,
            speed_up_at: None,
            garbage: self.garbage.earlier_by(self.now),
            events: Outbox::default(),
            ..*self
        };
        if let Some(falling) = self.falling() {
            copy.spawn(falling.pose.piece, falling.from_hold);
        }
        copy
    }

    /// The version of the rules that this game is played by.
    pub fn rules_version(&self) -> u32 {
        self.rules.version
    }

    pub fn stack(&self) -> &Stack {
        &self.position.stack
    }

    /// The piece in play.
    pub fn pose(&self) -> Option<Pose> {
        self.falling().map(|falling| falling.pose)
    }

    pub fn held(&self) -> Option<Piece> {
        self.position.hold
    }

    /// The upcoming pieces that the player may see.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.position.dealer.upcoming().take(self.rules.previews.into())
    }

    /// What someone who counts pieces has seen of the latest bag. It tells no order.
    pub fn seen_of_bag(&self) -> Vec<Piece> {
        let rest = Vec::from_iter(self.position.dealer.rest_of_bag(self.rules.previews.into()));
        Piece::ALL.into_iter().filter(|piece| !rest.contains(piece)).collect()
    }

    /// What locking the piece in play where it is would count as.
    pub fn spin(&self) -> Spin {
        self.falling().map_or(Spin::None, |falling| falling.spin)
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// How many presses have moved or turned the piece in play, as finesse counts them.
    pub fn presses(&self) -> u32 {
        self.falling().map_or(0, |falling| falling.presses)
    }

    pub fn chains(&self) -> Chains {
        self.position.chains
    }

    /// Game time, which stops when the game ends.
    pub fn now(&self) -> Time {
        self.now
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn tally(&self) -> Tally {
        self.position.tally
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.rules.undo
    }

    fn falling(&self) -> Option<Falling> {
        match self.state {
            State::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn level(&self) -> u32 {
        self.rules.level(self.position.tally.lines)
    }

    fn end(&mut self, ending: Ending) {
        self.state = State::Over(ending);
        self.events.push(Event::Ended { ending });
    }
}

impl Simulation for Game {
    type Input = Input;
    type Event = Event;

    fn advance_to(&mut self, time: Time) {
        self.run_until(time);
    }

    fn apply(&mut self, input: Input) {
        self.apply_input(input);
        // The input may have opened the way for an instant shift or drop.
        self.run_until(self.now);
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.events.take()
    }
}
