use serde::Serialize;

use crate::{Block, Colour};

/// Something that happened, for effects, sound and haptics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A number of the countdown, with 0 as play begins.
    Counted {
        number: u32,
    },
    Slid,
    Turned,
    /// `plunge` is how far a hard drop brought the piece, and otherwise 0.
    Crumbled {
        blocks: [Block; 4],
        colour: Colour,
        plunge: i16,
    },
    Cleared {
        spans: Vec<Span>,
        points: u32,
        combo: u32,
    },
    /// The sand has become damper, or where it clears by colour, the pieces faster.
    LevelledUp {
        level: u32,
    },
    LineLowered,
    /// A clear took `cancelled` rows off the meter, and sends the rest on.
    Attacked {
        sent: u8,
        cancelled: u8,
    },
    /// An opponent's rows joined the meter.
    Threatened {
        rows: u8,
    },
    /// So many rows' worth of grey sand began to fall.
    Poured {
        rows: u8,
    },
    Ended {
        ending: Ending,
    },
}

/// Grains of one colour side by side, from `x` rightward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct Span {
    pub x: u8,
    pub y: u8,
    pub length: u8,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Resting sand reached the line.
    Buried,
    TimeUp,
    /// A race has reached its goal.
    Finished,
}
