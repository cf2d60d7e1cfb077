//! A tournament in memory, and what is written when it changes.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use plummet_protocol::{Player, TournamentTerms};
use plummet_room::Status;
use plummet_store::{Stage, StoredEvent, TournamentAppend, TournamentHeader};
use plummet_tournament::{Event, Moment, Standing, Tournament};
use serde::{Deserialize, Serialize};

use crate::base::error::ApiError;
use crate::base::text::DELETED_PLAYER;

/// It is stored as JSON, so fields are only added, with defaults.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub version: u8,
    #[serde(flatten)]
    pub terms: TournamentTerms,
    /// Of a contest's pieces, in decimal. Only an entrant who begins a try is told it.
    pub seed: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    /// They are banned or deleted.
    pub is_gone: bool,
}

#[derive(Clone)]
pub struct Record {
    pub header: Arc<TournamentHeader>,
    pub setup: Arc<Setup>,
    /// The number of the latest event.
    pub seq: u32,
    pub state: Tournament,
    /// The organiser and the entrants, by id. Events hold no names, so a new one shows everywhere.
    pub people: Arc<HashMap<String, Person>>,
    ranking: OnceLock<Arc<Ranking>>,
}

pub struct Ranking {
    pub standings: Vec<Standing>,
    /// By entrant, where they are in `standings`.
    pub places: Vec<Option<usize>>,
}

impl Setup {
    pub fn parse(header: &TournamentHeader) -> Result<Setup, ApiError> {
        serde_json::from_str(&header.terms).map_err(ApiError::storage)
    }
}

impl Record {
    /// As it is before its first event.
    pub fn new(header: TournamentHeader) -> Result<Record, ApiError> {
        let setup = Setup::parse(&header)?;
        let state = Tournament::new(setup.terms.rules.clone(), header.created_uptime);
        let (people, ranking) = Default::default();
        Ok(Record { header: header.into(), setup: setup.into(), seq: 0, state, people, ranking })
    }

    pub fn follow(&mut self, stored: &[StoredEvent]) -> Result<(), ApiError> {
        stored.iter().try_for_each(|it| {
            let event = serde_json::from_str(&it.body).map_err(ApiError::storage)?;
            self.push(&event, Moment { uptime: it.uptime, wall: it.at })
        })
    }

    /// Takes in new events, and returns them ready to store.
    pub fn extend(&mut self, events: &[Event], now: Moment) -> Result<TournamentAppend, ApiError> {
        let (mut stored, mut ranks, mut kept_replays) = (Vec::new(), BTreeMap::new(), Vec::new());
        for event in events {
            self.push(event, now)?;
            let body = serde_json::to_string(event).map_err(ApiError::storage)?;
            stored.push(StoredEvent { seq: self.seq, at: now.wall, uptime: now.uptime, body });
            match event {
                Event::Joined { player, .. } => _ = ranks.insert(player.clone(), None),
                Event::GameOpened { game: id, .. } | Event::TryBegan { run: id, .. } => {
                    kept_replays.push(id.clone())
                }
                _ => {}
            }
        }
        if self.has_final_standings() {
            let rank = |number| self.standing(number).map(|it| it.rank as i64);
            ranks.extend(
                self.state
                    .entrants
                    .iter()
                    .zip(0..)
                    .map(|(it, number)| (it.player.clone(), rank(number))),
            );
        }
        Ok(TournamentAppend {
            header: (*self.header).clone(),
            events: stored,
            stage: match self.state.status() {
                Status::Waiting => Stage::Waiting,
                Status::Playing => Stage::Playing,
                Status::Finished => Stage::Finished,
            },
            player_count: self.ranking().standings.len() as u32,
            starts_at: self.state.starts_at,
            winner_id: self.winner().map(str::to_owned),
            entrants: ranks.into_iter().collect(),
            kept_replays,
            run: None,
        })
    }

    pub fn ranking(&self) -> &Ranking {
        self.ranking.get_or_init(|| {
            let (standings, mut places) =
                (self.state.standings(), vec![None; self.state.entrants.len()]);
            standings.iter().enumerate().for_each(|(place, it)| places[it.entrant] = Some(place));
            Arc::new(Ranking { standings, places })
        })
    }

    /// Someone who was removed has none.
    pub fn standing(&self, entrant: usize) -> Option<&Standing> {
        Some(&self.ranking().standings[self.ranking().places[entrant]?])
    }

    /// Once it is over, unless first place is shared.
    pub fn winner(&self) -> Option<&str> {
        let mut firsts = self.ranking().standings.iter().take_while(|it| it.rank == 1);
        let first =
            firsts.next().filter(|_| self.has_final_standings() && firsts.next().is_none())?;
        Some(&self.state.entrants[first.entrant].player)
    }

    pub fn player(&self, id: &str) -> Player {
        let name = self.people.get(id).map_or(DELETED_PLAYER, |it| &it.name);
        Player { id: id.to_owned(), name: name.to_owned() }
    }

    pub fn is_gone(&self, id: &str) -> bool {
        self.people.get(id).is_some_and(|it| it.is_gone)
    }

    /// One in which nobody scored has none.
    fn has_final_standings(&self) -> bool {
        self.state.finished.is_some()
            && self.ranking().standings.iter().any(|it| it.half_points > 0)
    }

    fn push(&mut self, event: &Event, at: Moment) -> Result<(), ApiError> {
        (self.seq, self.ranking) = (self.seq + 1, OnceLock::new());
        if let Event::Renamed { name } = event {
            // Lists read it from the header.
            Arc::make_mut(&mut self.setup).terms.name.clone_from(name);
            Arc::make_mut(&mut self.header).terms =
                serde_json::to_string(&*self.setup).map_err(ApiError::storage)?;
        }
        self.state
            .apply(event, at)
            .ok_or_else(|| ApiError::storage("an event does not fit its tournament"))
    }
}
