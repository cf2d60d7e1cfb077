//! A socket's side of a live match on another node. Each bulletin builds on the last, so when the
//! bus loses one the watch begins afresh, as it does for a client that reconnects.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_versus::Bulletin;
use tokio::sync::mpsc;
use tokio_stream::wrappers::{IntervalStream, ReceiverStream};
use tokio_stream::{Stream, StreamExt};

use super::LiveMatches;
use super::boards::{Watch, not_seated};
use super::notice::{Contents, Notice, RelayReply, RelayRequest};
use super::orphans::InPlay;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId};
use crate::base::locks::lock;
use crate::base::ticker::every;

/// The answer counts the bulletins sent, which shows the loss of even the last.
const RENEW_EVERY: Duration = Duration::from_millis(500);
/// Past this, a slow socket's replies are lost as if by the bus.
const MOST_WAITING: usize = 128;

#[derive(Default)]
pub struct Remotes {
    /// By the number of the watch, its match and where its replies go.
    viewers: Mutex<HashMap<u64, (MatchId, mpsc::Sender<RelayReply>)>>,
    /// The node that has answered for each match.
    nodes: Mutex<HashMap<MatchId, NodeId>>,
}

impl Remotes {
    pub fn receive(&self, from: &NodeId, reply: RelayReply) {
        if let Some((id, replies)) = lock(&self.viewers).get(&reply.watch_number) {
            if let Contents::Nothing = reply.contents {
                lock(&self.nodes).entry(id.clone()).or_insert_with(|| from.clone());
            }
            _ = replies.try_send(reply);
        }
    }
}

impl LiveMatches {
    /// Returns `None` on a lone node. The stream has each reply, and `None` whenever it is time to
    /// [`renew`](RemoteViewer::renew).
    pub fn watch_remotely(
        self: &Arc<Self>,
        id: &MatchId,
        watch: Watch,
    ) -> Option<(RemoteViewer, impl Stream<Item = Option<RelayReply>> + use<>)> {
        let (sender, replies) =
            self.matches.cluster.outbox.has_bus().then(|| mpsc::channel(MOST_WAITING))?;
        lock(&self.remotes.viewers).insert(watch.number, (id.clone(), sender));
        let ticks = IntervalStream::new(every(RENEW_EVERY)).map(|_| None);
        let viewer = RemoteViewer {
            live: self.clone(),
            id: id.clone(),
            watch,
            attempt: 0,
            seat: None,
            received: 0,
        };
        Some((viewer, ReceiverStream::new(replies).map(Some).merge(ticks)))
    }

    /// Forgets the node of each match that has ended or moved, so that its viewers ask every node.
    pub(super) fn forget_moved(&self, in_play: &[InPlay]) {
        let nodes: HashMap<_, _> = in_play.iter().map(|(id, node)| (id, node.as_ref())).collect();
        lock(&self.remotes.nodes).retain(|id, node| nodes.get(id) == Some(&Some(&*node)));
    }

    /// Passes a player's request to the node that has answered for the match, if one has.
    pub(super) fn forward(&self, id: &MatchId, request: RelayRequest) {
        if lock(&self.remotes.nodes).contains_key(id) {
            self.send_request(id, request);
        }
    }

    /// It goes to every node until one has answered.
    fn send_request(&self, id: &MatchId, request: RelayRequest) {
        let notice = Notice::Request { game: id.clone(), request };
        self.matches.cluster.outbox.send(lock(&self.remotes.nodes).get(id), &notice);
    }
}

pub struct RemoteViewer {
    live: Arc<LiveMatches>,
    id: MatchId,
    watch: Watch,
    /// 0 until it has first asked.
    attempt: u32,
    seat: Option<usize>,
    received: u64,
}

impl RemoteViewer {
    pub fn renew(&mut self, seat: Option<usize>) {
        (self.attempt, self.seat) = (self.attempt.max(1), seat);
        let request =
            RelayRequest::Watch { watch: self.watch.clone(), attempt: self.attempt, seat };
        self.live.send_request(&self.id, request);
    }

    pub fn read(&mut self, reply: RelayReply) -> Result<Option<Box<Bulletin>>, ApiError> {
        let RelayReply { attempt, sent, contents, .. } = reply;
        let expected = self.received + u64::from(matches!(contents, Contents::Bulletin(_)));
        if attempt != self.attempt {
            return Ok(None);
        }
        if sent != expected {
            (self.attempt, self.received) = (attempt + 1, 0);
            self.renew(self.seat);
            return Ok(None);
        }
        self.received = sent;
        match contents {
            Contents::Nothing => Ok(None),
            Contents::Bulletin(bulletin) => Ok(Some(bulletin)),
            Contents::NotSeated => Err(not_seated()),
        }
    }
}

impl Drop for RemoteViewer {
    fn drop(&mut self) {
        lock(&self.live.remotes.viewers).remove(&self.watch.number);
        if self.attempt > 0 {
            self.live
                .send_request(&self.id, RelayRequest::Unwatch { watch_number: self.watch.number });
        }
    }
}
