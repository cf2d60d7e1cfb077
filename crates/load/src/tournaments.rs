//! What the loads and faults with tournaments share.

mod entrant;
mod recount;

use anyhow::Result;
use serde_json::{Value, json};

pub use self::entrant::{Entrant, Report};
pub use self::recount::recount;
use crate::api::{Api, Guest, text};
use crate::tasks::in_batches;

/// A tournament of Four in a Row that new guests have entered.
pub struct Tournament {
    pub id: String,
    pub organiser: Guest,
    pub entrants: Vec<Guest>,
}

impl Tournament {
    pub async fn create(api: &Api, mut terms: Value, entrants: u32) -> Result<Tournament> {
        (terms["name"], terms["game"]) = ("Load".into(), "four".into());
        let organiser = api.guest().await?;
        let id = text(&api.post(&organiser.token, "tournaments", terms).await?["id"])?;
        let enter = async |_| {
            let guest = api.guest().await?;
            api.post(&guest.token, &format!("tournaments/{id}/join"), json!({})).await?;
            Ok(guest)
        };
        let entrants = in_batches((0..entrants).map(enter)).await?;
        Ok(Tournament { id, organiser, entrants })
    }

    pub async fn act(&self, api: &Api, action: &str) -> Result<Value> {
        let path = format!("tournaments/{}/actions", self.id);
        api.post(&self.organiser.token, &path, json!({ "action": action })).await
    }

    /// The message that asks for its standings.
    pub fn watch(&self) -> Value {
        json!({ "type": "watch_tournament", "tournament": self.id })
    }
}
