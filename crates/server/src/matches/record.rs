//! A match in memory.

use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player, ProblemCode};
use plummet_room::{Millis, Status};
use plummet_store::{StoredEvent, StoredMatch};
use plummet_versus::room;
use serde::Serialize;

use super::overview::Overview;
use super::rules::{Command, Event, State, no_such_match};
use super::spec::{MatchSpec, Origin, Purpose};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::{UnixMillis, Uptime};
use crate::base::topics::Versioned;

/// A match's events, and the state that they add up to.
#[derive(Clone)]
pub struct Match {
    pub id: MatchId,
    pub overview: Overview,
    pub purpose: Purpose,
    /// When play began, if it has.
    pub started_at: Option<UnixMillis>,
    pub(super) events: Vec<(UnixMillis, Event)>,
    pub(super) state: State,
}

#[derive(Serialize)]
struct EventBody<'a> {
    #[serde(flatten)]
    event: &'a Event,
    #[serde(flatten)]
    purpose: &'a Purpose,
}

impl Match {
    pub(super) fn empty(id: MatchId, game: OnlineGame, purpose: Purpose) -> Match {
        let state = State::empty(game);
        let overview = state.overview(purpose.no_show);
        Match { id, overview, purpose, started_at: None, events: Vec::new(), state }
    }

    pub(super) fn from_stored(
        id: MatchId,
        (name, events): &StoredMatch,
    ) -> Result<Match, ApiError> {
        let game = OnlineGame::ALL.into_iter().find(|game| game.id() == name);
        let (game, first) = game.zip(events.first()).ok_or_else(no_such_match)?;
        let purpose = serde_json::from_str(&first.body).map_err(ApiError::storage)?;
        Match::empty(id, game, purpose).followed_by(events)
    }

    pub(super) fn followed_by(mut self, stored: &[StoredEvent]) -> Result<Match, ApiError> {
        for StoredEvent { at, uptime, body, .. } in stored {
            let event = self.state.parse(body).map_err(ApiError::storage)?;
            self.push(event, UnixMillis(*at), Uptime(*uptime))?;
        }
        Ok(Match { overview: self.state.overview(self.purpose.no_show), ..self })
    }

    /// Takes in new events, and returns them ready to store.
    pub(super) fn extend(
        &mut self,
        events: Vec<Event>,
        at: UnixMillis,
        uptime: Uptime,
    ) -> Result<Vec<StoredEvent>, ApiError> {
        let mut stored = Vec::new();
        for event in events {
            let body = match self.events.is_empty() {
                true => serde_json::to_string(&EventBody { event: &event, purpose: &self.purpose }),
                false => serde_json::to_string(&event),
            };
            let body = body.map_err(ApiError::storage)?;
            self.push(event, at, uptime)?;
            stored.push(StoredEvent { seq: self.seq(), at: at.0, uptime: uptime.0, body });
        }
        self.overview = self.state.overview(self.purpose.no_show);
        Ok(stored)
    }

    fn push(&mut self, event: Event, at: UnixMillis, uptime: Uptime) -> Result<(), ApiError> {
        self.state.apply(&event, uptime)?;
        let status = match &self.state {
            State::Four(game) => game.status(),
            State::Versus(game) => game.status(),
        };
        self.started_at = self.started_at.or((status == Status::Playing).then_some(at));
        self.events.push((at, event));
        Ok(())
    }

    /// The number of the latest event.
    pub fn seq(&self) -> u32 {
        self.events.len() as u32
    }

    pub fn created_at(&self) -> UnixMillis {
        self.events.first().map(|&(at, _)| at).unwrap_or_default()
    }

    pub fn changed_at(&self) -> UnixMillis {
        self.events.last().map(|&(at, _)| at).unwrap_or_default()
    }

    /// The same for a match and all its rematches. A room's number would not do, since it is reused.
    pub fn room_id(&self) -> &MatchId {
        match &self.purpose.origin {
            Origin::Rematch { first, .. } => first,
            _ => &self.id,
        }
    }

    pub fn versus(&self) -> Option<&room::Match> {
        if let State::Versus(game) = &self.state { Some(game) } else { None }
    }

    pub(super) fn decide(
        &self,
        player: &Player,
        command: Command,
        away: &[Millis],
    ) -> Result<Vec<Event>, ApiError> {
        if !self.allows(command) {
            return Err(ApiError::new(
                ProblemCode::NoRematch,
                "A tournament's game has no rematch.",
            ));
        }
        self.state.decide(self.purpose.no_show, player, command, away)
    }

    /// Whether the reason for the match leaves room for a command that its game's rules have.
    pub(super) fn allows(&self, command: Command) -> bool {
        self.purpose.allows_rematch() || !command.asks_for_rematch()
    }

    /// What a player may do now, apart from joining and moving.
    pub fn permitted_commands(&self, player: &PlayerId, away: &[Millis]) -> Vec<Command> {
        let permitted = |seat| self.state.permitted_commands(self.purpose.no_show, seat, away);
        let commands = self.overview.seat_of(player).map(permitted).unwrap_or_default();
        commands.into_iter().filter(|&command| self.allows(command)).collect()
    }

    pub fn rematch_spec(&self, away: &[Millis], spectators: usize) -> MatchSpec {
        let (terms, seats) = self.state.rematch(away, spectators);
        let origin = Origin::Rematch { previous: self.id.clone(), first: self.room_id().clone() };
        MatchSpec { origin, ..MatchSpec::room(terms, self.overview.public, seats) }
    }
}

impl Versioned for Arc<Match> {
    fn version(&self) -> u64 {
        self.seq().into()
    }
}
