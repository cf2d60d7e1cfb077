//! Who is acting, and the log of what they have done.

use plummet_protocol::{HostAction, HostLog, LogEntry, Player};
use plummet_store::{Store, StoredLogEntry};

use crate::base::clock::{Clock, ServerClock};
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::settings::stored::{name_of, variant};
use crate::base::time::{UnixMillis, Uptime};

/// A host, or the command line, acting at one moment. The files beside this one add its actions.
pub struct Moderator {
    pub(super) store: Store,
    /// `None` is the command line.
    pub(super) host: Option<PlayerId>,
    pub(super) now: UnixMillis,
}

impl Moderator {
    /// For a program that has the database, and so needs to be nobody.
    pub fn new(store: Store, clock: Clock) -> Moderator {
        Moderator { store, host: None, now: ServerClock::resume(clock, Uptime(0)).wall() }
    }

    /// Up to `limit` entries from before the one with that id, newest first.
    pub async fn log(&self, before: Option<i64>, limit: u32) -> Result<HostLog, ApiError> {
        let mut stored =
            self.store.log_entries(before.unwrap_or(i64::MAX), limit.saturating_add(1)).await?;
        let has_more = stored.len() > limit as usize;
        stored.truncate(limit as usize);
        let next = stored.last().filter(|_| has_more).map(|entry| entry.id);
        Ok(HostLog { entries: stored.into_iter().filter_map(show).collect(), next })
    }

    pub(super) async fn record(
        &self,
        action: HostAction,
        player_id: Option<&str>,
        detail: &str,
    ) -> Result<(), ApiError> {
        let (at, host) = (self.now.0, self.host.as_deref());
        Ok(self.store.add_log_entry(at, host, &name_of(&action), player_id, detail).await?)
    }
}

/// A player from two columns that may be null.
pub(super) fn player(id: Option<String>, name: Option<String>) -> Option<Player> {
    Some(Player { id: id?, name: name? })
}

fn show(entry: StoredLogEntry) -> Option<LogEntry> {
    Some(LogEntry {
        id: entry.id,
        at: entry.at,
        by: player(entry.actor_id, entry.actor_name),
        action: variant(&entry.action)?,
        player: player(entry.player_id, entry.player_name),
        detail: entry.detail,
    })
}
