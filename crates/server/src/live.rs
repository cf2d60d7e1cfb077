//! Matches of the falling games while they are played. The boards are in memory alone: what is
//! stored is who left, how it ended, and then the replay.

mod conduct;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use plummet_protocol::ProblemCode;
use plummet_store::Uptime;
use plummet_versus::{Arena, Bulletin, Cursor, Play};

pub use self::conduct::{begin, cut_off, follow, void};
use crate::Arcade;
use crate::error::ApiError;
use crate::topics::{Numbered, Subscription, Topics};

/// So many bots at the top level take about a quarter of a core.
const MOST_BOTS: usize = 48;

pub type Change = Numbered<Arc<Live>>;

#[derive(Default)]
pub struct Lives {
    /// Both by match id.
    running: Mutex<HashMap<String, Arc<Live>>>,
    changes: Topics<Change>,
}

pub struct Live {
    id: String,
    bots: usize,
    changes: Topics<Change>,
    table: Mutex<Table>,
}

struct Table {
    arena: Arena,
    /// Each seat's claims, of which the latest holds.
    claims: Vec<Claim>,
    version: u64,
}

#[derive(Clone, PartialEq, Eq)]
struct Claim {
    seat: usize,
    socket_id: String,
    /// Tells apart two claims from one socket.
    number: u64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lives {
    /// The match once it is live, and again whenever it may have news.
    pub fn watch(&self, id: &str) -> Subscription<Change> {
        let subscription = self.changes.subscribe(id);
        self.get(id).inspect(|live| live.change(|_| ()));
        subscription
    }

    pub fn check_room_for(&self, bots: usize) -> Result<(), ApiError> {
        if bots > 0
            && bots + lock(&self.running).values().map(|it| it.bots).sum::<usize>() > MOST_BOTS
        {
            let detail = "All of the arcade's bots are playing. Try again soon, or with fewer.";
            return Err(ApiError::new(ProblemCode::Busy, detail));
        }
        Ok(())
    }

    fn get(&self, id: &str) -> Option<Arc<Live>> {
        lock(&self.running).get(id).cloned()
    }
}

/// A stretch for a match that is not live may have crossed its end, and is dropped.
pub fn play(arcade: &Arcade, id: &str, socket_id: &str, play: &Play) -> Result<(), ApiError> {
    let Some(live) = arcade.lives.get(id) else { return Ok(()) };
    live.change(|table| {
        let own = table.claims.iter().rfind(|claim| claim.socket_id == socket_id);
        let seat =
            own.filter(|claim| table.holds(claim)).map(|claim| claim.seat).ok_or_else(|| {
                let detail =
                    "A board is played from the socket on which its player last sent watch.";
                ApiError::new(ProblemCode::NotSeated, detail)
            })?;
        table.arena.play(seat, play, arcade.clock.uptime());
        Ok(())
    })
}

impl Live {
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
        self.claims.iter().rfind(|other| other.seat == claim.seat) == Some(claim)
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
    pub fn new(live: Arc<Live>, socket_id: &str, seat: Option<usize>) -> Vantage {
        let claim = seat.map(|seat| {
            live.change(|table| {
                let claim = Claim { seat, socket_id: socket_id.to_owned(), number: table.version };
                table.claims.push(claim.clone());
                claim
            })
        });
        Vantage { live, claim, cursor: Cursor::watching() }
    }

    pub fn bulletin(&mut self, now: Uptime) -> Option<Bulletin> {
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
