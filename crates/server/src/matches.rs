//! Matches as numbered events in the database. Nothing is announced before it is committed.

use std::sync::Arc;

use plummet_four::{Command, Event, Match, Side};
use plummet_protocol::{FourGame, NumberedEvent, Player, ProblemCode};
use plummet_store::{Appended, Store, StoredEvent};

use crate::error::ApiError;
use crate::topics::{Subscription, Topics, Versioned};
use crate::{Clock, ids};

/// A match's events, and the state that they add up to.
pub struct Record {
    id: String,
    events: Vec<NumberedEvent>,
    state: Match,
}

impl Record {
    fn empty(id: String) -> Record {
        Record { id, events: Vec::new(), state: Match::default() }
    }

    pub fn seq(&self) -> u32 {
        self.events.len() as u32
    }

    pub fn events_after(&self, seq: u32) -> &[NumberedEvent] {
        self.events.get(seq as usize..).unwrap_or_default()
    }

    pub fn game(&self) -> FourGame {
        FourGame {
            id: self.id.clone(),
            seq: self.seq(),
            status: self.state.status(),
            moves: self.state.board().to_string(),
            result: self.state.outcome(),
            players: self.state.seats().clone(),
        }
    }

    fn push(&mut self, at: i64, event: Event) -> Result<(), ApiError> {
        self.state.apply(&event).map_err(ApiError::storage)?;
        self.events.push(NumberedEvent { seq: self.seq() + 1, at, event });
        Ok(())
    }

    /// Takes in a new event, and returns it ready to store.
    fn extend(&mut self, at: i64, event: Event) -> Result<StoredEvent, ApiError> {
        let body = serde_json::to_string(&event).map_err(ApiError::storage)?;
        self.push(at, event)?;
        Ok(StoredEvent { seq: self.seq(), at, body })
    }
}

impl Versioned for Arc<Record> {
    fn version(&self) -> u64 {
        self.seq().into()
    }
}

#[derive(Clone)]
pub struct Matches {
    store: Store,
    clock: Clock,
    topics: Topics<Arc<Record>>,
}

impl Matches {
    pub fn new(store: Store, clock: Clock) -> Matches {
        Matches { store, clock, topics: Topics::new() }
    }

    pub async fn create(&self, creator: Player) -> Result<Record, ApiError> {
        let mut record = Record::empty(ids::new_id());
        let seated = Event::Seated { side: Side::First, player: creator };
        let first = record.extend(self.clock.now(), seated)?;
        self.store.create_match(&record.id, "four", &first).await?;
        Ok(record)
    }

    pub async fn load(&self, id: &str) -> Result<Record, ApiError> {
        let mut record = Record::empty(id.to_owned());
        for stored in self.store.events(id).await? {
            record
                .push(stored.at, serde_json::from_str(&stored.body).map_err(ApiError::storage)?)?;
        }
        if record.events.is_empty() {
            return Err(ApiError::new(ProblemCode::NotFound, "There is no game with that id."));
        }
        Ok(record)
    }

    pub async fn watch(&self, id: &str) -> Result<Subscription<Arc<Record>>, ApiError> {
        let subscription = self.topics.subscribe(id);
        self.topics.publish(id, &Arc::new(self.load(id).await?));
        Ok(subscription)
    }

    pub async fn command(
        &self,
        id: String,
        player: Player,
        command: Command,
    ) -> Result<Arc<Record>, ApiError> {
        // In a task of its own, a caller who hangs up cannot stop it between commit and announcement.
        let matches = self.clone();
        let task = tokio::spawn(async move { matches.carry_out(&id, &player, command).await });
        task.await.map_err(ApiError::storage)?
    }

    async fn carry_out(
        &self,
        id: &str,
        player: &Player,
        command: Command,
    ) -> Result<Arc<Record>, ApiError> {
        loop {
            let mut record = self.load(id).await?;
            if let Some(event) = record.state.decide(player, command)? {
                let stored = record.extend(self.clock.now(), event)?;
                if self.store.append(id, &stored).await? == Appended::Outrun {
                    continue;
                }
            }
            let record = Arc::new(record);
            self.topics.publish(id, &record);
            return Ok(record);
        }
    }
}
