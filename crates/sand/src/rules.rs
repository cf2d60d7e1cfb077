use plummet_replay::Time;
use serde::{Deserialize, Serialize};

use crate::Handling;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// A comfortable pace, slowly harder.
    #[default]
    Classic,
    /// Pieces fall faster and faster.
    Speed,
    /// Level 1 for ever.
    Zen,
    /// Three minutes of joining the walls with one colour.
    Colour,
}

/// All that decides a game, besides its seed and inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    pub handling: Handling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Clearing {
    FullRows,
    ColourBridges,
}

/// Everything in which one mode differs from another. Each difficulty is a function of the number
/// of pieces landed.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Rules {
    pub clearing: Clearing,
    pub time_limit: Option<Time>,
    /// How much damper than its level the sand is.
    extra_damp: u32,
    pieces_per_level: Option<u32>,
    /// Pieces for each grain that the top line comes down.
    pieces_per_creep: Option<u32>,
    /// In grains a second.
    first_speed: u32,
    speed_per_ten_pieces: u32,
    top_speed: u32,
}

impl Rules {
    /// Two blocks below the top of the screen, so that a new piece is in view.
    pub const FIRST_LINE: u32 = 144;
    const LOWEST_LINE: u32 = 32;

    pub fn new(mode: Mode) -> Rules {
        let zen = Rules {
            clearing: Clearing::FullRows,
            time_limit: None,
            extra_damp: 0,
            pieces_per_level: None,
            pieces_per_creep: None,
            first_speed: 20,
            speed_per_ten_pieces: 0,
            top_speed: 20,
        };
        match mode {
            Mode::Zen => zen,
            Mode::Classic => Rules {
                pieces_per_level: Some(16),
                pieces_per_creep: Some(5),
                speed_per_ten_pieces: 1,
                top_speed: 44,
                ..zen
            },
            Mode::Speed => Rules {
                pieces_per_level: Some(10),
                pieces_per_creep: Some(4),
                first_speed: 40,
                speed_per_ten_pieces: 10,
                top_speed: 400,
                ..zen
            },
            // Dry sand spreads each piece from wall to wall by itself, which would reward idling.
            Mode::Colour => Rules {
                clearing: Clearing::ColourBridges,
                time_limit: Some(Time::from_millis(180_000)),
                extra_damp: 2,
                first_speed: 14,
                ..zen
            },
        }
    }

    pub fn level(&self, pieces: u32) -> u32 {
        1 + self.pieces_per_level.map_or(0, |each| pieces / each)
    }

    /// How far the game is towards the next level, if there is one.
    pub fn level_percent(&self, pieces: u32) -> Option<u32> {
        self.pieces_per_level.map(|each| pieces % each * 100 / each)
    }

    /// How many cells down the next column must be free for a grain to slide.
    pub fn damp(&self, pieces: u32) -> u32 {
        self.level(pieces) + self.extra_damp
    }

    /// The height at which pieces appear, and at which resting sand ends the game.
    pub fn line(&self, pieces: u32) -> u32 {
        let crept = self.pieces_per_creep.map_or(0, |each| pieces / each);
        Rules::FIRST_LINE.saturating_sub(crept).max(Rules::LOWEST_LINE)
    }

    /// In grains a second.
    pub fn speed(&self, pieces: u32) -> u32 {
        (self.first_speed + pieces * self.speed_per_ten_pieces / 10).min(self.top_speed)
    }
}
