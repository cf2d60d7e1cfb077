//! Tournaments and contests. Their rules are in `plummet_tournament`; here they are stored, run
//! and shown.
//!
//! A tournament is its numbered events, as a match is. Every node runs every unfinished one, and
//! since an append names the number that it expects, each step is taken once.

mod actions;
mod availability;
mod contest;
mod creating;
mod editor;
mod games;
mod news;
mod record;
mod routes;
mod runner;
mod spreadsheet;
mod terms;
mod viewer;
mod views;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use plummet_store::Store;
use plummet_tournament::Moment;

use self::availability::Availability;
use self::editor::Cached;
use self::news::Snapshot;
pub use self::routes::{TournamentRoutes, routes};
pub use self::views::show_listed;
use crate::base::clock::ServerClock;
use crate::base::ids::TournamentId;
use crate::base::live_lists::LiveLists;
use crate::base::topics::{Signals, Topics};
use crate::base::workers::Workers;
use crate::cluster::Cluster;
use crate::matches::Matches;
use crate::matches::presence::Presence;

pub struct Tournaments {
    /// Those that are unfinished, watched or lately read.
    cache: Mutex<HashMap<TournamentId, Arc<Cached>>>,
    /// By id, those that someone on this node is watching.
    watched: Topics<Arc<Snapshot>>,
    /// By player id: what they are to do in some tournament has changed.
    entry_signals: Signals,
    availability: Availability,
    pairing_workers: Workers,
    store: Store,
    clock: ServerClock,
    matches: Arc<Matches>,
    live_lists: Arc<LiveLists>,
}

impl Tournaments {
    pub fn new(
        store: Store,
        clock: ServerClock,
        cluster: Arc<Cluster>,
        presence: Arc<Presence>,
        matches: Arc<Matches>,
        live_lists: Arc<LiveLists>,
    ) -> Tournaments {
        let (cache, watched, entry_signals) = Default::default();
        let availability = Availability::new(clock.clone(), cluster, presence);
        let pairing_workers = Workers::new();
        Tournaments {
            cache,
            watched,
            entry_signals,
            availability,
            pairing_workers,
            store,
            clock,
            matches,
            live_lists,
        }
    }

    fn now(&self) -> Moment {
        Moment { uptime: self.clock.uptime().0, wall: self.clock.wall().0 }
    }
}
