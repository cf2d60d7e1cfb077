//! How many sockets each node has at each place, and the sums over all nodes.

use std::collections::{BTreeMap, HashMap};

use plummet_protocol::OnlineGame;
use serde::{Deserialize, Serialize};

use crate::base::ids::{MatchId, NodeId, PlayerId};
use crate::base::time::Uptime;
use crate::base::topics::Signals;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Online(PlayerId),
    /// The visitor has no player if they came with no token.
    At(MatchId, Option<PlayerId>),
    /// Any page of the web client, with the game that it belongs to.
    Page(PlayerId, Option<OnlineGame>),
}

/// How many of one node's sockets are at a place.
#[derive(Serialize, Deserialize)]
pub struct SocketCount {
    #[serde(rename = "spot")]
    pub place: Location,
    count: usize,
    /// The name of a player who is online.
    name: String,
}

/// The number of sockets at one match.
#[derive(Default)]
pub struct Visitors {
    pub players: HashMap<PlayerId, usize>,
    pub anonymous: usize,
}

struct PeerCount {
    count: usize,
    is_valid: bool,
}

#[derive(Default)]
pub struct Counts {
    /// Each player's name and number of sockets.
    pub online: BTreeMap<PlayerId, (String, usize)>,
    pub visitors: HashMap<MatchId, Visitors>,
    pub pages: HashMap<(PlayerId, Option<OnlineGame>), usize>,
    pub last_seen: HashMap<(MatchId, PlayerId), Uptime>,
    /// Nobody is blamed for being away while this node could not tell.
    pub excused_until: Uptime,
    /// By match id.
    pub changes: Signals,
    pub own: HashMap<Location, usize>,
    peers: HashMap<NodeId, HashMap<Location, PeerCount>>,
}

impl Counts {
    pub fn add_own(&mut self, place: &Location, name: &str, by: isize, now: Uptime) {
        if shift(self.own.entry(place.clone()).or_default(), by) == 0 {
            self.own.remove(place);
        }
        self.add(place, name, by, now);
    }

    pub fn own_count(&self, place: &Location) -> SocketCount {
        let name = match place {
            Location::Online(id) => self.online.get(id).map(|(name, _)| name.clone()),
            Location::At(..) | Location::Page(..) => None,
        };
        let count = self.own.get(place).copied().unwrap_or(0);
        SocketCount { place: place.clone(), count, name: name.unwrap_or_default() }
    }

    pub fn set_for(
        &mut self,
        node: &NodeId,
        SocketCount { place, count, name }: SocketCount,
        now: Uptime,
    ) {
        let theirs = self.peers.entry(node.clone()).or_default();
        let before = match count {
            0 => theirs.remove(&place),
            _ => theirs.insert(place.clone(), PeerCount { count, is_valid: true }),
        };
        let by = count as isize - before.map_or(0, |it| it.count as isize);
        if by != 0 {
            self.add(&place, &name, by, now);
        }
    }

    /// Marks all of a node's counts, until it repeats them.
    pub fn invalidate(&mut self, node: &NodeId) {
        let theirs = self.peers.get_mut(node).into_iter().flat_map(HashMap::values_mut);
        theirs.for_each(|count| count.is_valid = false);
    }

    pub fn drop_invalid(&mut self, node: &NodeId, now: Uptime) {
        let Some(mut theirs) = self.peers.remove(node) else { return };
        for (place, invalid) in theirs.extract_if(|_, count| !count.is_valid) {
            self.add(&place, "", -(invalid.count as isize), now);
        }
        if !theirs.is_empty() {
            self.peers.insert(node.clone(), theirs);
        }
    }

    /// Notes a player who has just been at a match, and tells its watchers to look again.
    pub fn note_seen(&mut self, id: &MatchId, player: Option<&PlayerId>, now: Uptime) {
        self.last_seen.extend(player.map(|player| ((id.clone(), player.clone()), now)));
        self.changes.notify(id);
    }

    fn add(&mut self, place: &Location, name: &str, by: isize, now: Uptime) {
        match place {
            Location::Online(id) => {
                let entry = self.online.entry(id.clone()).or_insert_with(|| (name.to_owned(), 0));
                if shift(&mut entry.1, by) == 0 {
                    self.online.remove(id);
                }
            }
            Location::Page(id, game) => {
                let page = (id.clone(), *game);
                if shift(self.pages.entry(page.clone()).or_default(), by) == 0 {
                    self.pages.remove(&page);
                }
            }
            Location::At(id, player) => {
                let visitors = self.visitors.entry(id.clone()).or_default();
                match player {
                    None => _ = shift(&mut visitors.anonymous, by),
                    Some(player) => {
                        if shift(visitors.players.entry(player.clone()).or_default(), by) == 0 {
                            visitors.players.remove(player);
                        }
                    }
                }
                if visitors.players.is_empty() && visitors.anonymous == 0 {
                    self.visitors.remove(id);
                }
                self.note_seen(id, player.as_ref().filter(|_| by < 0), now);
            }
        }
    }
}

/// Returns the new count.
fn shift(count: &mut usize, by: isize) -> usize {
    *count = count.saturating_add_signed(by);
    *count
}
