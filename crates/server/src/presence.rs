//! Who is online, and who is at each game, on any node. A player is at a game only while watching
//! that game, so another tab in the lobby does not hide that they have left it.

mod register;

use std::sync::{Arc, Mutex, MutexGuard};

use plummet_four::BySide;
use plummet_protocol::{Player, Presence, VersusPresence};
use plummet_room::{CLAIM_AFTER, Status};
use plummet_store::Uptime;
use plummet_versus::room::RETURN_WITHIN;

pub use self::register::Tally;
use self::register::{Register, Spot};
use crate::Arcade;
use crate::clock::ArcadeClock;
use crate::cluster::{Notice, Outbox};
use crate::locks::lock;
use crate::matches::Entry;
use crate::topics::Subscription;

pub struct Attendance {
    clock: ArcadeClock,
    /// Written to under the register's lock, so that other nodes hear of things in order.
    outbox: Outbox,
    register: Mutex<Register>,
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

impl Attendance {
    pub fn new(clock: ArcadeClock, outbox: Outbox) -> Attendance {
        Attendance { clock, outbox, register: Mutex::default() }
    }

    pub fn at(&self, Entry { id, listing }: Entry) -> Company {
        let (register, now) = (self.register(), self.clock.uptime());
        let excused_until = register.excused_until.max(self.clock.resumed_at());
        let visits = register.visits.get(id);
        let away = |(player, &seated_at): (&Option<String>, &Uptime)| {
            let is_there = visits.is_some_and(|visits| visits.contains_key(player));
            let player = player.as_ref().filter(|_| !is_there)?;
            let seen = register.last_seen.get(&(id.to_owned(), player.clone()));
            Some((now - excused_until.max(seated_at).max(*seen.unwrap_or(&0))).max(0))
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
            self.note_seen(entry.id, player_id);
            let seen =
                || Notice::Seen { game: entry.id.to_owned(), player_id: player_id.to_owned() };
            self.outbox.tell_all(seen);
        }
    }

    pub fn note_seen(&self, id: &str, player_id: &str) {
        self.register().note(id, Some(player_id), self.clock.uptime());
    }

    pub fn is_on_this_node(&self, id: &str, player_id: &str) -> bool {
        self.register().own.contains_key(&Spot::at(id, Some(player_id)))
    }

    pub fn watch(&self, id: &str) -> Subscription<u64> {
        self.register().changes.subscribe(id)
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

    /// Counts no absence from before now.
    pub fn excuse_all(&self) {
        self.register().excused_until = self.clock.uptime();
    }

    /// Tells the other nodes of everyone who is on this one.
    pub fn answer_roll(&self) {
        let register = self.register();
        self.outbox.tell_all(|| Notice::RollBegins);
        for spot in register.own.keys() {
            self.outbox.tell_all(|| Notice::Tally(register.own_tally(spot)));
        }
        self.outbox.tell_all(|| Notice::RollEnds);
    }

    pub fn hear(&self, node: &str, tally: Tally) {
        self.register().set_for(node, tally, self.clock.uptime());
    }

    /// Marks all of a node's tallies, until it repeats them.
    pub fn doubt(&self, node: &str) {
        self.register().doubt(node);
    }

    pub fn drop_doubted(&self, node: &str) {
        self.register().drop_doubted(node, self.clock.uptime());
    }

    fn count(&self, spot: &Spot, name: &str, by: isize) {
        let mut register = self.register();
        register.add_own(spot, name, by, self.clock.uptime());
        self.outbox.tell_all(|| Notice::Tally(register.own_tally(spot)));
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        lock(&self.register)
    }
}

/// Counts someone as at a game, or as online, until it is dropped.
pub struct Visit {
    arcade: Arc<Arcade>,
    spot: Spot,
}

impl Visit {
    pub fn begin(arcade: &Arc<Arcade>, id: &str, player: Option<&Player>) -> Visit {
        let spot = Spot::at(id, player.map(|player| player.id.as_str()));
        arcade.attendance.count(&spot, "", 1);
        Visit { arcade: arcade.clone(), spot }
    }

    pub fn online(arcade: &Arc<Arcade>, player: &Player) -> Visit {
        let spot = Spot::Online(player.id.clone());
        arcade.attendance.count(&spot, &player.name, 1);
        arcade.lobby.changed();
        Visit { arcade: arcade.clone(), spot }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.arcade.attendance.count(&self.spot, "", -1);
        if let Spot::Online(_) = self.spot {
            self.arcade.lobby.changed();
        }
    }
}
