//! One lifecycle for the matches of every game. A [`MatchSpec`] opens a match, commands and deadlines
//! add events to it, and its end stores one result. Matches do not know why they are played.
//!
//! Every change is made the same way: read the events, decide, append under the next number, and
//! start again if someone else took that number. Nothing is announced before it is committed.

mod built_in;
mod changing;
pub mod closing;
mod commit;
mod deadlines;
mod four;
pub mod live;
mod opening;
mod overview;
pub mod presence;
pub mod ratings;
mod reading;
mod record;
pub mod redaction;
mod result;
mod rules;
mod spec;
#[cfg(test)]
mod tests;
mod versus;
mod views;

use std::sync::{Arc, Mutex};
use std::time::Instant;

use plummet_store::Store;

pub use self::overview::Kind;
use self::presence::Presence;
use self::ratings::Ratings;
pub use self::record::Match;
pub use self::result::MatchResult;
pub use self::rules::{Command, no_such_match};
pub use self::spec::{Entrant, GameTerms, MatchSpec, NoShow, Origin, can_be_rated};
pub use self::views::MatchLists;
use crate::base::clock::ServerClock;
use crate::base::ids::PlayerId;
use crate::base::listeners::Listeners;
use crate::base::metrics::Metrics;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::base::topics::Topics;
use crate::cluster::Cluster;

/// What has happened to a match. To react to one, add a listener in `app.rs`.
pub enum MatchEvent {
    /// Only on the node that committed it, before any watcher is told.
    Started(Arc<Match>),
    /// Only on the node that committed it, and lost if that node crashes. A feature that must not
    /// miss an end takes this as its cue to call [`Matches::unread_results`], and polls that too.
    Ended(Arc<Match>),
    /// On every node: the seats, status or rematch of one of this player's matches have changed.
    PlayerAffected(PlayerId),
    /// The bus may have lost some of those, for any player.
    MissedNews,
}

pub struct Matches {
    pub events: Listeners<MatchEvent>,
    /// By id, the matches that someone on this node is watching.
    watched: Topics<Arc<Match>>,
    /// When the database refused an append, unless it has taken one since.
    write_refused_at: Mutex<Option<Instant>>,
    store: Store,
    clock: ServerClock,
    tasks: Tasks,
    metrics: Arc<Metrics>,
    cluster: Arc<Cluster>,
    presence: Arc<Presence>,
    ratings: Arc<Ratings>,
    settings: Arc<Settings>,
}

impl Matches {
    #[expect(clippy::too_many_arguments, reason = "it is given just the parts that it uses")]
    pub fn new(
        store: Store,
        clock: ServerClock,
        tasks: Tasks,
        metrics: Arc<Metrics>,
        cluster: Arc<Cluster>,
        presence: Arc<Presence>,
        ratings: Arc<Ratings>,
        settings: Arc<Settings>,
    ) -> Matches {
        let (events, watched, write_refused_at) = Default::default();
        Matches {
            events,
            watched,
            write_refused_at,
            store,
            clock,
            tasks,
            metrics,
            cluster,
            presence,
            ratings,
            settings,
        }
    }
}
