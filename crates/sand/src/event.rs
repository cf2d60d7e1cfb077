use serde::Serialize;

use crate::{Block, Colour};

/// Something that happened, for effects, sound and haptics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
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
    /// The sand has become damper.
    LevelledUp {
        level: u32,
    },
    LineLowered,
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
}
