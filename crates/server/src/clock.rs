use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use plummet_store::{Day, Timestamp, Uptime};

use crate::locks::lock;

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// A running server reads its clock several times a second, so a gap this long was a freeze.
const FREEZE_MS: i64 = 2_000;
/// After a freeze, players have as long as it lasted to reconnect, up to this.
const LONGEST_GRACE_MS: i64 = 10_000;

type Reading = Arc<dyn Fn() -> i64 + Send + Sync>;

/// The server's only source of time, so that tests can set it.
#[derive(Clone)]
pub struct Clock {
    wall: Reading,
    /// Never jumps, whatever is done to the time of day.
    steady: Reading,
    notices_freezes: bool,
}

impl Clock {
    /// A clock that reads milliseconds since 1970 from `now`. However far that jumps, the server
    /// counts as having run all the while.
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Clock {
        let now = Arc::new(now);
        Clock { wall: now.clone(), steady: now, notices_freezes: false }
    }

    pub fn system() -> Clock {
        let since_1970 = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let start = Instant::now();
        Clock {
            wall: Arc::new(move || since_1970().as_millis() as i64),
            steady: Arc::new(move || start.elapsed().as_millis() as i64),
            notices_freezes: true,
        }
    }

    /// Takes a jump of two seconds or more to mean that the server was frozen, as the system's does.
    #[must_use]
    pub fn noticing_freezes(self) -> Clock {
        Clock { notices_freezes: true, ..self }
    }
}

/// Tells the time of day, and the uptime: a clock that stands still while no move can be made, so
/// that an outage is charged to nobody.
///
/// A freeze is noticed by whichever reading comes first after it, so nothing is ever decided by a
/// time that includes one.
#[derive(Clone)]
pub(crate) struct ArcadeClock {
    clock: Clock,
    state: Arc<Mutex<State>>,
}

struct State {
    /// The last readings of the [`Clock`].
    last_steady: i64,
    last_wall: Timestamp,
    /// How long the process has run, less its freezes.
    running: i64,
    uptime: Uptime,
    /// While the database takes no writes.
    is_held: bool,
    /// How much longer the uptime stands still after a freeze.
    grace: i64,
    /// The uptime at the end of the last grace, or at the start.
    resumed_at: Uptime,
}

impl ArcadeClock {
    pub fn resume(clock: Clock, recorded: Uptime) -> ArcadeClock {
        let state = State {
            last_steady: (clock.steady)(),
            last_wall: (clock.wall)(),
            running: 0,
            uptime: recorded,
            is_held: false,
            grace: 0,
            resumed_at: recorded,
        };
        ArcadeClock { state: Arc::new(Mutex::new(state)), clock }
    }

    pub fn wall(&self) -> Timestamp {
        (self.clock.wall)()
    }

    pub fn today(&self) -> Day {
        self.wall().div_euclid(DAY_MS)
    }

    /// For live matches. It skips a freeze, but never stands still while the server runs, since
    /// players' own clocks do not.
    pub fn steady(&self) -> i64 {
        self.state().running
    }

    pub fn uptime(&self) -> Uptime {
        self.state().uptime
    }

    /// The uptime since which the server has run with no freeze.
    pub fn resumed_at(&self) -> Uptime {
        self.state().resumed_at
    }

    /// Whether players are still being given time to reconnect after a freeze.
    pub fn is_in_grace(&self) -> bool {
        self.state().grace > 0
    }

    pub fn is_held(&self) -> bool {
        self.state().is_held
    }

    /// Stops the uptime while the database takes no writes, or starts it again.
    pub fn hold(&self, is_held: bool) {
        self.state().is_held = is_held;
    }

    /// Nodes agree on the uptime by each taking the latest that it hears of.
    pub fn catch_up(&self, heard: Uptime) {
        let mut state = self.state();
        state.uptime = state.uptime.max(heard);
        if state.grace > 0 {
            state.resumed_at = state.uptime;
        }
    }

    /// Brought up to the present.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        let (steady, wall) = ((self.clock.steady)(), self.wall());
        let mut elapsed = steady - std::mem::replace(&mut state.last_steady, steady);
        // On most systems the steady clock stops while the machine sleeps, and only this shows it.
        let gap = elapsed.max(wall - std::mem::replace(&mut state.last_wall, wall));
        if self.clock.notices_freezes && gap >= FREEZE_MS {
            tracing::warn!(
                millis = gap,
                "the server was frozen, and that time is charged to nobody"
            );
            state.grace = state.grace.max(gap.min(LONGEST_GRACE_MS));
            (state.resumed_at, elapsed) = (state.uptime, 0);
        }
        let excused = elapsed.clamp(0, state.grace);
        state.grace -= excused;
        state.running += elapsed;
        if !state.is_held {
            state.uptime += elapsed - excused;
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicI64, Ordering};

    use super::*;

    #[test]
    fn a_sleep_that_only_the_time_of_day_shows_is_followed_by_a_grace() {
        let [wall, steady] = [(); 2].map(|()| Arc::new(AtomicI64::new(0)));
        let reading = |time: &Arc<AtomicI64>| -> Reading {
            let time = time.clone();
            Arc::new(move || time.load(Ordering::SeqCst))
        };
        let clock = Clock { wall: reading(&wall), steady: reading(&steady), ..Clock::system() };
        let clock = ArcadeClock::resume(clock, 500);
        let run_a_second = || {
            [&wall, &steady].iter().for_each(|time| _ = time.fetch_add(1_000, Ordering::SeqCst));
            clock.uptime()
        };
        assert_eq!(run_a_second(), 1_500);
        wall.fetch_add(DAY_MS, Ordering::SeqCst);
        assert!(clock.is_in_grace());
        assert_eq!([(); 10].map(|()| run_a_second()), [1_500; 10]);
        assert_eq!((run_a_second(), clock.resumed_at(), clock.steady()), (2_500, 1_500, 12_000));
    }
}
