//! Counts how quick play's matches end, so that a host can see how many are never played.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::metrics::Metrics;
use crate::matches::{MatchEvent, Matches, Origin};

/// Results that a node left unread when it stopped are found within this many ticks.
const POLL_EVERY: u64 = 30;

pub struct ResultCounter {
    matches: Arc<Matches>,
    metrics: Arc<Metrics>,
    has_news: AtomicBool,
}

impl ResultCounter {
    pub fn new(matches: Arc<Matches>, metrics: Arc<Metrics>) -> ResultCounter {
        ResultCounter { matches, metrics, has_news: false.into() }
    }

    pub fn on_match_event(self: &Arc<Self>, event: &MatchEvent) {
        if matches!(event, MatchEvent::Ended(game) if game.purpose.origin == Origin::QuickPlay) {
            self.has_news.store(true, Ordering::SeqCst);
        }
    }

    pub async fn run(&self, clock: &ServerClock) -> Infallible {
        let (mut ticker, mut ticks) = (clock.ticker(Duration::from_secs(1)), 0_u64);
        loop {
            ticker.tick().await;
            if self.has_news.swap(false, Ordering::SeqCst) || ticks.is_multiple_of(POLL_EVERY) {
                _ = self.count().await;
            }
            ticks += 1;
        }
    }

    async fn count(&self) -> Result<(), ApiError> {
        let unread = self.matches.unread_results(Origin::QUICK_PLAY_READER).await?;
        for result in self.matches.mark_read(unread).await? {
            let labels = [result.game.id(), if result.was_played { "true" } else { "false" }];
            self.metrics.quick_play_results.with_label_values(&labels).inc();
        }
        Ok(())
    }
}
