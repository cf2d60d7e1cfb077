//! Which other nodes are running, and whether all that they have said has been heard.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::base::ids::NodeId;

/// How often a node shows that it is running, on the bus and in the database.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// Counted in this node's own beats, so that an outage of the database makes nobody look gone.
const GONE_AFTER_BEATS: u32 = 8;
const UNHEARD_AFTER_BEATS: u32 = 3;

#[derive(Default)]
pub struct Peers {
    by_node: HashMap<NodeId, Peer>,
    pub unheard_since: Option<Instant>,
    has_warned: bool,
}

#[derive(Default)]
struct Peer {
    beats: i64,
    missed_beats: u32,
    heard_at: Option<Instant>,
    last_number: Option<u64>,
    sync: SyncState,
}

/// Whether this node has a whole copy of the state that the other shares.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SyncState {
    #[default]
    Needed,
    Requested(Instant),
    Arriving,
    Done,
}

pub struct Reception {
    pub has_gap: bool,
    pub needs_sync: bool,
}

impl Peer {
    fn is_heard(&self, now: Instant) -> bool {
        self.heard_at.is_some_and(|at| now - at < HEARTBEAT * UNHEARD_AFTER_BEATS)
    }
}

impl Peers {
    pub fn contains(&self, node: &NodeId) -> bool {
        self.by_node.contains_key(node)
    }

    pub fn remove(&mut self, node: &NodeId) {
        self.by_node.remove(node);
    }

    pub fn counts(&self, now: Instant) -> (usize, usize) {
        let synced =
            self.by_node.values().filter(|it| it.is_heard(now) && it.sync == SyncState::Done);
        (self.by_node.len(), self.by_node.len() - synced.count())
    }

    /// Takes in the database's rows, and returns the nodes that are now taken to be gone.
    pub fn count_beats(&mut self, rows: Vec<(String, i64)>, now: Instant) -> Vec<NodeId> {
        self.by_node.values_mut().for_each(|peer| peer.missed_beats += 1);
        for (node, beats) in rows {
            let peer = self.by_node.entry(NodeId(node)).or_default();
            if std::mem::replace(&mut peer.beats, beats) != beats {
                peer.missed_beats = 0;
            }
        }
        let is_gone =
            |_: &NodeId, it: &mut Peer| it.missed_beats >= GONE_AFTER_BEATS && !it.is_heard(now);
        self.by_node.extract_if(is_gone).map(|(node, _)| node).collect()
    }

    /// Says whether some node is running unheard.
    pub fn check_unheard(&mut self, now: Instant) -> bool {
        let is_any_unheard = self.counts(now).1 > 0;
        self.unheard_since = is_any_unheard.then(|| self.unheard_since.unwrap_or(now));
        let is_lasting =
            self.unheard_since.is_some_and(|since| now - since > HEARTBEAT * GONE_AFTER_BEATS);
        if is_lasting && !self.has_warned {
            tracing::warn!("another node is running but is not heard; all nodes need the same bus");
        }
        self.has_warned = is_lasting;
        is_any_unheard
    }

    pub fn receive(&mut self, node: &NodeId, number: Option<u64>, now: Instant) -> Reception {
        let peer = self.by_node.entry(node.clone()).or_default();
        peer.heard_at = Some(now);
        let has_gap = number.zip(peer.last_number).is_some_and(|(number, last)| number != last + 1);
        peer.last_number = number.or(peer.last_number);
        let needs_sync = match peer.sync {
            SyncState::Needed => true,
            SyncState::Requested(at) => now - at >= HEARTBEAT,
            SyncState::Arriving | SyncState::Done => has_gap,
        };
        if needs_sync {
            peer.sync = SyncState::Requested(now);
        }
        Reception { has_gap, needs_sync }
    }

    pub fn begin_sync(&mut self, node: &NodeId) {
        self.by_node.entry(node.clone()).or_default().sync = SyncState::Arriving;
    }

    /// Returns whether no part of it was lost.
    pub fn end_sync(&mut self, node: &NodeId) -> bool {
        let peer = self.by_node.get_mut(node).filter(|peer| peer.sync == SyncState::Arriving);
        peer.map(|peer| peer.sync = SyncState::Done).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_with_a_gap_in_it_is_requested_again() {
        let (mut peers, now) = (Peers::default(), Instant::now());
        assert!(peers.receive(&"a".into(), Some(7), now).needs_sync);
        assert!(!peers.receive(&"a".into(), Some(8), now).needs_sync);
        peers.begin_sync(&"a".into());
        assert!(peers.receive(&"a".into(), Some(10), now).needs_sync);
        assert!(!peers.end_sync(&"a".into()) && peers.check_unheard(now));
        assert!(peers.receive(&"a".into(), Some(11), now + HEARTBEAT).needs_sync);
        peers.begin_sync(&"a".into());
        assert!(peers.end_sync(&"a".into()) && !peers.check_unheard(now + HEARTBEAT));
        assert!(peers.check_unheard(now + HEARTBEAT * 4));
    }

    #[test]
    fn a_node_is_gone_only_when_both_the_database_and_the_bus_have_lost_it() {
        let (mut peers, mut now, mut gone) = (Peers::default(), Instant::now(), Vec::new());
        for beat in 1..=9 {
            now += HEARTBEAT;
            peers.receive(&"on the bus".into(), None, now);
            let rows = [("in the database", beat), ("on the bus", 1), ("dead", 1)];
            let lost =
                peers.count_beats(rows.map(|(node, beats)| (node.into(), beats)).into(), now);
            gone.extend(lost.into_iter().map(|node| (beat, node)));
        }
        assert_eq!(gone, [(9, "dead".into())]);
    }
}
