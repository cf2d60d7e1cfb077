//! The counts behind attendance: each node's, and their sums.

use std::collections::{BTreeMap, HashMap};

use plummet_store::Uptime;
use serde::{Deserialize, Serialize};

use crate::topics::Topics;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// A player's id.
    Online(String),
    /// A match's id, and a player's unless the visitor is nameless.
    At(String, Option<String>),
}

impl Spot {
    pub fn at(id: &str, player_id: Option<&str>) -> Spot {
        Spot::At(id.to_owned(), player_id.map(str::to_owned))
    }
}

/// How many of one node's sockets are at a spot.
#[derive(Serialize, Deserialize)]
pub struct Tally {
    spot: Spot,
    count: usize,
    /// Of a player who is online.
    name: String,
}

impl Tally {
    pub fn is_of_online(&self) -> bool {
        matches!(self.spot, Spot::Online(_))
    }
}

struct Heard {
    count: usize,
    is_doubted: bool,
}

#[derive(Default)]
pub struct Register {
    /// Each player's name and number of sockets.
    pub online: BTreeMap<String, (String, usize)>,
    /// By match, the number of visits by each player, with nameless visitors under `None`.
    pub visits: HashMap<String, HashMap<Option<String>, usize>>,
    /// By match and player.
    pub last_seen: HashMap<(String, String), Uptime>,
    /// Nobody is blamed for being away while this node could not tell.
    pub excused_until: Uptime,
    /// By match id, a number that rises when someone comes or goes.
    pub changes: Topics<u64>,
    change_count: u64,
    pub own: HashMap<Spot, usize>,
    /// By node.
    others: HashMap<String, HashMap<Spot, Heard>>,
}

impl Register {
    pub fn add_own(&mut self, spot: &Spot, name: &str, by: isize, now: Uptime) {
        if shift(self.own.entry(spot.clone()).or_default(), by) {
            self.own.remove(spot);
        }
        self.add(spot, name, by, now);
    }

    pub fn own_tally(&self, spot: &Spot) -> Tally {
        let name = match spot {
            Spot::Online(id) => self.online.get(id).map(|(name, _)| name.clone()),
            Spot::At(..) => None,
        };
        let count = self.own.get(spot).copied().unwrap_or(0);
        Tally { spot: spot.clone(), count, name: name.unwrap_or_default() }
    }

    pub fn set_for(&mut self, node: &str, Tally { spot, count, name }: Tally, now: Uptime) {
        let theirs = self.others.entry(node.to_owned()).or_default();
        let before = match count {
            0 => theirs.remove(&spot),
            _ => theirs.insert(spot.clone(), Heard { count, is_doubted: false }),
        };
        let by = count as isize - before.map_or(0, |it| it.count as isize);
        if by != 0 {
            self.add(&spot, &name, by, now);
        }
    }

    pub fn doubt(&mut self, node: &str) {
        let theirs = self.others.get_mut(node).into_iter().flat_map(HashMap::values_mut);
        theirs.for_each(|heard| heard.is_doubted = true);
    }

    pub fn drop_doubted(&mut self, node: &str, now: Uptime) {
        let Some(mut theirs) = self.others.remove(node) else { return };
        for (spot, heard) in theirs.extract_if(|_, heard| heard.is_doubted) {
            self.add(&spot, "", -(heard.count as isize), now);
        }
        if !theirs.is_empty() {
            self.others.insert(node.to_owned(), theirs);
        }
    }

    /// Tells a match's watchers to look again, and notes a player who has just been there.
    pub fn note(&mut self, id: &str, player_id: Option<&str>, now: Uptime) {
        if let Some(player_id) = player_id {
            self.last_seen.insert((id.to_owned(), player_id.to_owned()), now);
        }
        self.change_count += 1;
        self.changes.publish(id, &self.change_count);
    }

    fn add(&mut self, spot: &Spot, name: &str, by: isize, now: Uptime) {
        match spot {
            Spot::Online(id) => {
                let entry = self.online.entry(id.clone()).or_insert_with(|| (name.to_owned(), 0));
                if shift(&mut entry.1, by) {
                    self.online.remove(id);
                }
            }
            Spot::At(id, player_id) => {
                let visits = self.visits.entry(id.clone()).or_default();
                if shift(visits.entry(player_id.clone()).or_default(), by) {
                    visits.remove(player_id);
                }
                if visits.is_empty() {
                    self.visits.remove(id);
                }
                self.note(id, player_id.as_deref().filter(|_| by < 0), now);
            }
        }
    }
}

/// Says whether the count has come to nothing.
fn shift(count: &mut usize, by: isize) -> bool {
    *count = count.saturating_add_signed(by);
    *count == 0
}
