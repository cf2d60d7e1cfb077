//! Several nodes on one database. The bus only hastens news and says who is where: all that must not
//! be lost is read from the database.

mod bus;
mod notice;
mod peers;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{Stream, StreamExt};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use self::bus::Delivery;
pub use self::bus::{Bus, BusError};
pub use self::notice::{Letter, Notice, Outbox};
use self::peers::Peers;
use crate::error::ApiError;
use crate::housekeeping::every;
use crate::locks::lock;
use crate::{Arcade, ids, live, matches};

/// How often a node shows that it is there, on the bus and in the database.
pub const BEAT: Duration = Duration::from_secs(1);

pub struct Cluster {
    /// Of this process: a node that restarts is a new one.
    pub node: String,
    pub outbox: Outbox,
    letters: Mutex<Option<mpsc::UnboundedReceiver<Letter>>>,
    peers: Mutex<Peers>,
}

impl Cluster {
    pub fn new(has_bus: bool) -> Cluster {
        let (outbox, letters) = Outbox::new(has_bus);
        Cluster {
            node: ids::new_id(),
            outbox,
            letters: Mutex::new(letters),
            peers: Mutex::default(),
        }
    }

    pub fn is_running(&self, node: &str) -> bool {
        node == self.node || lock(&self.peers).contains(node)
    }

    /// How many other nodes there are, and how many of them this one is not in step with.
    pub fn census(&self) -> (usize, usize) {
        lock(&self.peers).census(Instant::now())
    }

    /// How long some other node has been running unheard.
    pub fn deaf_for(&self) -> Option<Duration> {
        lock(&self.peers).deaf_since.map(|since| since.elapsed())
    }
}

/// This node's part in the cluster, which lasts until it leaves.
pub struct Membership {
    sender: Option<JoinHandle<()>>,
    listener: Option<JoinHandle<()>>,
}

pub async fn join(
    arcade: &Arc<Arcade>,
) -> Result<Membership, Box<dyn std::error::Error + Send + Sync>> {
    let mut membership = Membership { sender: None, listener: None };
    let letters = lock(&arcade.cluster.letters).take();
    if let Some((bus, letters)) = arcade.hosting.bus.as_ref().zip(letters) {
        let line = bus.line(&arcade.id, &arcade.cluster.node);
        let deliveries = line.listen().await?;
        membership.sender = Some(tokio::spawn(line.send(letters, arcade.clock.clone())));
        membership.listener = Some(tokio::spawn(listen(arcade.clone(), deliveries)));
    }
    if arcade.store.is_remote() {
        let rows = arcade.store.beat(&arcade.cluster.node).await?;
        lock(&arcade.cluster.peers).count_beats(rows, Instant::now());
    }
    Ok(membership)
}

impl Membership {
    pub async fn leave(mut self, arcade: &Arcade) {
        if arcade.store.is_remote() {
            _ = arcade.store.remove_node(&arcade.cluster.node).await.map_err(ApiError::from);
        }
        self.listener.take().inspect(|listener| listener.abort());
        arcade.cluster.outbox.tell_all(|| Notice::Leaving);
        if let Some(sender) = &mut self.sender {
            _ = tokio::time::timeout(BEAT, sender).await;
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        [&self.sender, &self.listener].into_iter().flatten().for_each(JoinHandle::abort);
    }
}

/// Shows the database that this node is running, and finds which others are.
pub async fn beat(arcade: &Arcade) -> Result<(), ApiError> {
    if !arcade.store.is_remote() {
        return Ok(());
    }
    let rows = arcade.store.beat(&arcade.cluster.node).await?;
    arcade.clock.catch_up(arcade.store.uptime().await?);
    let gone = lock(&arcade.cluster.peers).count_beats(rows, Instant::now());
    for node in gone {
        tracing::warn!(node, "a node has gone without a word");
        forget(arcade, &node);
        arcade.store.remove_node(&node).await?;
    }
    if lock(&arcade.cluster.peers).review(Instant::now()) {
        // Anyone might be at their game on a node that is not heard.
        arcade.attendance.excuse_all();
        doubt_everything(arcade);
    }
    Ok(())
}

async fn listen(arcade: Arc<Arcade>, deliveries: impl Stream<Item = Delivery>) {
    let (mut deliveries, mut beats) = (std::pin::pin!(deliveries), every(BEAT));
    loop {
        tokio::select! {
            Some(delivery) = deliveries.next() => receive(&arcade, delivery),
            _ = beats.tick() => arcade.cluster.outbox.tell_all(|| Notice::Beat),
        }
    }
}

fn receive(arcade: &Arc<Arcade>, Delivery { from, number, uptime, notices }: Delivery) {
    arcade.clock.catch_up(uptime);
    let hearing = lock(&arcade.cluster.peers).hear(&from, number, Instant::now());
    if hearing.has_gap {
        arcade.metrics.bus_gaps.inc();
        doubt_everything(arcade);
    }
    if hearing.should_call_roll {
        arcade.cluster.outbox.tell(&from, Notice::CallRoll);
    }
    notices.into_iter().for_each(|notice| heed(arcade, &from, notice));
}

fn heed(arcade: &Arc<Arcade>, from: &str, notice: Notice) {
    match notice {
        Notice::Beat => {}
        Notice::Leaving => {
            lock(&arcade.cluster.peers).remove(from);
            forget(arcade, from);
        }
        Notice::Appended { id, events } => matches::hear(arcade, id, events),
        Notice::GamesChanged { player_id } => {
            arcade.lobby.games_changed(&player_id);
            arcade.queue.doubt(&player_id);
        }
        Notice::Changed => arcade.changes.rumour.notify_one(),
        Notice::Tally(tally) => {
            if tally.is_of_online() {
                arcade.lobby.changed();
            }
            arcade.attendance.hear(from, tally);
        }
        Notice::Seen { game, player_id } => arcade.attendance.note_seen(&game, &player_id),
        Notice::CallRoll => arcade.attendance.answer_roll(),
        Notice::RollBegins => {
            lock(&arcade.cluster.peers).begin_roll(from);
            arcade.attendance.doubt(from);
        }
        Notice::RollEnds => {
            if lock(&arcade.cluster.peers).end_roll(from) {
                arcade.attendance.drop_doubted(from);
                arcade.lobby.changed();
            }
        }
        Notice::ToBoards { game, errand } => live::hear_errand(arcade, from, &game, errand),
        Notice::FromBoards(dispatch) => live::hear_dispatch(arcade, from, dispatch),
    }
}

fn forget(arcade: &Arcade, node: &str) {
    arcade.attendance.doubt(node);
    arcade.attendance.drop_doubted(node);
    arcade.lobby.changed();
}

/// Has watchers read again what a lost notice might have told them.
fn doubt_everything(arcade: &Arcade) {
    arcade.lobby.everyones_games_changed();
    arcade.queue.doubt_all();
}
