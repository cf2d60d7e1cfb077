use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use plummet_store::{Day, Timestamp};
use tokio::sync::{broadcast, mpsc};

use super::locks::lock;
use super::ticker::{TICK, TickRequest, Ticker};
use super::time::{PlayTime, SteadyTime, UnixMillis, Uptime};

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
    rounds: broadcast::Sender<TickRequest>,
}

impl Clock {
    /// A clock that reads milliseconds since 1970 from `now`. However far that jumps, the server
    /// counts as having run all the while.
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Clock {
        let now = Arc::new(now);
        Clock {
            wall: now.clone(),
            steady: now,
            notices_freezes: false,
            rounds: broadcast::Sender::new(16),
        }
    }

    pub fn system() -> Clock {
        let since_1970 = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let start = Instant::now();
        let steady = Arc::new(move || start.elapsed().as_millis() as i64);
        Clock { steady, ..Clock::new(move || since_1970().as_millis() as i64).noticing_freezes() }
    }

    /// Takes a jump of two seconds or more to mean that the server was frozen, as the system's does.
    #[must_use]
    pub fn noticing_freezes(self) -> Clock {
        Clock { notices_freezes: true, ..self }
    }

    /// Has each server on this clock, or on a clone, do a round of all its background work now, and
    /// waits until they have. A test calls it after setting the time.
    pub async fn run_housekeeping(&self) {
        let (round, mut finished) = mpsc::channel(1);
        _ = self.rounds.send(round);
        finished.recv().await;
    }
}

/// Tells each kind of [time](super::time).
///
/// A freeze is noticed by whichever reading comes first after it, so nothing is ever decided by a
/// time that includes one.
#[derive(Clone)]
pub struct ServerClock {
    clock: Clock,
    state: Arc<Mutex<State>>,
}

struct State {
    /// The last readings of the [`Clock`].
    last_steady: i64,
    last_wall: i64,
    steady: SteadyTime,
    play_time: PlayTime,
    uptime: Uptime,
    /// While the database takes no writes.
    is_stalled: bool,
    /// While the host has paused everyone.
    is_paused: bool,
    /// How much longer the uptime stands still after a freeze.
    grace: i64,
    /// The uptime at the end of the last grace, or at the start.
    resumed_at: Uptime,
}

impl ServerClock {
    pub fn resume(clock: Clock, recorded: Uptime) -> ServerClock {
        let state = State {
            last_steady: (clock.steady)(),
            last_wall: (clock.wall)(),
            steady: SteadyTime(0),
            uptime: recorded,
            play_time: PlayTime(0),
            is_stalled: false,
            is_paused: false,
            grace: 0,
            resumed_at: recorded,
        };
        ServerClock { state: Arc::new(Mutex::new(state)), clock }
    }

    pub fn ticker(&self, period: Duration) -> Ticker {
        Ticker::new(period, self.clock.rounds.subscribe())
    }

    pub async fn sleep(&self, millis: i64) {
        let (until, mut ticker) = (self.steady() + millis, self.ticker(TICK));
        while self.steady() < until {
            ticker.tick().await;
        }
    }

    pub fn wall(&self) -> UnixMillis {
        UnixMillis((self.clock.wall)())
    }

    pub fn today(&self) -> Day {
        self.wall().day()
    }

    pub fn steady(&self) -> SteadyTime {
        self.state().steady
    }

    pub fn play_time(&self) -> PlayTime {
        self.state().play_time
    }

    pub fn uptime(&self) -> Uptime {
        self.state().uptime
    }

    /// The uptime since which the server has run with no freeze or pause.
    pub fn resumed_at(&self) -> Uptime {
        self.state().resumed_at
    }

    /// Whether players are still being given time to reconnect after a freeze.
    pub fn is_in_grace(&self) -> bool {
        self.state().grace > 0
    }

    pub fn is_paused(&self) -> bool {
        self.state().is_paused
    }

    /// Stops the uptime and the play time for the host's pause, or starts them again.
    pub fn set_paused(&self, is_paused: bool) {
        let mut state = self.state();
        if std::mem::replace(&mut state.is_paused, is_paused) && !is_paused {
            // Those who shut their laptops for it get their whole time to come back.
            state.resumed_at = state.uptime;
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.state().is_stalled
    }

    /// Stops the uptime while the database takes no writes, or starts it again.
    pub fn set_stalled(&self, is_stalled: bool) {
        match (std::mem::replace(&mut self.state().is_stalled, is_stalled), is_stalled) {
            (false, true) => tracing::warn!("clocks are stopped until the database takes writes"),
            (true, false) => tracing::info!("the database takes writes again, and clocks run"),
            _ => {}
        }
    }

    /// Nodes agree on the uptime by each taking the latest that it hears of.
    pub fn catch_up(&self, heard: Uptime) {
        let mut state = self.state();
        state.uptime = state.uptime.max(heard);
        if state.grace > 0 {
            state.resumed_at = state.uptime;
        }
    }

    /// Brings the state up to the present, and returns it.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        let (steady, wall) = ((self.clock.steady)(), (self.clock.wall)());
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
        state.steady.0 += elapsed;
        if !state.is_paused {
            state.play_time.0 += elapsed;
        }
        if !state.is_paused && !state.is_stalled {
            state.uptime.0 += elapsed - excused;
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicI64, Ordering};

    use super::*;
    use crate::base::time::DAY_MS;

    #[test]
    fn a_sleep_that_only_the_time_of_day_shows_is_followed_by_a_grace() {
        let [wall, steady] = [(); 2].map(|()| Arc::new(AtomicI64::new(0)));
        let reading = |time: &Arc<AtomicI64>| -> Reading {
            let time = time.clone();
            Arc::new(move || time.load(Ordering::SeqCst))
        };
        let clock = Clock { wall: reading(&wall), steady: reading(&steady), ..Clock::system() };
        let clock = ServerClock::resume(clock, Uptime(500));
        let run_a_second = || {
            [&wall, &steady].iter().for_each(|time| _ = time.fetch_add(1_000, Ordering::SeqCst));
            clock.uptime().0
        };
        assert_eq!(run_a_second(), 1_500);
        wall.fetch_add(DAY_MS, Ordering::SeqCst);
        assert!(clock.is_in_grace());
        assert_eq!([(); 10].map(|()| run_a_second()), [1_500; 10]);
        assert_eq!(
            (run_a_second(), clock.resumed_at().0, clock.steady().0),
            (2_500, 1_500, 12_000)
        );
    }

    #[tokio::test]
    async fn a_round_of_housekeeping_is_over_when_every_loop_has_done_its_work() {
        let (clock, done) = (Clock::new(|| 0), Arc::new(AtomicI64::new(0)));
        for _ in 0..3 {
            let mut ticker =
                ServerClock::resume(clock.clone(), Uptime(0)).ticker(Duration::from_secs(3600));
            ticker.tick().await;
            let done = done.clone();
            tokio::spawn(async move {
                loop {
                    ticker.tick().await;
                    tokio::task::yield_now().await;
                    done.fetch_add(1, Ordering::SeqCst);
                }
            });
        }
        for rounds in 1..=2 {
            clock.run_housekeeping().await;
            assert_eq!(done.load(Ordering::SeqCst), 3 * rounds);
        }
    }
}
