//! A live match's side of the bus: it stands in for each socket that watches from another node.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use plummet_versus::Play;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_stream::StreamExt;

use super::remote::{Contents, Dispatch};
use super::{Live, Vantage, Watch};
use crate::Arcade;
use crate::cluster::Notice;
use crate::locks::lock;

/// A watcher who has not asked again in this time has gone, perhaps with their node.
const LEASE: Duration = Duration::from_secs(5);
/// Past this, errands are lost as if by the bus.
const MOST_WAITING: usize = 1024;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// Begins or keeps up a watch. A higher `attempt` begins it afresh.
    Attend {
        watch: Watch,
        attempt: u32,
        seat: Option<usize>,
    },
    Depart {
        watch_number: u64,
    },
    Play {
        socket_id: String,
        play: Play,
    },
}

/// By match id. Each errand comes with the node that sent it.
pub type Couriers = Mutex<HashMap<String, mpsc::Sender<(String, Errand)>>>;

pub fn engage(arcade: &Arc<Arcade>, live: Arc<Live>) {
    if arcade.cluster.outbox.has_bus() {
        let (sender, errands) = mpsc::channel(MOST_WAITING);
        lock(&arcade.lives.couriers).insert(live.id.clone(), sender);
        tokio::spawn(Courier { arcade: arcade.clone(), live, guests: HashMap::new() }.run(errands));
    }
}

pub fn dismiss(arcade: &Arcade, id: &str) {
    lock(&arcade.lives.couriers).remove(id);
}

/// An errand for a match on another node, or for one that is over, is passed over.
pub fn hear_errand(arcade: &Arcade, from: &str, id: &str, errand: Errand) {
    if let Some(courier) = lock(&arcade.lives.couriers).get(id) {
        _ = courier.try_send((from.to_owned(), errand));
    }
}

struct Courier {
    arcade: Arc<Arcade>,
    live: Arc<Live>,
    /// By node, and the number of the watch.
    guests: HashMap<(String, u64), Guest>,
}

struct Guest {
    socket_id: String,
    attempt: u32,
    vantage: Vantage,
    sent: u64,
    asked_at: Instant,
}

impl Guest {
    fn send(&self, arcade: &Arcade, (node, watch_number): &(String, u64), contents: Contents) {
        let Guest { attempt, sent, .. } = *self;
        let dispatch = Dispatch { watch_number: *watch_number, attempt, sent, contents };
        arcade.cluster.outbox.tell(node, Notice::FromBoards(dispatch));
    }
}

impl Courier {
    async fn run(mut self, mut errands: mpsc::Receiver<(String, Errand)>) {
        let mut changes = self.live.changes.subscribe(&self.live.id);
        loop {
            tokio::select! {
                errand = errands.recv() => match errand {
                    Some((node, errand)) => self.carry_out(node, errand),
                    None => return self.deliver(),
                },
                Some(_) = changes.next() => self.deliver(),
            }
        }
    }

    fn carry_out(&mut self, node: String, errand: Errand) {
        match errand {
            Errand::Attend { watch, attempt, seat } => {
                self.attend((node, watch.number), watch, attempt, seat)
            }
            Errand::Depart { watch_number } => _ = self.guests.remove(&(node, watch_number)),
            Errand::Play { socket_id, play } => {
                if self.live.play(&socket_id, &play, self.arcade.clock.steady()).is_err() {
                    let sender = self.guests.iter().find(|(_, guest)| guest.socket_id == socket_id);
                    sender
                        .inspect(|(key, guest)| guest.send(&self.arcade, key, Contents::NotSeated));
                }
            }
        }
    }

    fn attend(&mut self, key: (String, u64), watch: Watch, attempt: u32, seat: Option<usize>) {
        let (socket_id, asked_at) = (watch.socket_id.clone(), Instant::now());
        if self.guests.get(&key).is_none_or(|guest| guest.attempt < attempt) {
            // First, or its claim would take the new one with it.
            self.guests.remove(&key);
            let vantage = Vantage::new(self.live.clone(), watch, seat);
            self.guests
                .insert(key.clone(), Guest { socket_id, attempt, vantage, sent: 0, asked_at });
        }
        if let Some(guest) = self.guests.get_mut(&key) {
            guest.asked_at = asked_at;
            guest.send(&self.arcade, &key, Contents::Nothing);
        }
        self.deliver();
    }

    fn deliver(&mut self) {
        self.guests.retain(|_, guest| guest.asked_at.elapsed() < LEASE);
        for (key, guest) in &mut self.guests {
            if let Some(bulletin) = guest.vantage.bulletin(self.arcade.clock.steady()) {
                guest.sent += 1;
                guest.send(&self.arcade, key, Contents::Bulletin(Box::new(bulletin)));
            }
        }
    }
}
