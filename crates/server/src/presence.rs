//! Who is online, and who is at each game. A player is at a game only while watching that game, so
//! another tab in the lobby does not hide that they have left it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard};

use plummet_four::BySide;
use plummet_protocol::{Player, Presence, VersusPresence};
use plummet_room::{CLAIM_AFTER, Status};
use plummet_store::Uptime;
use plummet_versus::room::RETURN_WITHIN;

use crate::Arcade;
use crate::clock::ArcadeClock;
use crate::locks::lock;
use crate::matches::Entry;
use crate::topics::{Subscription, Topics};

pub struct Attendance {
    clock: ArcadeClock,
    /// Nobody can be blamed for being away before the server was there.
    started: Uptime,
    register: Mutex<Register>,
    /// By match id, a number that rises when someone comes or goes.
    changes: Topics<u64>,
}

/// Who is at one game.
#[derive(Clone, PartialEq, Eq)]
pub struct Company {
    /// By seat, how long each player has been away, unless they are there or the seat has none.
    pub away: Vec<Option<Uptime>>,
    spectators: usize,
}

impl From<Company> for Presence {
    fn from(Company { away, spectators }: Company) -> Presence {
        let away_ms = BySide::from_fn(|side| away[side as usize]);
        Presence { away_ms, claim_after_ms: CLAIM_AFTER, spectators }
    }
}

impl From<Company> for VersusPresence {
    fn from(Company { away: away_ms, spectators }: Company) -> VersusPresence {
        let (return_within_ms, claim_after_ms) = (RETURN_WITHIN, CLAIM_AFTER);
        VersusPresence { away_ms, return_within_ms, claim_after_ms, spectators }
    }
}

#[derive(Default)]
struct Register {
    /// Each player's name and number of sockets.
    online: BTreeMap<String, (String, usize)>,
    /// By match, the number of visits by each player, with nameless visitors under `None`.
    visits: HashMap<String, HashMap<Option<String>, usize>>,
    /// By match and player.
    last_seen: HashMap<(String, String), Uptime>,
    changes: u64,
}

impl Attendance {
    pub fn new(clock: ArcadeClock) -> Attendance {
        let (register, changes) = Default::default();
        Attendance { started: clock.uptime(), clock, register, changes }
    }

    pub fn at(&self, Entry { id, listing }: Entry) -> Company {
        let (register, now) = (self.register(), self.clock.uptime());
        let visits = register.visits.get(id);
        let away = |(player, &seated_at): (&Option<String>, &Uptime)| {
            let is_there = visits.is_some_and(|visits| visits.contains_key(player));
            let player = player.as_ref().filter(|_| !is_there)?;
            let seen = register.last_seen.get(&(id.to_owned(), player.clone()));
            Some(now - self.started.max(seated_at).max(*seen.unwrap_or(&0)))
        };
        let spectators = visits.into_iter().flatten().map(|(visitor, &count)| match visitor {
            Some(player) => usize::from(listing.seat_of(player).is_none()),
            None => count,
        });
        let away = listing.seats.iter().zip(&listing.seated_at).map(away).collect();
        Company { away, spectators: spectators.sum() }
    }

    /// By seat, how long each player has been away, with 0 for one who is there.
    pub fn absences(&self, entry: Entry) -> Vec<Uptime> {
        self.at(entry).away.into_iter().map(Option::unwrap_or_default).collect()
    }

    pub fn has_player_at(&self, entry: Entry) -> bool {
        let mut seats = entry.listing.seats.iter().zip(self.absences(entry));
        seats.any(|(player, away)| player.is_some() && away < CLAIM_AFTER)
    }

    /// A request shows that a player is about, which is all that a bot with no socket can show.
    /// That will not do in a live match, which is played through a socket.
    pub fn note_request(&self, entry: Entry, player_id: &str) {
        let is_live =
            entry.listing.game.falling().is_some() && entry.listing.status == Status::Playing;
        let seat = entry.listing.seat_of(player_id).filter(|_| !is_live);
        if seat.is_some_and(|seat| self.at(entry).away[seat].is_some()) {
            self.note(&mut self.register(), entry.id, Some(player_id));
        }
    }

    pub fn watch(&self, id: &str) -> Subscription<u64> {
        self.changes.subscribe(id)
    }

    /// Up to `limit` of those online, and how many there are in all.
    pub fn online(&self, limit: usize) -> (Vec<Player>, usize) {
        let online = &self.register().online;
        let players =
            online.iter().map(|(id, (name, _))| Player { id: id.clone(), name: name.clone() });
        (players.take(limit).collect(), online.len())
    }

    pub fn rename(&self, player: &Player) {
        if let Some((name, _)) = self.register().online.get_mut(&player.id) {
            name.clone_from(&player.name);
        }
    }

    /// Past the time for a claim, how much longer someone has been away makes no difference.
    pub fn forget_the_long_gone(&self) {
        let now = self.clock.uptime();
        self.register().last_seen.retain(|_, seen| now - *seen <= CLAIM_AFTER);
    }

    fn note(&self, register: &mut Register, id: &str, player_id: Option<&str>) {
        if let Some(player_id) = player_id {
            register.last_seen.insert((id.to_owned(), player_id.to_owned()), self.clock.uptime());
        }
        register.changes += 1;
        self.changes.publish(id, &register.changes);
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        lock(&self.register)
    }
}

/// Counts someone as at a game until it is dropped.
pub struct Visit {
    arcade: Arc<Arcade>,
    id: String,
    player_id: Option<String>,
}

impl Visit {
    pub fn begin(arcade: &Arc<Arcade>, id: &str, player: Option<&Player>) -> Visit {
        let player_id = player.map(|player| player.id.clone());
        let mut register = arcade.attendance.register();
        *register.visits.entry(id.to_owned()).or_default().entry(player_id.clone()).or_default() +=
            1;
        arcade.attendance.note(&mut register, id, None);
        Visit { arcade: arcade.clone(), id: id.to_owned(), player_id }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut register = self.arcade.attendance.register();
        if let Some(visits) = register.visits.get_mut(&self.id) {
            visits.entry(self.player_id.clone()).and_modify(|count| *count -= 1);
            visits.retain(|_, count| *count > 0);
            if visits.is_empty() {
                register.visits.remove(&self.id);
            }
        }
        self.arcade.attendance.note(&mut register, &self.id, self.player_id.as_deref());
    }
}

/// Counts a player as online until it is dropped.
pub struct Online {
    arcade: Arc<Arcade>,
    player_id: String,
}

impl Online {
    pub fn begin(arcade: &Arc<Arcade>, Player { id, name }: Player) -> Online {
        arcade.attendance.register().online.entry(id.clone()).or_insert((name, 0)).1 += 1;
        arcade.lobby.changed();
        Online { arcade: arcade.clone(), player_id: id }
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        let online = &mut self.arcade.attendance.register().online;
        if let Some((_, sockets)) = online.get_mut(&self.player_id) {
            *sockets -= 1;
            if *sockets == 0 {
                online.remove(&self.player_id);
            }
        }
        self.arcade.lobby.changed();
    }
}
