//! This node's part in the cluster.

use std::error::Error;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use futures_util::{Stream, StreamExt};
use plummet_store::Store;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use super::bus::{Bus, Delivery};
use super::outbox::{Outbox, Outgoing};
use super::peers::{HEARTBEAT, Peers};
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{self, NodeId};
use crate::base::listeners::Listeners;
use crate::base::locks::lock;
use crate::base::metrics::Metrics;
use crate::base::ticker::every;
use crate::base::time::Uptime;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Notice {
    Beat,
    Leaving,
    #[serde(rename = "call_roll")]
    SyncRequest,
    #[serde(rename = "roll_begins")]
    SyncBegins,
    #[serde(rename = "roll_ends")]
    SyncEnds,
}

/// What those who share state with other nodes need to know.
pub enum PeerEvent {
    /// Broadcast all of this node's shared state, before returning.
    SyncRequested,
    /// A node is about to repeat all of its shared state.
    SyncBegan(NodeId),
    /// It has, so whatever it did not repeat no longer holds.
    SyncEnded(NodeId),
    Left(NodeId),
    /// The bus has lost notices.
    MissedNotices,
    /// Some node is running, but the bus brings nothing from it.
    Unheard,
}

pub struct Cluster {
    pub node: NodeId,
    pub outbox: Outbox,
    pub events: Listeners<PeerEvent>,
    notices: Listeners<(NodeId, Bytes)>,
    outgoing: Mutex<Option<(Bus, mpsc::UnboundedReceiver<Outgoing>)>>,
    peers: Mutex<Peers>,
    store: Store,
    clock: ServerClock,
    metrics: Arc<Metrics>,
}

/// The tasks that send to the bus and receive from it, if there is one.
pub struct Membership(Option<[AbortOnDropHandle<()>; 2]>);

impl Cluster {
    pub fn new(
        bus: Option<Bus>,
        store: Store,
        clock: ServerClock,
        metrics: Arc<Metrics>,
    ) -> Cluster {
        let (outbox, outgoing) = Outbox::new(bus.is_some());
        Cluster {
            node: NodeId(ids::new_id()),
            outbox,
            events: Listeners::default(),
            notices: Listeners::default(),
            outgoing: Mutex::new(bus.zip(outgoing)),
            peers: Mutex::default(),
            store,
            clock,
            metrics,
        }
    }

    /// Passes `react` each notice from another node that is of its type.
    pub fn on_notice<Part: Send + Sync + 'static, Wanted: DeserializeOwned + 'static>(
        &self,
        part: &Arc<Part>,
        react: fn(&Arc<Part>, &NodeId, Wanted),
    ) {
        self.notices.add(part, move |part, (from, json)| {
            if let Ok(notice) = serde_json::from_slice(json) {
                react(part, from, notice);
            }
        });
    }

    pub fn is_running(&self, node: &NodeId) -> bool {
        *node == self.node || lock(&self.peers).contains(node)
    }

    /// How many other nodes there are, and how many of them this one is not in sync with.
    pub fn peer_counts(&self) -> (usize, usize) {
        lock(&self.peers).counts(Instant::now())
    }

    /// How long some other node has been running unheard.
    pub fn unheard_for(&self) -> Option<Duration> {
        lock(&self.peers).unheard_since.map(|since| since.elapsed())
    }

    pub async fn join(
        self: &Arc<Self>,
        arcade_id: &str,
    ) -> Result<Membership, Box<dyn Error + Send + Sync>> {
        let (outgoing, mut tasks) = (lock(&self.outgoing).take(), None);
        if let Some((bus, outgoing)) = outgoing {
            self.on_notice(self, Cluster::on_own_notice);
            let endpoint = bus.endpoint(arcade_id, &self.node);
            let receiver = tokio::spawn(self.clone().listen(endpoint.listen().await?));
            let sender = tokio::spawn(endpoint.send(outgoing, self.clock.clone()));
            tasks = Some([sender, receiver].map(AbortOnDropHandle::new));
        }
        if self.store.is_remote() {
            let rows = self.store.beat(&self.node).await?;
            lock(&self.peers).count_beats(rows, Instant::now());
        }
        Ok(Membership(tasks))
    }

    pub async fn leave(&self, Membership(tasks): Membership) {
        if self.store.is_remote() {
            _ = self.store.remove_node(&self.node).await.map_err(ApiError::from);
        }
        if let Some([sender, receiver]) = tasks {
            drop(receiver);
            self.outbox.broadcast(|| Notice::Leaving);
            self.outbox.close();
            _ = tokio::time::timeout(HEARTBEAT, sender).await;
        }
    }

    /// Shows the database that this node is running, and finds which others are.
    pub async fn heartbeat(&self) -> Result<(), ApiError> {
        if !self.store.is_remote() {
            return Ok(());
        }
        let rows = self.store.beat(&self.node).await?;
        self.clock.catch_up(Uptime(self.store.uptime().await?));
        let gone = lock(&self.peers).count_beats(rows, Instant::now());
        for node in gone {
            tracing::warn!(node = node.0, "a node has gone without a word");
            self.events.emit(&PeerEvent::Left(node.clone()));
            self.store.remove_node(&node).await?;
        }
        if lock(&self.peers).check_unheard(Instant::now()) {
            self.events.emit(&PeerEvent::Unheard);
        }
        Ok(())
    }

    async fn listen(self: Arc<Self>, deliveries: impl Stream<Item = Delivery>) {
        let (mut deliveries, mut beats) = (std::pin::pin!(deliveries), every(HEARTBEAT));
        loop {
            tokio::select! {
                Some(delivery) = deliveries.next() => self.receive(delivery),
                _ = beats.tick() => self.outbox.broadcast(|| Notice::Beat),
            }
        }
    }

    fn receive(&self, Delivery { from, number, uptime, notices }: Delivery) {
        self.clock.catch_up(uptime);
        let reception = lock(&self.peers).receive(&from, number, Instant::now());
        if reception.has_gap {
            self.metrics.bus_gaps.inc();
            self.events.emit(&PeerEvent::MissedNotices);
        }
        if reception.needs_sync {
            self.outbox.send(Some(&from), &Notice::SyncRequest);
        }
        notices.into_iter().for_each(|json| self.notices.emit(&(from.clone(), json)));
    }

    fn on_own_notice(self: &Arc<Self>, from: &NodeId, notice: Notice) {
        match notice {
            Notice::Beat => {}
            Notice::Leaving => {
                lock(&self.peers).remove(from);
                self.events.emit(&PeerEvent::Left(from.clone()));
            }
            Notice::SyncRequest => {
                self.outbox.broadcast(|| Notice::SyncBegins);
                self.events.emit(&PeerEvent::SyncRequested);
                self.outbox.broadcast(|| Notice::SyncEnds);
            }
            Notice::SyncBegins => {
                lock(&self.peers).begin_sync(from);
                self.events.emit(&PeerEvent::SyncBegan(from.clone()));
            }
            Notice::SyncEnds => {
                if lock(&self.peers).end_sync(from) {
                    self.events.emit(&PeerEvent::SyncEnded(from.clone()));
                }
            }
        }
    }
}
