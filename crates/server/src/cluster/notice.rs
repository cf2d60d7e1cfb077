//! What nodes tell each other. During an upgrade two releases share the bus, so variants and fields
//! are only added, and a notice that is not understood is passed over.

use plummet_store::{Timestamp, Uptime};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::live::{Dispatch, Errand};
use crate::presence::Tally;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Beat,
    Leaving,
    /// Committed events, each a number, a time, an uptime and a body.
    Appended {
        id: String,
        events: Vec<(u32, Timestamp, Uptime, String)>,
    },
    GamesChanged {
        player_id: String,
    },
    /// The store's log of changes has grown.
    Changed,
    Tally(Tally),
    /// A player with no socket has asked after their game.
    Seen {
        game: String,
        player_id: String,
    },
    /// Asks a node for all its tallies, which it sends between the next two.
    CallRoll,
    RollBegins,
    RollEnds,
    /// To the node that has a live match's boards, and back.
    ToBoards {
        game: String,
        errand: Errand,
    },
    FromBoards(Dispatch),
}

pub struct Letter {
    /// A node, or all the others.
    pub to: Option<String>,
    pub notice: Notice,
}

/// Never waits, and on a lone node does nothing. The sender drops what the bus cannot take.
#[derive(Clone)]
pub struct Outbox(Option<mpsc::UnboundedSender<Letter>>);

impl Outbox {
    pub fn new(has_bus: bool) -> (Outbox, Option<mpsc::UnboundedReceiver<Letter>>) {
        let (sender, receiver) = has_bus.then(mpsc::unbounded_channel).unzip();
        (Outbox(sender), receiver)
    }

    pub fn has_bus(&self) -> bool {
        self.0.is_some()
    }

    pub fn tell_all(&self, notice: impl FnOnce() -> Notice) {
        self.0.as_ref().inspect(|sender| _ = sender.send(Letter { to: None, notice: notice() }));
    }

    pub fn tell(&self, node: &str, notice: Notice) {
        if let Some(sender) = &self.0 {
            _ = sender.send(Letter { to: Some(node.to_owned()), notice });
        }
    }
}
