use plummet_blocks::MatchRules;
use plummet_replay::{Ruleset, SoloGame, Time};
use serde::{Deserialize, Serialize};

use crate::Handling;
use crate::colours::Sequence;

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
    /// Joining the walls with one colour for as long as the player lasts, with three colours.
    Endless,
    /// With four.
    EndlessMedium,
    /// With four that fall fast, in any order.
    EndlessHard,
    /// As `Endless`, but it gets no faster, and the line stays where it is.
    EndlessPractice,
    /// Joining the walls [`Mode::RACE_CLEARS`] times, against the clock.
    Race,
}

impl Mode {
    pub const RACE_CLEARS: u32 = 10;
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
    /// The clears that finish the game.
    pub goal: Option<u32>,
    pub colours: Sequence,
    /// Points are multiplied by the level, as well as by the combo.
    pub scores_by_level: bool,
    most_damp: u32,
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
            goal: None,
            colours: Sequence::AT_RANDOM,
            scores_by_level: false,
            most_damp: u32::MAX,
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
        // Drier sand spreads each piece from wall to wall by itself. That helps with a first clear,
        // but past level 1 it would reward dropping every piece in the middle.
        let practice = Rules {
            clearing: Clearing::ColourBridges,
            colours: Sequence { colours: 3, opening: 6, runs: (2, 4) },
            extra_damp: 1,
            most_damp: 3,
            steps_per_level: Some(10),
            ..zen
        };
        let endless = Rules {
            scores_by_level: true,
            steps_per_line_drop: Some(4),
            speed_per_ten_steps: 2,
            top_speed: 90,
            ..practice
        };
        let versus = Rules {
            pace: Pace::Seconds,
            versus: true,
            countdown: 3,
            steps_per_level: Some(36),
            speed_per_ten_steps: 1,
            top_speed: 44,
            ..zen
        };
        match mode {
            Mode::Zen => zen,
            Mode::EndlessPractice => practice,
            Mode::Endless => endless,
            Mode::EndlessMedium => Rules {
                colours: Sequence { colours: 4, opening: 5, runs: (2, 3) },
                first_speed: 28,
                speed_per_ten_steps: 3,
                top_speed: 140,
                ..endless
            },
            Mode::EndlessHard => Rules {
                colours: Sequence { colours: 4, opening: 5, runs: (1, 2) },
                first_speed: 44,
                speed_per_ten_steps: 5,
                top_speed: 220,
                ..endless
            },
            Mode::Race => Rules { goal: Some(Mode::RACE_CLEARS), ..practice },
            Mode::Versus if zen.chosen.colour => Rules {
                clearing: practice.clearing,
                colours: practice.colours,
                extra_damp: 2,
                most_damp: practice.most_damp,
                steps_per_line_drop: Some(2),
                ..versus
            },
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
            Mode::Versus => Rules { steps_per_line_drop: Some(4), ..versus },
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
        (self.level(steps) + self.extra_damp).min(self.most_damp)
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
