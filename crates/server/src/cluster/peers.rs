//! Which other nodes are running, and whether all that they have said has been heard.

use std::collections::HashMap;
use std::time::Instant;

use super::BEAT;

/// Counted in this node's own beats, so that an outage of the database makes nobody look gone.
const GONE_AFTER_BEATS: u32 = 8;
const UNHEARD_AFTER_BEATS: u32 = 3;

#[derive(Default)]
pub struct Peers {
    by_node: HashMap<String, Peer>,
    pub deaf_since: Option<Instant>,
    is_deafness_logged: bool,
}

#[derive(Default)]
struct Peer {
    beats: i64,
    missed_beats: u32,
    heard_at: Option<Instant>,
    last_number: Option<u64>,
    roll: Roll,
}

/// Whether this node knows who is on the other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Roll {
    #[default]
    Needed,
    Called(Instant),
    Arriving,
    Known,
}

pub struct Hearing {
    pub has_gap: bool,
    pub should_call_roll: bool,
}

impl Peer {
    fn is_heard(&self, now: Instant) -> bool {
        self.heard_at.is_some_and(|at| now - at < BEAT * UNHEARD_AFTER_BEATS)
    }
}

impl Peers {
    pub fn contains(&self, node: &str) -> bool {
        self.by_node.contains_key(node)
    }

    pub fn remove(&mut self, node: &str) {
        self.by_node.remove(node);
    }

    pub fn census(&self, now: Instant) -> (usize, usize) {
        let in_step = self.by_node.values().filter(|it| it.is_heard(now) && it.roll == Roll::Known);
        (self.by_node.len(), self.by_node.len() - in_step.count())
    }

    /// Takes in the database's rows, and gives the nodes that are now taken to be gone.
    pub fn count_beats(&mut self, rows: Vec<(String, i64)>, now: Instant) -> Vec<String> {
        self.by_node.values_mut().for_each(|peer| peer.missed_beats += 1);
        for (node, beats) in rows {
            let peer = self.by_node.entry(node).or_default();
            if std::mem::replace(&mut peer.beats, beats) != beats {
                peer.missed_beats = 0;
            }
        }
        let is_gone =
            |_: &String, it: &mut Peer| it.missed_beats >= GONE_AFTER_BEATS && !it.is_heard(now);
        self.by_node.extract_if(is_gone).map(|(node, _)| node).collect()
    }

    /// Says whether some node is running unheard.
    pub fn review(&mut self, now: Instant) -> bool {
        let is_deaf = self.census(now).1 > 0;
        self.deaf_since = is_deaf.then(|| self.deaf_since.unwrap_or(now));
        let is_lasting = self.deaf_since.is_some_and(|since| now - since > BEAT * GONE_AFTER_BEATS);
        if is_lasting && !self.is_deafness_logged {
            tracing::warn!("another node is running but is not heard; all nodes need the same bus");
        }
        self.is_deafness_logged = is_lasting;
        is_deaf
    }

    pub fn hear(&mut self, node: &str, number: Option<u64>, now: Instant) -> Hearing {
        let peer = self.by_node.entry(node.to_owned()).or_default();
        peer.heard_at = Some(now);
        let has_gap = number.zip(peer.last_number).is_some_and(|(number, last)| number != last + 1);
        peer.last_number = number.or(peer.last_number);
        let should_call_roll = match peer.roll {
            Roll::Needed => true,
            Roll::Called(at) => now - at >= BEAT,
            Roll::Arriving | Roll::Known => has_gap,
        };
        if should_call_roll {
            peer.roll = Roll::Called(now);
        }
        Hearing { has_gap, should_call_roll }
    }

    pub fn begin_roll(&mut self, node: &str) {
        self.by_node.entry(node.to_owned()).or_default().roll = Roll::Arriving;
    }

    /// Says whether it came whole.
    pub fn end_roll(&mut self, node: &str) -> bool {
        let peer = self.by_node.get_mut(node).filter(|peer| peer.roll == Roll::Arriving);
        peer.map(|peer| peer.roll = Roll::Known).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_with_a_gap_in_it_is_called_again() {
        let (mut peers, now) = (Peers::default(), Instant::now());
        assert!(peers.hear("a", Some(7), now).should_call_roll);
        assert!(!peers.hear("a", Some(8), now).should_call_roll);
        peers.begin_roll("a");
        assert!(peers.hear("a", Some(10), now).should_call_roll);
        assert!(!peers.end_roll("a") && peers.review(now));
        assert!(peers.hear("a", Some(11), now + BEAT).should_call_roll);
        peers.begin_roll("a");
        assert!(peers.end_roll("a") && !peers.review(now + BEAT));
        assert!(peers.review(now + BEAT * 4));
    }

    #[test]
    fn a_node_is_gone_only_when_both_the_database_and_the_bus_have_lost_it() {
        let (mut peers, mut now, mut gone) = (Peers::default(), Instant::now(), Vec::new());
        for beat in 1..=9 {
            now += BEAT;
            peers.hear("on the bus", None, now);
            let rows = [("in the database", beat), ("on the bus", 1), ("dead", 1)];
            let lost =
                peers.count_beats(rows.map(|(node, beats)| (node.into(), beats)).into(), now);
            gone.extend(lost.into_iter().map(|node| (beat, node)));
        }
        assert_eq!(gone, [(9, "dead".to_owned())]);
    }
}
