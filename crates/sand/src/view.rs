use plummet_blocks::Meter;
use serde::Serialize;

use crate::{Block, Colour, Ending};

/// What a screen shows around the field. It changes only a few times a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct Status {
    pub tally: Tally,
    pub level: u32,
    /// How far the game is towards the next level, in modes that have one.
    pub level_percent: Option<u32>,
    /// How many cells down the next column must be free for a grain to slide.
    pub damp: u32,
    /// The height at which pieces appear, and at which resting sand ends the game.
    pub line: u32,
    /// What the last clear was multiplied by, or 0 once the combo has run out.
    pub combo: u32,
    pub next: Preview,
    pub seconds_played: u32,
    pub seconds_left: Option<u32>,
    /// The sand is near the line.
    pub danger: bool,
    pub ending: Option<Ending>,
    /// In a mode with opponents.
    pub meter: Option<Meter>,
    /// Where the next grey sand will pour.
    pub pour_x: Option<i8>,
    /// Where sand clears by colour, how many colours there are.
    pub colours: Option<u8>,
    /// Where sand clears by colour, how many times it has.
    pub clears: u32,
    /// In a race.
    pub clears_left: Option<u32>,
}

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct Tally {
    pub score: u64,
    pub pieces: u32,
    pub grains_cleared: u32,
    pub best_combo: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct Preview {
    pub blocks: [Block; 4],
    pub colour: Colour,
}
