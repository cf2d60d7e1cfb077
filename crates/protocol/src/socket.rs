use serde::{Deserialize, Serialize};

use crate::{FourGame, NumberedEvent, Problem};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Asks for a game's events after number `after`, and then for each new one.
    Watch {
        game: String,
        #[serde(default)]
        after: u32,
    },
    Unwatch {
        game: String,
    },
    /// Asks for a heartbeat now.
    Ping,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// A watched game as it is now, with the events not yet sent on this socket.
    FourGame {
        game: Box<FourGame>,
        events: Vec<NumberedEvent>,
    },
    Heartbeat,
    /// A message was refused, and nothing changed.
    Error {
        problem: Problem,
    },
}
