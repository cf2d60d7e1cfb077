//! One socket's view of a falling match's boards, whether they are here or on another node.

use std::sync::Arc;

use plummet_room::Status;
use plummet_versus::Bulletin;
use tokio_stream::{Stream, StreamExt};

use super::feeds::Feeds;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId, SocketId};
use crate::matches::Match;
use crate::matches::live::{LiveMatch, RelayReply, RemoteViewer, Viewer, Watch};

pub enum BoardUpdate {
    Local(Arc<LiveMatch>),
    /// `None` when it is time to ask the other node again.
    Remote(Option<RelayReply>),
}

pub struct BoardFeed {
    clock: ServerClock,
    watch: Watch,
    status: Status,
    seat: Option<usize>,
    live: Option<Arc<LiveMatch>>,
    local: Option<Viewer>,
    remote: Option<RemoteViewer>,
}

impl BoardFeed {
    /// Pass each of the updates to [`take`](Self::take).
    pub fn open(
        sources: &Feeds,
        id: &MatchId,
        socket: &SocketId,
    ) -> (Box<BoardFeed>, impl Stream<Item = BoardUpdate> + use<>) {
        let (watch, local) = sources.live.watch(id, socket);
        let (remote, replies) = sources.live.watch_remotely(id, watch.clone()).unzip();
        let replies = futures_util::StreamExt::flatten(tokio_stream::iter(replies));
        let updates = local
            .map(|live| BoardUpdate::Local(live.value))
            .merge(replies.map(BoardUpdate::Remote));
        let (clock, status) = (sources.clock.clone(), Status::Waiting);
        (
            Box::new(BoardFeed {
                clock,
                watch,
                status,
                seat: None,
                live: None,
                local: None,
                remote,
            }),
            updates,
        )
    }

    /// Takes in the match as it now is. `viewer` plays their seat, if they have one.
    pub fn follow(&mut self, game: &Match, viewer: Option<&PlayerId>) {
        self.status = game.overview.status;
        self.seat = viewer.and_then(|viewer| game.overview.seat_of(viewer));
        self.renew_remote();
    }

    pub fn take(&mut self, update: BoardUpdate) -> Result<Option<Box<Bulletin>>, ApiError> {
        match (update, &mut self.remote) {
            (BoardUpdate::Local(live), _) => {
                let live = Some(live).filter(|it| !it.is_lost());
                if self.live.as_ref().map(Arc::as_ptr) != live.as_ref().map(Arc::as_ptr) {
                    (self.live, self.local) = (live, None);
                }
                Ok(self.local_bulletin())
            }
            (BoardUpdate::Remote(Some(reply)), Some(remote)) if self.live.is_none() => {
                remote.read(reply)
            }
            (BoardUpdate::Remote(_), _) => {
                self.renew_remote();
                Ok(None)
            }
        }
    }

    /// There is none before the start, since only then are seats final.
    pub fn local_bulletin(&mut self) -> Option<Box<Bulletin>> {
        let live = self.live.as_ref().filter(|_| self.status != Status::Waiting)?;
        let viewer = self
            .local
            .get_or_insert_with(|| Viewer::new(live.clone(), self.watch.clone(), self.seat));
        viewer.bulletin(self.clock.play_time()).map(Box::new)
    }

    fn renew_remote(&mut self) {
        if let (Status::Playing, None, Some(remote)) = (self.status, &self.live, &mut self.remote) {
            remote.renew(self.seat);
        }
    }
}
