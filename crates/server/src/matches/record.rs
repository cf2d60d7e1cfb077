use std::sync::Arc;

use plummet_protocol::RoomGame;
use plummet_room::Status;
use plummet_store::{Append, Redaction, Stage, StoredEvent, Timestamp, Uptime};

use super::{Contest, Four, Listing, Versus};
use crate::error::ApiError;
use crate::topics::Versioned;

/// A match's events, and the state that they add up to.
#[derive(Clone)]
pub struct Record<State: Contest> {
    id: String,
    pub(super) events: Vec<(Timestamp, State::Event)>,
    state: State,
    listing: Listing,
}

impl<State: Contest> Record<State> {
    pub fn replay(id: String, stored: &[StoredEvent]) -> Result<Record<State>, ApiError> {
        let state = State::default();
        Record { id, events: Vec::new(), listing: state.listing(), state }.followed_by(stored)
    }

    pub fn followed_by(&self, stored: &[StoredEvent]) -> Result<Record<State>, ApiError> {
        let mut record = self.clone();
        for StoredEvent { at, uptime, body, .. } in stored {
            let event = serde_json::from_str(body).map_err(ApiError::storage)?;
            record.state.take_in(&event, *uptime)?;
            record.events.push((*at, event));
        }
        Ok(Record { listing: record.state.listing(), ..record })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn seq(&self) -> u32 {
        self.events.len() as u32
    }

    pub fn entry(&self) -> Entry<'_> {
        Entry { id: &self.id, listing: &self.listing }
    }

    /// Takes in new events, and returns them ready to store.
    pub fn extend(
        &mut self,
        events: Vec<State::Event>,
        at: Timestamp,
        uptime: Uptime,
    ) -> Result<Append, ApiError> {
        let (is_new, mut stored) = (self.events.is_empty(), Vec::new());
        for event in events {
            let body = serde_json::to_string(&event).map_err(ApiError::storage)?;
            self.state.take_in(&event, uptime)?;
            self.events.push((at, event));
            stored.push(StoredEvent { seq: self.seq(), at, uptime, body });
        }
        let before = std::mem::replace(&mut self.listing, self.state.listing());
        let Listing { game, ref room, public, rated, status, due, ref seats, .. } = self.listing;
        let seats_change = (&before.seats, before.status) != (seats, status);
        // A time that has passed may have been put off, to later than the new one.
        let is_due_no_sooner = match (before.due, due) {
            (Some(before), Some(due)) => (uptime + 1..=due).contains(&before),
            (before, due) => before == due,
        };
        Ok(Append {
            id: self.id.clone(),
            game: game.id(),
            events: stored,
            relists: is_new || seats_change || !is_due_no_sooner,
            room: room.clone(),
            stage: match status {
                Status::Waiting => Stage::Waiting,
                Status::Playing => Stage::Playing,
                Status::Finished => Stage::Finished,
            },
            public,
            rated,
            due,
            created_at: self.created_at(),
            seats: seats.iter().flatten().filter(|_| seats_change).cloned().collect(),
            ratings: Vec::new(),
        })
    }

    /// Every event that names a player, rewritten with another name.
    pub fn redactions(&self, player_id: &str, name: &str) -> Result<Vec<Redaction>, ApiError> {
        let mut redactions = Vec::new();
        for (seq, (_, mut event)) in (1..).zip(self.events.iter().cloned()) {
            let Some(old_name) = self.state.name_in(&mut event, player_id) else { continue };
            name.clone_into(old_name);
            let body = serde_json::to_string(&event).map_err(ApiError::storage)?;
            redactions.push(Redaction { match_id: self.id.clone(), seq, body });
        }
        Ok(redactions)
    }

    pub(super) fn created_at(&self) -> Timestamp {
        self.events.first().map_or(0, |&(at, _)| at)
    }
}

/// A match of any game, for those who need only know who is in it.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub id: &'a str,
    pub listing: &'a Listing,
}

#[derive(Clone)]
pub enum AnyRecord {
    Four(Arc<Record<Four>>),
    Versus(Arc<Record<Versus>>),
}

/// Evaluates an expression with the record inside an [`AnyRecord`], whichever kind it is.
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            $crate::matches::AnyRecord::Four($record) => $body,
            $crate::matches::AnyRecord::Versus($record) => $body,
        }
    };
}
pub(crate) use with_record;

impl AnyRecord {
    pub fn entry(&self) -> Entry<'_> {
        with_record!(self, record => record.entry())
    }

    pub fn seq(&self) -> u32 {
        with_record!(self, record => record.seq())
    }

    pub fn show(&self, now: Uptime) -> RoomGame {
        match self {
            AnyRecord::Four(record) => RoomGame::Four(record.game(now)),
            AnyRecord::Versus(record) => RoomGame::Versus(record.show()),
        }
    }
}

impl Versioned for AnyRecord {
    fn version(&self) -> u64 {
        self.seq().into()
    }
}
