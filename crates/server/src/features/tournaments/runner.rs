//! The loop that takes in results, pairs rounds and opens games. Any step is safe to repeat, so
//! whatever a crash or a failure leaves undone is found at the next tick.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use plummet_room::{Millis, Status};
use plummet_tournament::{Circumstances, EntrantStatus, Event, Format, Moment};

use super::Tournaments;
use super::editor::{Alongside, Editor};
use super::record::Record;
use crate::base::error::ApiError;
use crate::base::ids::TournamentId;
use crate::base::locks::lock;
use crate::base::ticker::TICK;
use crate::matches::{MatchResult, Origin};

const RUN_AT_ONCE: usize = 8;
/// Past this, the rest wait for the next tick, so that results are not held up behind them.
const STEPS_PER_TICK: usize = 6;
/// A finished tournament that nobody watches stays in memory for this long after it was last read.
const KEPT_FOR: Millis = 60_000;

impl Tournaments {
    pub async fn run(self: &Arc<Self>) -> Infallible {
        let mut ticker = self.clock.ticker(TICK);
        loop {
            ticker.tick().await;
            self.availability.forget_old_requests();
            // A failure is in the log already.
            _ = self.tick().await;
        }
    }

    async fn tick(self: &Arc<Self>) -> Result<(), ApiError> {
        let unfinished = self.store.unfinished_tournaments().await?;
        let mut seqs: HashMap<_, _> = self.prune_cache().into_iter().map(|id| (id, None)).collect();
        seqs.extend(unfinished.into_iter().map(|(id, seq)| (TournamentId(id), Some(seq as u32))));
        if seqs.is_empty() {
            return Ok(());
        }
        // Before the results, so that an arena cannot end without a game that finished in time.
        let now = self.now();
        while self.take_results().await? {}
        let run = async |(id, seq)| _ = self.run_one(&id, seq, now).await;
        stream::iter(seqs).for_each_concurrent(RUN_AT_ONCE, run).await;
        Ok(())
    }

    /// Forgets the tournaments that nobody needs, and returns the ids of the rest.
    fn prune_cache(&self) -> Vec<TournamentId> {
        let (mut cache, now) = (lock(&self.cache), self.clock.steady());
        cache.retain(|id, cached| {
            let is_in_use = Arc::strong_count(cached) > 1 || self.watched.has_subscribers(id);
            let published = lock(&cached.published).record.clone();
            let read_at = *lock(&cached.read_at);
            is_in_use
                || published
                    .is_some_and(|it| it.state.finished.is_none() || now - read_at < KEPT_FOR)
        });
        cache.keys().cloned().collect()
    }

    /// Counts the results that have come in, and only then marks them as read. Returns whether
    /// there were any.
    async fn take_results(&self) -> Result<bool, ApiError> {
        let results = self.matches.unread_results(Origin::TOURNAMENT_READER).await?;
        let mut by_tournament = HashMap::<_, Vec<&MatchResult>>::new();
        for result in &results {
            if let Some(id) = result.origin.tournament() {
                by_tournament.entry(id).or_default().push(result);
            }
        }
        for (id, results) in by_tournament {
            // Read after the results were, it is sure to know of their games.
            self.edit(id).await?.take_results(&results).await?;
        }
        // A full page is left only by an outage or a very large round.
        Ok(self.matches.mark_read(results).await?.len() >= plummet_store::RESULTS_AT_ONCE as usize)
    }

    /// `seq` is the number of its latest event, if it is unfinished.
    async fn run_one(
        self: &Arc<Self>,
        id: &TournamentId,
        seq: Option<u32>,
        now: Moment,
    ) -> Result<(), ApiError> {
        let mut editor = self.edit_cached(id).await?;
        match seq {
            Some(seq) if seq <= editor.record.seq => editor.read_people().await?,
            _ => editor.catch_up().await?,
        }
        let advanced = self.advance(&mut editor, now).await;
        if seq.is_some() {
            *lock(&editor.cached.read_at) = self.clock.steady();
        }
        self.publish(&editor);
        advanced
    }

    async fn advance(
        self: &Arc<Self>,
        editor: &mut Editor<'_>,
        now: Moment,
    ) -> Result<(), ApiError> {
        if editor.record.state.status() == Status::Finished {
            return Ok(());
        }
        editor.change(|record| Ok(removals(record))).await?;
        if self.clock.is_paused() || self.clock.is_in_grace() {
            return Ok(());
        }
        for _ in 0..STEPS_PER_TICK {
            let (this, record) = (self.clone(), editor.record.clone());
            let events = self.pairing_workers.run(move || this.next_events(&record, now)).await?;
            editor.append(&events, Alongside::default()).await?;
            if !editor.open_games(self.now().uptime).await? && events.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn next_events(&self, record: &Record, now: Moment) -> Vec<Event> {
        let busy = match record.state.rules.format {
            Format::Arena => self.matches.players_outside(&record.header.id),
            _ => Default::default(),
        };
        let is_present =
            |player: &str| self.availability.is_available(player) && !busy.contains(&player.into());
        let mut known = Circumstances::all_present(now);
        known.is_present = &is_present;
        known.has_organiser = is_present(&record.header.organiser_id);
        record.state.next_events(&known)
    }
}

/// Takes out the entrants who have been banned or have deleted their accounts, and calls the
/// tournament off if it is waiting for such an organiser to start it.
fn removals(record: &Record) -> Vec<Event> {
    let is_unscheduled =
        record.state.status() == Status::Waiting && record.state.starts_at.is_none();
    if is_unscheduled && record.is_gone(&record.header.organiser_id) {
        return record.state.end().unwrap_or_default();
    }
    let entrants = record.state.entrants.iter().filter(|it| it.status != EntrantStatus::Removed);
    let gone = entrants.filter(|it| record.is_gone(&it.player));
    gone.flat_map(|it| record.state.remove(&it.player).unwrap_or_default()).collect()
}
