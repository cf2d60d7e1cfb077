//! A tournament that is run again and again, by the same people, for as long as faults strike.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::shared::Shared;
use crate::api::{Api, NO_TOKEN, text};
use crate::tasks::{all_at_once, in_batches};
use crate::tournaments::{Entrant, Report, Tournament, recount};

const LONGEST_THINK_MS: usize = 30;
const RETRY_EVERY: Duration = Duration::from_millis(100);

pub struct Series {
    latest: Tournament,
    /// Of every run, the latest too.
    ids: Vec<String>,
    is_over: bool,
    /// What the organiser last saw, or why they could not look.
    last_look: String,
}

impl Series {
    /// One of each format that has games. The odd fields have byes.
    pub async fn of_each_format(api: &Api, players: u32) -> Result<Vec<Series>> {
        let fields = [
            (json!({ "format": "arena", "minutes": 120 }), players / 4),
            (json!({ "format": "swiss", "break_s": 0 }), (players / 4) | 1),
            (json!({ "format": "round_robin", "break_s": 0 }), 5),
            (json!({ "format": "knockout", "break_s": 0, "best_of": 3 }), 6),
        ];
        let create = async |(terms, entrants)| {
            let latest = Tournament::create(api, terms, entrants).await?;
            Ok(Series {
                ids: vec![latest.id.clone()],
                latest,
                is_over: false,
                last_look: String::new(),
            })
        };
        in_batches(fields.map(create)).await
    }

    /// Plays until the run is closed and the latest tournament is over.
    pub async fn play(&mut self, shared: &Shared) -> Result<()> {
        let (entrants, report) = (self.latest.entrants.clone(), |report| {
            if let Report::GameEnded = report {
                shared.count(|it| &mut it.tournament_games_ended);
            }
        });
        let playing = entrants.iter().enumerate().map(async |(number, guest)| -> Result<()> {
            loop {
                if let Some(socket) = shared.connect(guest, number).await? {
                    Entrant::new(&guest.id, socket, LONGEST_THINK_MS, &report).play().await?;
                }
                sleep(RETRY_EVERY).await;
            }
        });
        tokio::select! {
            refused = all_at_once(playing) => refused.map(drop),
            () = self.organise(shared) => Ok(()),
        }
    }

    /// What it is waiting for, or `None` if it has finished.
    pub fn describe_wait(&self) -> Option<String> {
        (!self.is_over).then(|| format!("tournament {}: {}", self.latest.id, self.last_look))
    }

    /// Returns how many tournaments and games there were.
    pub async fn audit(&self, api: &Api) -> Result<(usize, usize)> {
        Ok((self.ids.len(), recount(api, &self.ids, &self.latest.entrants).await?))
    }

    /// Each step goes through the next node, and is safe to repeat, so a failure only delays it.
    async fn organise(&mut self, shared: &Shared) {
        for turn in 0.. {
            if let Some(api) = shared.node_for(&self.latest.organiser.id, turn)
                && let Err(error) = self.step(&api, shared.is_closed()).await
            {
                self.last_look = format!("{error:#}");
            }
            if self.is_over {
                return;
            }
            sleep(RETRY_EVERY).await;
        }
    }

    async fn step(&mut self, api: &Api, is_closed: bool) -> Result<()> {
        let seen = api.get(NO_TOKEN, &format!("tournaments/{}", self.latest.id)).await?;
        self.last_look = format!(
            "{} in round {}, with {} in play",
            seen["status"], seen["round"], seen["leading"]
        );
        match seen["status"].as_str() {
            _ if seen["next_tournament"].is_string() => {
                self.latest.id = text(&seen["next_tournament"])?;
                self.ids.push(self.latest.id.clone());
            }
            Some("waiting") => _ = self.latest.act(api, "start").await?,
            Some("finished") if is_closed => self.is_over = true,
            Some("finished") => _ = self.latest.act(api, "repeat").await?,
            _ if is_closed && seen["format"] == "arena" => self.wind_down(api).await?,
            _ => {}
        }
        Ok(())
    }

    /// Ends an arena once no game is in play, so that every game must count.
    async fn wind_down(&self, api: &Api) -> Result<()> {
        let (path, mut seen) = (format!("tournaments/{}/withdraw", self.latest.id), Value::Null);
        for entrant in &self.latest.entrants {
            seen = api.post(&entrant.token, &path, json!({})).await?;
        }
        if seen["undecided_count"] == 0 {
            self.latest.act(api, "end").await?;
        }
        Ok(())
    }
}
