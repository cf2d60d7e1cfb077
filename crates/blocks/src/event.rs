use serde::Serialize;

use crate::finesse::Step;
use crate::{Cell, Clear, Piece, Spin};

/// Something that happened, for effects, sound and statistics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A number of the countdown, with 0 as play begins.
    Counted {
        number: u8,
    },
    Shifted,
    /// `spin` is what locking the piece here would count as.
    Turned {
        spin: Spin,
    },
    SoftDropped,
    /// The piece fell `rows` rows to `cells`.
    HardDropped {
        piece: Piece,
        cells: [Cell; 4],
        rows: u8,
    },
    Held,
    Locked {
        piece: Piece,
        cells: [Cell; 4],
    },
    /// The piece took `presses` presses where `route` needs fewer.
    Faulted {
        presses: u32,
        route: Vec<Step>,
    },
    Scored {
        clear: Clear,
    },
    /// Full rows left the field, lowest first, and the stack fell.
    Removed {
        rows: Vec<RemovedRow>,
    },
    LevelledUp {
        level: u32,
    },
    /// Undo, redo or an edit has replaced the position.
    Undone,
    /// A clear took `cancelled` rows off the meter, and sends the rest on.
    Attacked {
        sent: u8,
        cancelled: u8,
    },
    /// An opponent's rows joined the meter.
    Threatened {
        rows: u8,
    },
    /// Garbage entered at the floor.
    Raised {
        rows: u8,
    },
    Ended {
        ending: Ending,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct RemovedRow {
    pub y: u8,
    /// Ten letters, as in a view's rows.
    pub tiles: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the visible rows.
    LockOut,
    /// Settled blocks reached the top row.
    TopOut,
    /// The lines or the garbage are cleared.
    Finished,
    TimeUp,
}
