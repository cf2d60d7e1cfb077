//! Reading and changing one tournament, through this node's copy of it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use plummet_protocol::ProblemCode;
use plummet_store::{Change, Commit, StoredRun};
use plummet_tournament::Event;
use tokio::sync::OwnedMutexGuard;

use super::Tournaments;
use super::record::{Person, Record};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, TournamentId};
use crate::base::locks::lock;
use crate::base::text::DELETED_PLAYER;
use crate::base::time::{SteadyTime, Uptime};
use crate::matches::MatchSpec;

#[derive(Default)]
pub struct Cached {
    /// Locked through each change, so that this node's writers take turns and do not race.
    record: Arc<tokio::sync::Mutex<Option<Arc<Record>>>>,
    /// The ids of players who have changed since their names were read.
    stale: Mutex<HashSet<String>>,
    pub published: Mutex<Published>,
    pub read_at: Mutex<SteadyTime>,
}

/// What this node last told its sockets about one tournament.
#[derive(Default)]
pub struct Published {
    pub record: Option<Arc<Record>>,
    pub were_clocks_stopped: bool,
    pub was_at_last_tick: bool,
}

/// One tournament, for as long as nobody else on this node may change it.
pub struct Editor<'a> {
    tournaments: &'a Tournaments,
    pub cached: Arc<Cached>,
    guard: OwnedMutexGuard<Option<Arc<Record>>>,
    pub record: Arc<Record>,
}

/// What is stored along with some events, or not at all.
#[derive(Default)]
pub struct Alongside {
    pub commit: Commit,
    pub games: Vec<(MatchId, MatchSpec)>,
    pub run: Option<(StoredRun, Vec<u8>)>,
}

pub fn no_such_tournament() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no tournament with that id or number.")
}

impl Tournaments {
    /// The tournament as the database has it now.
    pub(super) async fn edit(&self, id: &TournamentId) -> Result<Editor<'_>, ApiError> {
        let mut editor = self.edit_cached(id).await?;
        *lock(&editor.cached.read_at) = self.clock.steady();
        editor.catch_up().await.map(|()| editor)
    }

    /// It may be behind the database.
    pub(super) async fn edit_cached(&self, id: &TournamentId) -> Result<Editor<'_>, ApiError> {
        let cached = lock(&self.cache).entry(id.clone()).or_default().clone();
        let guard = cached.record.clone().lock_owned().await;
        let record = match &*guard {
            Some(record) => record.clone(),
            None => Record::new(self.store.tournament(id).await?.ok_or_else(no_such_tournament)?)?
                .into(),
        };
        Ok(Editor { tournaments: self, cached, guard, record })
    }

    pub(super) async fn read(&self, id: &TournamentId) -> Result<Arc<Record>, ApiError> {
        Ok(self.edit(id).await?.record)
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        if let Change::Player(id) | Change::Redacted(id) = change {
            lock(&self.cache)
                .values()
                .for_each(|cached| _ = lock(&cached.stale).insert(id.clone()));
        }
        Ok(())
    }
}

impl Editor<'_> {
    pub async fn catch_up(&mut self) -> Result<(), ApiError> {
        let Tournaments { store, clock, .. } = self.tournaments;
        let events = store.tournament_events(&self.record.header.id, self.record.seq).await?;
        if let Some(last) = events.last() {
            clock.catch_up(Uptime(last.uptime));
            let mut record = (*self.record).clone();
            record.follow(&events)?;
            self.record = record.into();
        }
        self.read_people().await
    }

    /// Stores what `decide` gives, asking again whenever another node was quicker.
    pub async fn change(
        &mut self,
        decide: impl Fn(&Record) -> Result<Vec<Event>, ApiError>,
    ) -> Result<(), ApiError> {
        while !self.append(&decide(&self.record)?, Alongside::default()).await? {}
        Ok(())
    }

    /// Returns `false`, having stored nothing and caught up, if another commit got there first.
    pub async fn append(
        &mut self,
        events: &[Event],
        alongside: Alongside,
    ) -> Result<bool, ApiError> {
        if events.is_empty() {
            return Ok(true);
        }
        let (Alongside { mut commit, games, run }, mut record) =
            (alongside, (*self.record).clone());
        let mut append = record.extend(events, self.tournaments.now())?;
        append.run = run;
        commit.tournaments.push(append);
        if !self.tournaments.matches.open_all(&games, commit).await? {
            return self.catch_up().await.map(|()| false);
        }
        let before = std::mem::replace(&mut self.record, record.into());
        self.tournaments.close_overruled_games(&before, events).await;
        self.read_people().await.map(|()| true)
    }

    /// Reads the names that are missing or out of date, and then keeps the record for the next editor.
    pub async fn read_people(&mut self) -> Result<(), ApiError> {
        let (record, stale) = (self.record.clone(), std::mem::take(&mut *lock(&self.cached.stale)));
        // Should the reading fail or be cancelled, the next editor starts from the database.
        *self.guard = None;
        let everyone =
            record.state.entrants.iter().map(|it| &it.player).chain([&record.header.organiser_id]);
        let unknown = everyone
            .filter(|id| !record.people.contains_key(*id))
            .chain(stale.iter().filter(|id| record.people.contains_key(*id)));
        let ids: Vec<_> = unknown.map(String::as_str).collect();
        if !ids.is_empty() {
            let deleted = Person { name: DELETED_PLAYER.to_owned(), is_gone: true };
            let accounts = self.tournaments.store.accounts_of(&ids).await?;
            let people = Arc::make_mut(&mut Arc::make_mut(&mut self.record).people);
            people.extend(ids.iter().map(|&id| (id.to_owned(), deleted.clone())));
            people.extend(
                accounts
                    .into_iter()
                    .map(|it| (it.player.id, Person { name: it.player.name, is_gone: it.banned })),
            );
        }
        *self.guard = Some(self.record.clone());
        Ok(())
    }
}
