use std::sync::Arc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use plummet_store::{Day, Timestamp, Uptime};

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

/// Tells the time of day, and the uptime: a clock that stands still while no server is running, so
/// that an outage is charged to nobody.
#[derive(Clone)]
pub(crate) struct ArcadeClock {
    clock: Clock,
    offset: i64,
}

impl ArcadeClock {
    pub fn resume(clock: Clock, recorded: Uptime) -> ArcadeClock {
        ArcadeClock { offset: recorded - (clock.steady)(), clock }
    }

    pub fn wall(&self) -> Timestamp {
        (self.clock.wall)()
    }

    pub fn today(&self) -> Day {
        self.wall().div_euclid(DAY_MS)
    }

    pub fn uptime(&self) -> Uptime {
        (self.clock.steady)() + self.offset
    }
}
