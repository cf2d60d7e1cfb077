//! One live match's boards, and the sockets that watch and play them.

use std::sync::{Arc, Mutex};

use plummet_protocol::ProblemCode;
use plummet_versus::{Arena, Bulletin, Cursor, Play, Targeting};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId, SocketId};
use crate::base::locks::lock;
use crate::base::time::{PlayTime, Uptime};
use crate::base::topics::{Numbered, Topics};

pub type Update = Numbered<Arc<LiveMatch>>;

pub struct LiveMatch {
    pub id: MatchId,
    pub players: Vec<PlayerId>,
    pub bots: usize,
    /// Its viewers are woken for stretches at intervals, and not for each one.
    pub(super) is_large: bool,
    /// Cancelled if another node takes the match over, as when this one has been frozen.
    pub(super) lost: CancellationToken,
    pub(super) updates: Topics<Update>,
    pub(super) boards: Mutex<Boards>,
}

pub(super) struct Boards {
    pub arena: Arena,
    claims: Vec<SeatClaim>,
    version: u64,
    /// Stretches have been played since the viewers were last woken.
    has_unsent: bool,
}

/// One request to watch a match.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    pub(super) socket_id: SocketId,
    /// With the number, which is its node's own, this puts requests in the order in which they came.
    pub(super) at: Uptime,
    pub(super) number: u64,
}

#[derive(Clone, PartialEq, Eq)]
struct SeatClaim {
    seat: usize,
    watch: Watch,
}

pub fn not_seated() -> ApiError {
    let detail = "A board is played from the socket on which its player last sent watch.";
    ApiError::new(ProblemCode::NotSeated, detail)
}

impl LiveMatch {
    pub fn is_lost(&self) -> bool {
        self.lost.is_cancelled()
    }

    pub(super) fn play(
        self: &Arc<Self>,
        socket: &SocketId,
        play: &Play,
        now: PlayTime,
    ) -> Result<(), ApiError> {
        self.change_in_play(|boards| {
            boards.seat_of(socket).map(|seat| boards.arena.play(seat, play, now.0))
        })
    }

    pub(super) fn set_targeting(
        self: &Arc<Self>,
        socket: &SocketId,
        targeting: Targeting,
    ) -> Result<(), ApiError> {
        self.change_in_play(|boards| {
            boards.seat_of(socket).map(|seat| boards.arena.set_targeting(seat, targeting))
        })
    }

    /// As [`change`](Self::change), but a large match's viewers wait for [`send_unsent`](Self::send_unsent).
    pub(super) fn change_in_play<T>(self: &Arc<Self>, work: impl FnOnce(&mut Boards) -> T) -> T {
        if !self.is_large {
            return self.change(work);
        }
        let mut boards = lock(&self.boards);
        boards.has_unsent = true;
        work(&mut boards)
    }

    pub(super) fn send_unsent(self: &Arc<Self>) {
        if std::mem::take(&mut lock(&self.boards).has_unsent) {
            self.wake_viewers();
        }
    }

    pub(super) fn wake_viewers(self: &Arc<Self>) {
        self.change(|_| ());
    }

    /// Changes the boards, and then wakes their viewers.
    pub(super) fn change<T>(self: &Arc<Self>, work: impl FnOnce(&mut Boards) -> T) -> T {
        let mut boards = lock(&self.boards);
        let done = work(&mut boards);
        boards.version += 1;
        let update = Numbered { number: boards.version, value: self.clone() };
        drop(boards);
        self.updates.publish(&self.id, &update);
        done
    }
}

impl Boards {
    /// `version` is that of any boards which this node had for the match before.
    pub fn new(arena: Arena, version: u64) -> Boards {
        Boards { arena, claims: Vec::new(), version, has_unsent: false }
    }

    fn seat_of(&self, socket: &SocketId) -> Result<usize, ApiError> {
        let own = self.claims.iter().find(|it| it.watch.socket_id == *socket && self.is_latest(it));
        own.map(|claim| claim.seat).ok_or_else(not_seated)
    }

    /// Of a seat's claims, the latest is the one that plays it.
    fn is_latest(&self, claim: &SeatClaim) -> bool {
        let order = |claim: &SeatClaim| (claim.watch.at, claim.watch.number);
        self.claims.iter().all(|it| it.seat != claim.seat || order(it) <= order(claim))
    }
}

/// One socket's view of a live match. A player's viewer plays their seat until it is dropped, or
/// until they watch from elsewhere.
pub struct Viewer {
    live: Arc<LiveMatch>,
    claim: Option<SeatClaim>,
    cursor: Cursor,
}

impl Viewer {
    pub fn new(live: Arc<LiveMatch>, watch: Watch, seat: Option<usize>) -> Viewer {
        let claim = seat.map(|seat| SeatClaim { seat, watch });
        claim.as_ref().inspect(|&claim| live.change(|boards| boards.claims.push(claim.clone())));
        Viewer { live, claim, cursor: Cursor::watching() }
    }

    pub fn bulletin(&mut self, now: PlayTime) -> Option<Bulletin> {
        let boards = lock(&self.live.boards);
        let seat =
            self.claim.as_ref().filter(|claim| boards.is_latest(claim)).map(|claim| claim.seat);
        if seat != self.cursor.seat() {
            self.cursor = seat.map_or_else(Cursor::watching, Cursor::playing);
        }
        boards.arena.bulletin(&mut self.cursor, now.0)
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        if let Some(claim) = &self.claim {
            self.live.change(|boards| boards.claims.retain(|other| other != claim));
        }
    }
}
