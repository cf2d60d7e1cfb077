//! Matches of the falling games while they are played. The boards are in one node's memory:
//! what is stored is who left, the finished rounds, how it ended, and then the replay.

mod boards;
mod match_task;
mod notice;
mod orphans;
mod relay;
mod remote;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use plummet_protocol::ProblemCode;
use plummet_versus::{Play, Targeting};

pub use self::boards::{LiveMatch, Update, Viewer, Watch};
pub use self::notice::RelayReply;
use self::notice::{Notice, RelayRequest};
pub use self::orphans::OrphanSweeper;
pub use self::remote::RemoteViewer;
use super::Matches;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, NodeId, PlayerId, SocketId};
use crate::base::locks::lock;
use crate::base::topics::{Subscription, Topics};
use crate::base::workers::Workers;

const MOST_BOTS: usize = 48;
const MOST_BOT_MATCHES_PER_PLAYER: usize = 2;

pub struct LiveMatches {
    matches: Arc<Matches>,
    running: Mutex<HashMap<MatchId, Arc<LiveMatch>>>,
    /// By match id.
    updates: Topics<Update>,
    /// Held from a count of the bots until their match is running.
    admission: tokio::sync::Mutex<()>,
    bot_workers: Workers,
    watch_count: AtomicU64,
    relays: relay::Relays,
    remotes: remote::Remotes,
}

impl LiveMatches {
    pub fn new(matches: Arc<Matches>) -> LiveMatches {
        let (running, updates, admission, watch_count, relays, remotes) = Default::default();
        let bot_workers = Workers::new();
        LiveMatches {
            matches,
            running,
            updates,
            admission,
            bot_workers,
            watch_count,
            relays,
            remotes,
        }
    }

    /// The subscription has the match once it is live on this node, and again whenever it may have news.
    pub fn watch(&self, id: &MatchId, socket: &SocketId) -> (Watch, Subscription<Update>) {
        let subscription = self.updates.subscribe(id);
        self.get(id).inspect(|live| live.wake_viewers());
        let number = self.watch_count.fetch_add(1, Ordering::SeqCst);
        (Watch { socket_id: socket.clone(), at: self.matches.clock.uptime(), number }, subscription)
    }

    /// A stretch for a match that is not live may have crossed its end, and is dropped.
    pub fn play(&self, id: &MatchId, socket: &SocketId, play: Play) -> Result<(), ApiError> {
        match self.get(id) {
            Some(live) => return live.play(socket, &play, self.matches.clock.play_time()),
            None => self.forward(id, RelayRequest::Play { socket_id: socket.clone(), play }),
        }
        Ok(())
    }

    pub fn set_targeting(
        &self,
        id: &MatchId,
        socket: &SocketId,
        targeting: Targeting,
    ) -> Result<(), ApiError> {
        match self.get(id) {
            Some(live) => return live.set_targeting(socket, targeting),
            None => self.forward(id, RelayRequest::Target { socket_id: socket.clone(), targeting }),
        }
        Ok(())
    }

    /// Keeps room for a player's match with `bots` in it, for as long as the answer is held.
    pub async fn admit(
        &self,
        bots: usize,
        player: &PlayerId,
    ) -> Result<tokio::sync::MutexGuard<'_, ()>, ApiError> {
        let admission = self.admission.lock().await;
        let running = lock(&self.running);
        let theirs = running.values().filter(|it| it.bots > 0 && it.players.contains(player));
        let detail = if theirs.count() >= MOST_BOT_MATCHES_PER_PLAYER {
            "You are in two matches with bots already. Finish one first."
        } else if bots + running.values().map(|it| it.bots).sum::<usize>() > MOST_BOTS {
            "All of the arcade's bots are playing. Try again soon, or with fewer."
        } else {
            return Ok(admission);
        };
        Err(ApiError::new(ProblemCode::Busy, detail))
    }

    pub fn count(&self) -> usize {
        lock(&self.running).len()
    }

    pub fn on_notice(self: &Arc<Self>, from: &NodeId, notice: Notice) {
        match notice {
            Notice::Request { game, request } => self.relays.receive(from, &game, request),
            Notice::Reply(reply) => self.remotes.receive(from, reply),
        }
    }

    fn get(&self, id: &MatchId) -> Option<Arc<LiveMatch>> {
        lock(&self.running).get(id).cloned()
    }
}
