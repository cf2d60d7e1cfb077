use std::sync::{Arc, Mutex};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use plummet_store::{Day, Timestamp, Uptime};

use crate::locks::lock;

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

type Reading = Arc<dyn Fn() -> i64 + Send + Sync>;

/// The server's only source of time, so that tests can set it.
#[derive(Clone)]
pub struct Clock {
    wall: Reading,
    /// Never jumps, whatever is done to the time of day.
    steady: Reading,
}

impl Clock {
    /// A clock that reads milliseconds since 1970 from `now`.
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Clock {
        let now = Arc::new(now);
        Clock { wall: now.clone(), steady: now }
    }

    pub fn system() -> Clock {
        let since_1970 = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let start = Instant::now();
        Clock {
            wall: Arc::new(move || since_1970().as_millis() as i64),
            steady: Arc::new(move || start.elapsed().as_millis() as i64),
        }
    }
}

/// Tells the time of day, and the uptime: a clock that stands still while no move can be made, so
/// that an outage is charged to nobody.
#[derive(Clone)]
pub(crate) struct ArcadeClock {
    clock: Clock,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Copy)]
enum State {
    /// This far ahead of the steady clock.
    Running(i64),
    Held(Uptime),
}

impl State {
    fn read(self, steady: i64) -> Uptime {
        match self {
            State::Running(offset) => steady + offset,
            State::Held(uptime) => uptime,
        }
    }
}

impl ArcadeClock {
    pub fn resume(clock: Clock, recorded: Uptime) -> ArcadeClock {
        let state = State::Running(recorded - (clock.steady)());
        ArcadeClock { state: Arc::new(Mutex::new(state)), clock }
    }

    pub fn wall(&self) -> Timestamp {
        (self.clock.wall)()
    }

    pub fn today(&self) -> Day {
        self.wall().div_euclid(DAY_MS)
    }

    /// For live matches, whose players' own clocks neither stop nor jump.
    pub fn steady(&self) -> i64 {
        (self.clock.steady)()
    }

    pub fn uptime(&self) -> Uptime {
        lock(&self.state).read(self.steady())
    }

    pub fn is_held(&self) -> bool {
        matches!(*lock(&self.state), State::Held(_))
    }

    /// Stops the uptime while the database takes no writes, or starts it again.
    pub fn hold(&self, is_held: bool) {
        let (mut state, steady) = (lock(&self.state), self.steady());
        let now = state.read(steady);
        *state = if is_held { State::Held(now) } else { State::Running(now - steady) };
    }

    /// Nodes agree on the uptime by each taking the latest that it hears of.
    pub fn catch_up(&self, heard: Uptime) {
        let mut state = lock(&self.state);
        let behind = (heard - state.read(self.steady())).max(0);
        let (State::Running(value) | State::Held(value)) = &mut *state;
        *value += behind;
    }
}
