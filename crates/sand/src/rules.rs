use plummet_blocks::MatchRules;
use plummet_replay::{Ruleset, SoloGame, Time};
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
    /// One board of a match.
    Versus,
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

/// What a game grows harder with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pace {
    Pieces,
    /// Alike for both sides of a match, and no penalty for playing quickly.
    Seconds,
}

/// Everything in which one mode differs from another. Each difficulty is a function of the number
/// of steps taken at the mode's pace.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Rules {
    /// The version of the rules. A change that would alter a recorded game must depend on this.
    pub version: u32,
    pub clearing: Clearing,
    pub time_limit: Option<Time>,
    pub pace: Pace,
    /// Clears send grey sand, and grey sand can come.
    pub versus: bool,
    /// Standard, outside a match.
    pub chosen: MatchRules,
    /// The seconds before the first piece.
    pub countdown: u32,
    /// How much damper than its level the sand is.
    extra_damp: u32,
    steps_per_level: Option<u32>,
    /// Steps for each grain that the top line comes down.
    steps_per_line_drop: Option<u32>,
    /// In grains a second.
    first_speed: u32,
    speed_per_ten_steps: u32,
    top_speed: u32,
}

impl Rules {
    /// Two blocks below the top of the screen, so that a new piece is in view.
    pub const FIRST_LINE: u32 = 144;
    const LOWEST_LINE: u32 = 32;
    const MOST_GRAVITY: u32 = 10;

    pub fn new(ruleset: &Ruleset, mode: Mode) -> Rules {
        let zen = Rules {
            version: ruleset.version(),
            clearing: Clearing::FullRows,
            time_limit: None,
            pace: Pace::Pieces,
            versus: false,
            chosen: MatchRules::of(ruleset, SoloGame::Sand)
                .unwrap_or(MatchRules::standard(SoloGame::Sand)),
            countdown: 0,
            extra_damp: 0,
            steps_per_level: None,
            steps_per_line_drop: None,
            first_speed: 20,
            speed_per_ten_steps: 0,
            top_speed: 20,
        };
        match mode {
            Mode::Zen => zen,
            Mode::Classic => Rules {
                steps_per_level: Some(16),
                steps_per_line_drop: Some(5),
                speed_per_ten_steps: 1,
                top_speed: 44,
                ..zen
            },
            Mode::Speed => Rules {
                steps_per_level: Some(10),
                steps_per_line_drop: Some(4),
                first_speed: 40,
                speed_per_ten_steps: 10,
                top_speed: 400,
                ..zen
            },
            Mode::Versus => Rules {
                pace: Pace::Seconds,
                versus: true,
                countdown: 3,
                steps_per_level: Some(36),
                steps_per_line_drop: Some(4),
                speed_per_ten_steps: 1,
                top_speed: 44,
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

    pub fn level(&self, steps: u32) -> u32 {
        1 + self.steps_per_level.map_or(0, |each| steps / each)
    }

    /// How far the game is towards the next level, if there is one.
    pub fn level_percent(&self, steps: u32) -> Option<u32> {
        self.steps_per_level.map(|each| steps % each * 100 / each)
    }

    /// How many cells down the next column must be free for a grain to slide.
    pub fn damp(&self, steps: u32) -> u32 {
        self.level(steps) + self.extra_damp
    }

    /// The height at which pieces appear, and at which resting sand ends the game.
    pub fn line(&self, steps: u32) -> u32 {
        let lowered = self.steps_per_line_drop.map_or(0, |each| steps / each);
        Rules::FIRST_LINE.saturating_sub(lowered).max(Rules::LOWEST_LINE)
    }

    /// The time since the countdown ended.
    pub fn played(&self, now: Time) -> Time {
        now - Time::from_millis(self.countdown * 1_000)
    }

    /// In grains a second.
    pub fn speed(&self, steps: u32, now: Time) -> u32 {
        let usual = (self.first_speed + steps * self.speed_per_ten_steps / 10).min(self.top_speed);
        usual * self.chosen.gravity_after(self.played(now)).min(Rules::MOST_GRAVITY)
    }
}
