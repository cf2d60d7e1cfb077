//! Who could be taken to a game now: those with a socket open, and programs that keep asking.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use plummet_room::Millis;
use serde::{Deserialize, Serialize};

use super::Tournaments;
use crate::base::built_in::BuiltInBot;
use crate::base::clock::ServerClock;
use crate::base::ids::{NodeId, PlayerId};
use crate::base::locks::lock;
use crate::base::time::Uptime;
use crate::cluster::Cluster;
use crate::matches::presence::Presence;

/// A request about a tournament counts for this long.
const REQUEST_COUNTS_FOR: Millis = 10_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    TournamentRead { player_id: PlayerId },
}

pub struct Availability {
    /// When each player who has no socket last made a request.
    requests: Mutex<HashMap<PlayerId, Uptime>>,
    clock: ServerClock,
    cluster: Arc<Cluster>,
    presence: Arc<Presence>,
}

impl Availability {
    pub fn new(clock: ServerClock, cluster: Arc<Cluster>, presence: Arc<Presence>) -> Availability {
        Availability { requests: Mutex::default(), clock, cluster, presence }
    }

    pub fn is_available(&self, player: &str) -> bool {
        let player = PlayerId(player.to_owned());
        BuiltInBot::with_id(&player).is_some()
            || self.presence.is_here(&player)
            || lock(&self.requests).contains_key(&player)
    }

    pub fn note_request(&self, player: &PlayerId) {
        if !self.presence.is_here(player) {
            lock(&self.requests).insert(player.clone(), self.clock.uptime());
            self.cluster.outbox.broadcast(|| Notice::TournamentRead { player_id: player.clone() });
        }
    }

    pub fn forget_old_requests(&self) {
        let now = self.clock.uptime();
        lock(&self.requests).retain(|_, at| now - *at <= REQUEST_COUNTS_FOR);
    }
}

impl Tournaments {
    pub fn on_notice(self: &Arc<Self>, _: &NodeId, Notice::TournamentRead { player_id }: Notice) {
        lock(&self.availability.requests).insert(player_id, self.clock.uptime());
    }
}
