//! Telling sockets about tournaments. What a watcher is sent does not grow with the field.

use std::sync::Arc;

use plummet_protocol::{LiveList, TournamentEntry, TournamentState, TournamentView};
use plummet_room::Millis;
use tokio_stream::{Stream, StreamExt};

use super::editor::Editor;
use super::record::Record;
use super::{Tournaments, viewer, views};
use crate::base::auth::Requester;
use crate::base::error::ApiError;
use crate::base::ids::{PlayerId, TournamentId};
use crate::base::live_lists::List;
use crate::base::locks::lock;
use crate::base::topics::Versioned;

/// A tournament stays among its players' entries for this long after its end, so that they hear of it.
const END_IS_NEWS_FOR: Millis = 30_000;

/// A tournament as its watchers are sent it.
pub struct Snapshot {
    record: Arc<Record>,
    state: TournamentState,
}

impl Snapshot {
    fn of(record: &Arc<Record>) -> Arc<Snapshot> {
        Arc::new(Snapshot { state: views::live_state(record), record: record.clone() })
    }
}

impl Versioned for Arc<Snapshot> {
    fn version(&self) -> u64 {
        self.record.seq.into()
    }
}

impl Tournaments {
    /// The tournament as it is now, and then as it changes.
    pub async fn watch(
        self: &Arc<Self>,
        id: &TournamentId,
        requester: Requester,
    ) -> Result<impl Stream<Item = TournamentView> + use<>, ApiError> {
        let (snapshots, this) = (self.watched.subscribe(id), self.clone());
        if self.watched.latest(id).is_none() {
            self.watched.publish(id, &Snapshot::of(&self.read(id).await?));
        }
        Ok(snapshots
            .map(move |it| viewer::view(&it.record, it.state.clone(), &requester, this.now())))
    }

    /// What a player is to do in each of their tournaments, now and as it changes.
    pub fn watch_entries(
        self: &Arc<Self>,
        player: PlayerId,
    ) -> impl Stream<Item = Vec<TournamentEntry>> + use<> {
        let (signals, this) = (self.entry_signals.subscribe(&player), self.clone());
        tokio_stream::once(0).chain(signals).map(move |_| this.entries(&player))
    }

    /// Call it once a tick. Changes that come thick and fast go out at every other one.
    pub(super) fn publish(&self, Editor { cached, record, .. }: &Editor) {
        let (mut published, are_clocks_stopped) =
            (lock(&cached.published), self.clock.is_paused() || self.clock.is_in_grace());
        let is_news = published.record.as_ref().is_none_or(|it| !Arc::ptr_eq(it, record))
            || published.were_clocks_stopped != are_clocks_stopped;
        published.was_at_last_tick = is_news && !published.was_at_last_tick;
        if !published.was_at_last_tick {
            return;
        }
        published.were_clocks_stopped = are_clocks_stopped;
        let before = published.record.replace(record.clone());
        drop(published);

        if self.watched.has_subscribers(&record.header.id) {
            self.watched.republish(&record.header.id, &Snapshot::of(record));
        }
        let before = before.as_deref();
        for player in record.people.keys() {
            if before.and_then(|it| viewer::next_step(it, player))
                != viewer::next_step(record, player)
            {
                self.entry_signals.notify(player);
            }
        }
        if before.map(views::summary) != Some(views::summary(record)) {
            self.live_lists.invalidate(List::Public(LiveList::Tournaments));
        }
    }

    /// Oldest first.
    fn entries(&self, player: &PlayerId) -> Vec<TournamentEntry> {
        let now = self.now().uptime;
        let mut records: Vec<_> = lock(&self.cache)
            .values()
            .filter_map(|it| lock(&it.published).record.clone())
            .collect();
        records.retain(|it| it.state.finished.is_none_or(|(_, at)| now - at < END_IS_NEWS_FOR));
        records.sort_by_key(|it| it.header.created_at);
        let entry = |record: &Arc<Record>| {
            let (next, terms) = (viewer::next_step(record, player)?, &record.setup.terms);
            let (id, name) = (record.header.id.clone(), terms.name.clone());
            let organises = record.header.organiser_id == player.0;
            Some(TournamentEntry {
                id,
                name,
                game: terms.game,
                format: terms.rules.format,
                organises,
                next,
            })
        };
        records.iter().filter_map(entry).collect()
    }
}
