//! A live match's side of the bus: it stands in for each socket that watches from another node.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio_stream::StreamExt;

use super::boards::{LiveMatch, Viewer, Watch};
use super::notice::{Contents, Notice, RelayReply, RelayRequest};
use crate::base::clock::ServerClock;
use crate::base::ids::{MatchId, NodeId, SocketId};
use crate::base::locks::lock;
use crate::cluster::Cluster;

/// A watcher who has not asked again in this time has gone, perhaps with their node.
const LEASE: Duration = Duration::from_secs(5);
/// Past this, requests are lost as if by the bus.
const MOST_WAITING: usize = 1024;

#[derive(Default)]
pub struct Relays(Mutex<HashMap<MatchId, mpsc::Sender<(NodeId, RelayRequest)>>>);

impl Relays {
    pub fn start(&self, live: Arc<LiveMatch>, cluster: Arc<Cluster>, clock: ServerClock) {
        if cluster.outbox.has_bus() {
            let (sender, requests) = mpsc::channel(MOST_WAITING);
            lock(&self.0).insert(live.id.clone(), sender);
            tokio::spawn(Relay { live, cluster, clock, watchers: HashMap::new() }.run(requests));
        }
    }

    pub fn stop(&self, id: &MatchId) {
        lock(&self.0).remove(id);
    }

    /// A request for a match on another node, or for one that is over, is ignored.
    pub fn receive(&self, from: &NodeId, id: &MatchId, request: RelayRequest) {
        lock(&self.0).get(id).inspect(|relay| _ = relay.try_send((from.clone(), request)));
    }
}

struct Relay {
    live: Arc<LiveMatch>,
    cluster: Arc<Cluster>,
    clock: ServerClock,
    /// By node, and the number of the watch.
    watchers: HashMap<(NodeId, u64), Watcher>,
}

struct Watcher {
    socket_id: SocketId,
    attempt: u32,
    viewer: Viewer,
    sent: u64,
    asked_at: Instant,
}

impl Watcher {
    fn send(&self, cluster: &Cluster, (node, watch_number): &(NodeId, u64), contents: Contents) {
        let Watcher { attempt, sent, .. } = *self;
        let reply = RelayReply { watch_number: *watch_number, attempt, sent, contents };
        cluster.outbox.send(Some(node), &Notice::Reply(reply));
    }
}

impl Relay {
    async fn run(mut self, mut requests: mpsc::Receiver<(NodeId, RelayRequest)>) {
        let mut updates = self.live.updates.subscribe(&self.live.id);
        loop {
            tokio::select! {
                request = requests.recv() => match request {
                    Some((node, request)) => self.handle(node, request),
                    None => return self.send_bulletins(),
                },
                Some(_) = updates.next() => self.send_bulletins(),
            }
        }
    }

    fn handle(&mut self, node: NodeId, request: RelayRequest) {
        match request {
            RelayRequest::Watch { watch, attempt, seat } => {
                self.watch((node, watch.number), watch, attempt, seat)
            }
            RelayRequest::Unwatch { watch_number } => {
                _ = self.watchers.remove(&(node, watch_number))
            }
            RelayRequest::Play { socket_id, play } => {
                if self.live.play(&socket_id, &play, self.clock.play_time()).is_err() {
                    self.refuse(&socket_id);
                }
            }
            RelayRequest::Target { socket_id, targeting } => {
                if self.live.set_targeting(&socket_id, targeting).is_err() {
                    self.refuse(&socket_id);
                }
            }
        }
    }

    fn refuse(&self, socket_id: &SocketId) {
        let sender = self.watchers.iter().find(|(_, it)| it.socket_id == *socket_id);
        sender.inspect(|(key, it)| it.send(&self.cluster, key, Contents::NotSeated));
    }

    fn watch(&mut self, key: (NodeId, u64), watch: Watch, attempt: u32, seat: Option<usize>) {
        let (socket_id, asked_at) = (watch.socket_id.clone(), Instant::now());
        if self.watchers.get(&key).is_none_or(|watcher| watcher.attempt < attempt) {
            // First, because dropping the old viewer would remove the new one's equal claim too.
            self.watchers.remove(&key);
            let viewer = Viewer::new(self.live.clone(), watch, seat);
            self.watchers
                .insert(key.clone(), Watcher { socket_id, attempt, viewer, sent: 0, asked_at });
        }
        if let Some(watcher) = self.watchers.get_mut(&key) {
            watcher.asked_at = asked_at;
            watcher.send(&self.cluster, &key, Contents::Nothing);
        }
        self.send_bulletins();
    }

    fn send_bulletins(&mut self) {
        self.watchers.retain(|_, watcher| watcher.asked_at.elapsed() < LEASE);
        for (key, watcher) in &mut self.watchers {
            if let Some(bulletin) = watcher.viewer.bulletin(self.clock.play_time()) {
                watcher.sent += 1;
                watcher.send(&self.cluster, key, Contents::Bulletin(Box::new(bulletin)));
            }
        }
    }
}
