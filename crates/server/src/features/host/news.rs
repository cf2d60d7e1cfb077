//! Tells open consoles when to read again. It says no more than that, so it gives nothing away.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use plummet_store::Change;

use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ticker::TICK;
use crate::base::topics::{Signals, Subscription};

const TOPIC: &str = "console";

#[derive(Default)]
pub struct ConsoleNews {
    is_stale: AtomicBool,
    signals: Signals,
}

impl ConsoleNews {
    pub fn watch(&self) -> Subscription<u64> {
        self.signals.subscribe(TOPIC)
    }

    pub fn invalidate(&self) {
        self.is_stale.store(true, Ordering::SeqCst);
    }

    pub async fn on_change(self: Arc<Self>, _: Change) -> Result<(), ApiError> {
        self.invalidate();
        Ok(())
    }

    /// At most once a tick, however much is going on.
    pub async fn run(&self, clock: &ServerClock) -> Infallible {
        let mut ticker = clock.ticker(TICK);
        loop {
            ticker.tick().await;
            if self.is_stale.swap(false, Ordering::SeqCst) {
                self.signals.notify(TOPIC);
            }
        }
    }
}
