use std::sync::Arc;

use plummet_four::{BySide, Event, Match, Side, Status};
use plummet_protocol::{FourGame, FourNews, GameSummary, NumberedEvent, Seat, Seats};
use plummet_store::{Append, Stage, StoredEvent, Timestamp, Uptime};

use super::GAME;
use crate::error::ApiError;
use crate::topics::Versioned;

/// A match's events, and the state that they add up to.
pub struct Record {
    id: String,
    events: Vec<NumberedEvent>,
    state: Match,
}

impl Record {
    pub fn replay(id: String, stored: &[StoredEvent]) -> Result<Record, ApiError> {
        let mut record = Record { id, events: Vec::new(), state: Match::default() };
        for StoredEvent { at, uptime, body, .. } in stored {
            record.push(serde_json::from_str(body).map_err(ApiError::storage)?, *at, *uptime)?;
        }
        Ok(record)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn seq(&self) -> u32 {
        self.events.len() as u32
    }

    pub fn player_id(&self, side: Side) -> Option<&str> {
        self.state.seats[side].as_ref().map(|player| player.id.as_str())
    }

    /// Takes in new events, and returns them ready to store.
    pub fn extend(
        &mut self,
        events: Vec<Event>,
        at: Timestamp,
        uptime: Uptime,
    ) -> Result<Append, ApiError> {
        let seats_change =
            events.iter().any(|e| matches!(e, Event::Seated { .. } | Event::Ended { .. }));
        let mut stored = Vec::new();
        for event in events {
            let body = serde_json::to_string(&event).map_err(ApiError::storage)?;
            self.push(event, at, uptime)?;
            stored.push(StoredEvent { seq: self.seq(), at, uptime, body });
        }
        let seated = Side::BOTH.into_iter().filter_map(|side| self.player_id(side));
        let terms = &self.state.terms;
        Ok(Append {
            id: self.id.clone(),
            game: GAME,
            events: stored,
            room: terms.room.clone(),
            stage: match self.state.status() {
                Status::Waiting => Stage::Waiting,
                Status::Playing => Stage::Playing,
                Status::Finished => Stage::Finished,
            },
            public: terms.public,
            rated: terms.rated,
            due: self.state.due_at(),
            created_at: self.created_at(),
            seats: seated.filter(|_| seats_change).map(str::to_owned).collect(),
            ratings: Vec::new(),
        })
    }

    pub fn summary(&self) -> GameSummary {
        let state = &self.state;
        let seat = |side| {
            let (rating, rating_change) = (state.ratings[side], state.rating_changes[side]);
            state.seats[side].clone().map(|player| Seat { player, rating, rating_change })
        };
        GameSummary {
            id: self.id.clone(),
            created_at: self.created_at(),
            terms: state.terms.clone(),
            status: state.status(),
            players: Seats { first: seat(Side::First), second: seat(Side::Second) },
            result: state.result,
            ending: state.ending,
        }
    }

    pub fn game(&self, now: Uptime) -> FourGame {
        let state = &self.state;
        let actions = |side| self.player_id(side).map(|_| state.open_actions(side));
        FourGame {
            summary: self.summary(),
            seq: self.seq(),
            moves: state.board.to_string(),
            clocks: state.clocks(now),
            series: state.series,
            draw_offer: state.draw_offer,
            rematch_offer: state.rematch_offer,
            next_game: state.next_game.clone(),
            actions: BySide::from_fn(|side| actions(side).unwrap_or_default()),
        }
    }

    pub fn news(&self, after: u32, now: Uptime) -> FourNews {
        let events = self.events.get(after as usize..).unwrap_or_default().to_vec();
        FourNews { game: self.game(now), events }
    }

    fn created_at(&self) -> Timestamp {
        self.events.first().map_or(0, |opened| opened.at)
    }

    fn push(&mut self, event: Event, at: Timestamp, uptime: Uptime) -> Result<(), ApiError> {
        self.state.apply(&event, uptime).map_err(ApiError::storage)?;
        self.events.push(NumberedEvent { seq: self.seq() + 1, at, event });
        Ok(())
    }
}

impl Versioned for Arc<Record> {
    fn version(&self) -> u64 {
        self.seq().into()
    }
}
