//! When background work runs.

use std::time::Duration;

use tokio::sync::{broadcast, mpsc};
use tokio::time::{Interval, MissedTickBehavior, interval};

/// The period of most background work.
pub const TICK: Duration = Duration::from_millis(200);

/// Asks for a round of work, which is over when every copy has been dropped.
pub type TickRequest = mpsc::Sender<()>;

pub fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

/// Paces a loop of background work. It ticks each period, and whenever a test's clock asks.
pub struct Ticker {
    interval: Interval,
    requests: broadcast::Receiver<TickRequest>,
    round: Option<TickRequest>,
}

impl Ticker {
    pub fn new(period: Duration, requests: broadcast::Receiver<TickRequest>) -> Ticker {
        Ticker { interval: every(period), requests, round: None }
    }

    pub async fn tick(&mut self) {
        // Coming back for another tick shows that the last round's work is done.
        self.round = None;
        tokio::select! {
            _ = self.interval.tick() => {}
            Ok(round) = self.requests.recv() => self.round = Some(round),
        }
    }
}
