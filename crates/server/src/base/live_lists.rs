//! Tells open pages when to read a list again. It says no more than that, so it gives nothing away.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use plummet_protocol::LiveList;
use plummet_store::Change;

use super::clock::ServerClock;
use super::error::ApiError;
use super::locks::lock;
use super::ticker::TICK;
use super::topics::{Signals, Subscription};

/// Anyone may watch a public list, and each watcher reads it again, so its news is less frequent.
const TICKS_PER_PUBLIC_NEWS: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    /// Anything in the host's console.
    Console,
    Public(LiveList),
}

#[derive(Default)]
pub struct LiveLists {
    stale: Mutex<HashSet<List>>,
    signals: Signals,
}

impl LiveLists {
    pub fn watch(&self, list: List) -> Subscription<u64> {
        self.signals.subscribe(&format!("{list:?}"))
    }

    pub fn invalidate(&self, list: List) {
        lock(&self.stale).insert(list);
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        let public: &[_] = match change {
            Change::Player(_) | Change::Redacted(_) => {
                &[LiveList::Leaderboards, LiveList::Ladders, LiveList::Tournaments]
            }
            Change::Leaderboards => &[LiveList::Leaderboards],
            Change::Challenges(_) => return Ok(()),
            _ => &[],
        };
        lock(&self.stale).extend(public.iter().copied().map(List::Public).chain([List::Console]));
        Ok(())
    }

    pub async fn run(&self, clock: &ServerClock) -> Infallible {
        let (mut ticker, mut ticks) = (clock.ticker(TICK), 0_u64);
        loop {
            ticker.tick().await;
            let is_due =
                |list: &List| *list == List::Console || ticks.is_multiple_of(TICKS_PER_PUBLIC_NEWS);
            for list in lock(&self.stale).extract_if(is_due) {
                self.signals.notify(&format!("{list:?}"));
            }
            ticks += 1;
        }
    }
}
