//! Matches of the falling games while they are played. The boards are in one node's memory:
//! what is stored is who left, how it ended, and then the replay.

mod conduct;
mod courier;
mod orphans;
mod remote;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use plummet_protocol::ProblemCode;
use plummet_room::Millis;
use plummet_store::Uptime;
use plummet_versus::{Arena, Bulletin, Cursor, Play};
use serde::{Deserialize, Serialize};

pub use self::conduct::{begin, follow};
pub use self::courier::{Errand, hear_errand};
pub use self::orphans::{Orphanage, in_play, void_own};
pub use self::remote::{Dispatch, Remote, forget_unwatched, hear_dispatch};
use crate::Arcade;
use crate::error::ApiError;
use crate::locks::lock;
use crate::topics::{Numbered, Subscription, Topics};

const MOST_BOTS: usize = 48;
const MOST_BOT_MATCHES_A_PLAYER: usize = 2;

pub type Change = Numbered<Arc<Live>>;

#[derive(Default)]
pub struct Lives {
    /// Both by match id.
    running: Mutex<HashMap<String, Arc<Live>>>,
    changes: Topics<Change>,
    /// Held from a count of the bots until their match is running.
    admission: tokio::sync::Mutex<()>,
    watches: AtomicU64,
    couriers: courier::Couriers,
    lines: remote::Lines,
}

pub struct Live {
    id: String,
    player_ids: Vec<String>,
    bots: usize,
    changes: Topics<Change>,
    table: Mutex<Table>,
}

struct Table {
    arena: Arena,
    /// Of each seat's claims, the one with the latest watch holds.
    claims: Vec<Claim>,
    version: u64,
}

/// One asking to watch a match.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    socket_id: String,
    /// With the number, which is its node's own, this puts askings in the order in which they came.
    at: Uptime,
    number: u64,
}

#[derive(Clone, PartialEq, Eq)]
struct Claim {
    seat: usize,
    watch: Watch,
}

impl Lives {
    /// The match once it is live, and again whenever it may have news.
    pub fn watch(&self, id: &str, socket_id: &str, at: Uptime) -> (Watch, Subscription<Change>) {
        let subscription = self.changes.subscribe(id);
        self.get(id).inspect(|live| live.change(|_| ()));
        let number = self.watches.fetch_add(1, Ordering::SeqCst);
        (Watch { socket_id: socket_id.to_owned(), at, number }, subscription)
    }

    /// Keeps room for a player's match with `bots` in it, for as long as the answer is held.
    pub async fn admit(
        &self,
        bots: usize,
        player_id: &str,
    ) -> Result<tokio::sync::MutexGuard<'_, ()>, ApiError> {
        let turn = self.admission.lock().await;
        let running = lock(&self.running);
        let is_theirs =
            |it: &&Arc<Live>| it.bots > 0 && it.player_ids.iter().any(|id| id == player_id);
        let detail = if running.values().filter(is_theirs).count() >= MOST_BOT_MATCHES_A_PLAYER {
            "You are in two matches with bots already. Finish one first."
        } else if bots + running.values().map(|it| it.bots).sum::<usize>() > MOST_BOTS {
            "All of the arcade's bots are playing. Try again soon, or with fewer."
        } else {
            return Ok(turn);
        };
        Err(ApiError::new(ProblemCode::Busy, detail))
    }

    pub fn count(&self) -> usize {
        lock(&self.running).len()
    }

    fn get(&self, id: &str) -> Option<Arc<Live>> {
        lock(&self.running).get(id).cloned()
    }
}

/// A stretch for a match that is not live may have crossed its end, and is dropped.
pub fn play(arcade: &Arcade, id: &str, socket_id: &str, play: Play) -> Result<(), ApiError> {
    match arcade.lives.get(id) {
        Some(live) => live.play(socket_id, &play, arcade.clock.steady()),
        None => {
            remote::play(arcade, id, socket_id, play);
            Ok(())
        }
    }
}

pub fn not_seated() -> ApiError {
    let detail = "A board is played from the socket on which its player last sent watch.";
    ApiError::new(ProblemCode::NotSeated, detail)
}

impl Live {
    fn play(self: &Arc<Live>, socket_id: &str, play: &Play, now: Millis) -> Result<(), ApiError> {
        self.change(|table| {
            let own =
                table.claims.iter().find(|it| it.watch.socket_id == socket_id && table.holds(it));
            let seat = own.map(|claim| claim.seat).ok_or_else(not_seated)?;
            table.arena.play(seat, play, now);
            Ok(())
        })
    }

    /// Changes the table, and then wakes its watchers.
    fn change<T>(self: &Arc<Live>, work: impl FnOnce(&mut Table) -> T) -> T {
        let mut table = lock(&self.table);
        let done = work(&mut table);
        table.version += 1;
        let change = Numbered { number: table.version, value: self.clone() };
        drop(table);
        self.changes.publish(&self.id, &change);
        done
    }
}

impl Table {
    fn holds(&self, claim: &Claim) -> bool {
        let order = |claim: &Claim| (claim.watch.at, claim.watch.number);
        self.claims.iter().all(|it| it.seat != claim.seat || order(it) <= order(claim))
    }
}

/// One socket's view of a live match. A player's holds their seat until it is dropped, or until
/// they watch from elsewhere.
pub struct Vantage {
    live: Arc<Live>,
    claim: Option<Claim>,
    cursor: Cursor,
}

impl Vantage {
    pub fn new(live: Arc<Live>, watch: Watch, seat: Option<usize>) -> Vantage {
        let claim = seat.map(|seat| Claim { seat, watch });
        claim.as_ref().inspect(|&claim| live.change(|table| table.claims.push(claim.clone())));
        Vantage { live, claim, cursor: Cursor::watching() }
    }

    pub fn bulletin(&mut self, now: Millis) -> Option<Bulletin> {
        let table = lock(&self.live.table);
        let seat = self.claim.as_ref().filter(|claim| table.holds(claim)).map(|claim| claim.seat);
        if seat != self.cursor.seat() {
            self.cursor = seat.map_or_else(Cursor::watching, Cursor::playing);
        }
        table.arena.bulletin(&mut self.cursor, now)
    }
}

impl Drop for Vantage {
    fn drop(&mut self) {
        if let Some(claim) = &self.claim {
            self.live.change(|table| table.claims.retain(|other| other != claim));
        }
    }
}
