//! What the players were told, and what the server has stored.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use plummet_four::{Column, Event};
use serde::Deserialize;
use serde_json::Value;

use crate::api::{Api, Guest, NO_TOKEN};
use crate::tasks::in_batches;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Numbered {
    pub seq: usize,
    pub at: i64,
    #[serde(flatten)]
    pub event: Event,
}

/// A game and its events, as the socket and the route both send them.
#[derive(Clone, Default, Deserialize)]
pub struct GameUpdate {
    pub game: Value,
    pub events: Vec<Numbered>,
}

impl GameUpdate {
    /// Adds later news. It may repeat events, but not change or skip any.
    pub fn extend(&mut self, later: GameUpdate) -> Result<()> {
        let id = &later.game["id"];
        for event in later.events {
            let seq = event.seq;
            if seq == self.events.len() + 1 {
                self.events.push(event);
            } else {
                let known = self.events.iter().find(|known| known.seq == seq);
                ensure!(known == Some(&event), "in {id}, {event:?} came where {known:?} was known");
            }
        }
        if later.game["seq"].as_u64() >= self.game["seq"].as_u64() {
            self.game = later.game;
        }
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.game["status"] == "finished"
    }

    pub fn moves(&self) -> &str {
        self.game["moves"].as_str().unwrap_or_default()
    }
}

/// What one player learned from their sockets.
#[derive(Clone, Default)]
pub struct ClientLog {
    pub id: String,
    pub games: BTreeMap<String, GameUpdate>,
    /// Moves that got a reply of success: game, ply and column.
    pub acknowledged: Vec<(String, usize, Column)>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rating {
    pub rating: f64,
    pub games: usize,
}

#[derive(Clone, Default)]
pub struct Stored {
    pub games: BTreeMap<String, GameUpdate>,
    /// By player id.
    pub ratings: BTreeMap<String, Rating>,
}

impl Stored {
    /// Finds games through their players, so as to find those that nobody was told of.
    pub async fn read(api: &Api, guests: &[Guest]) -> Result<Stored> {
        let ids = in_batches(guests.iter().map(|guest| api.games_of(guest))).await?;
        let ids: BTreeSet<_> = ids.into_iter().flatten().collect();
        let game = async |id: String| {
            let news = api.get(NO_TOKEN, &format!("four/games/{id}/events?after=0")).await?;
            Ok((id, serde_json::from_value(news)?))
        };
        let rating = async |id: String| {
            let rating = api.get(NO_TOKEN, &format!("players/{id}")).await?["four_rating"].take();
            Ok((id, serde_json::from_value(rating)?))
        };
        let games = in_batches(ids.into_iter().map(game)).await?;
        let ratings = in_batches(guests.iter().map(|guest| rating(guest.id.clone()))).await?;
        Ok(Stored { games: games.into_iter().collect(), ratings: ratings.into_iter().collect() })
    }
}
