//! What passes between a socket's node and the node that has its match's boards.

use plummet_versus::{Bulletin, Play, Targeting};
use serde::{Deserialize, Serialize};

use super::boards::Watch;
use crate::base::ids::{MatchId, SocketId};

#[derive(Serialize, Deserialize)]
pub enum Notice {
    #[serde(rename = "to_boards")]
    Request {
        game: MatchId,
        #[serde(rename = "errand")]
        request: RelayRequest,
    },
    #[serde(rename = "from_boards")]
    Reply(RelayReply),
}

#[derive(Serialize, Deserialize)]
pub enum RelayRequest {
    /// Begins or renews a watch. A higher `attempt` begins it afresh.
    #[serde(rename = "attend")]
    Watch { watch: Watch, attempt: u32, seat: Option<usize> },
    #[serde(rename = "depart")]
    Unwatch { watch_number: u64 },
    #[serde(rename = "play")]
    Play { socket_id: SocketId, play: Play },
    #[serde(rename = "target")]
    Target { socket_id: SocketId, targeting: Targeting },
}

#[derive(Serialize, Deserialize)]
pub struct RelayReply {
    pub(super) watch_number: u64,
    pub(super) attempt: u32,
    /// How many bulletins this attempt has had, with any that is here.
    pub(super) sent: u64,
    pub(super) contents: Contents,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Contents {
    Nothing,
    Bulletin(Box<Bulletin>),
    /// The socket has played a board that is not its own.
    NotSeated,
}
