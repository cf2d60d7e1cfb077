use plummet_replay::{Ruleset, SoloGame, Time};

use crate::{Dealing, MatchRules, Mode, RotationSystem, Settings};

/// Everything in which one mode differs from another. The engine reads these, never the mode.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Rules {
    /// The version of the rules. A change that would alter a recorded game must depend on this.
    pub version: u32,
    pub visible_rows: i8,
    pub rotation: RotationSystem,
    pub dealing: Dealing,
    pub previews: u8,
    pub hold: bool,
    pub ghost: bool,
    pub undo: bool,
    pub gravity: Gravity,
    pub locking: Locking,
    pub ceiling: Ceiling,
    /// Spins, combos, back-to-back and perfect clears count.
    pub bonuses: bool,
    /// Pieces lose their colour when they lock.
    pub settles_grey: bool,
    /// The rows of garbage to dig through, of which [`Rules::GARBAGE_IN_SIGHT`] are in the field.
    pub garbage_rows: u8,
    /// Clears send garbage, and garbage can come.
    pub versus: bool,
    /// Standard, outside a match.
    pub chosen: MatchRules,
    /// The number from which the game counts down to its start.
    pub countdown: u8,
    pub countdown_step_ms: u32,
    pub clear_delay: Time,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gravity {
    /// The level rises every ten lines from the one given.
    Rising(u32),
    Fixed(Time),
    /// Only soft drop lowers the piece, as fast as it would at level 1.
    Off,
}

impl Gravity {
    pub fn at_level(level: u32) -> Gravity {
        if level == 0 { Gravity::Off } else { Gravity::Fixed(crate::gravity::row_time(level)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Locking {
    AfterDelay,
    /// The first fall that is blocked locks the piece, and no move puts that off.
    OnBlockedFall,
    OnHardDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ceiling {
    /// The stack may grow past the visible rows, until a piece cannot appear or locks out of sight.
    Open,
    /// The game ends when the stack reaches the top row.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Survive,
    Lines(u32),
    TimeLimit(Time),
    ClearGarbage,
    /// Nothing to win, and so no record.
    None,
}

impl Rules {
    pub const GARBAGE_IN_SIGHT: u8 = 10;

    pub fn new(ruleset: &Ruleset, settings: Settings) -> Rules {
        let standard = MatchRules::standard(SoloGame::Blocks);
        let chosen = MatchRules::of(ruleset, SoloGame::Blocks).unwrap_or(standard);
        let is_srs_plus = settings.srs_plus || chosen.srs_plus;
        let base = Rules {
            version: ruleset.version(),
            visible_rows: 20,
            rotation: if is_srs_plus { RotationSystem::SrsPlus } else { RotationSystem::Srs },
            dealing: Dealing::Bag,
            previews: chosen.previews as u8,
            hold: chosen.hold,
            ghost: true,
            undo: false,
            gravity: Gravity::at_level(chosen.gravity.into()),
            locking: Locking::AfterDelay,
            ceiling: Ceiling::Open,
            bonuses: true,
            settles_grey: false,
            garbage_rows: 0,
            versus: false,
            chosen,
            countdown: 3,
            countdown_step_ms: 500,
            clear_delay: Time::ZERO,
            goal: Goal::None,
        };
        match settings.mode {
            Mode::Marathon => Rules {
                gravity: Gravity::Rising(settings.start_level.max(1).into()),
                countdown: 0,
                clear_delay: Time::from_millis(300),
                goal: Goal::Survive,
                ..base
            },
            Mode::Sprint => Rules { goal: Goal::Lines(40), ..base },
            Mode::Sprint20 => Rules { goal: Goal::Lines(20), ..base },
            Mode::Sprint100 => Rules { goal: Goal::Lines(100), ..base },
            Mode::Ultra => Rules { goal: Goal::TimeLimit(Time::from_millis(120_000)), ..base },
            Mode::Dig => Rules { garbage_rows: 10, goal: Goal::ClearGarbage, ..base },
            Mode::Dig100 => Rules { garbage_rows: 100, goal: Goal::ClearGarbage, ..base },
            Mode::Practice => Rules {
                undo: true,
                gravity: Gravity::Off,
                locking: Locking::OnHardDrop,
                countdown: 0,
                ..base
            },
            // A match starts when someone else is ready, and so gives more warning.
            Mode::Versus => Rules { versus: true, countdown_step_ms: 1_000, ..base },
            Mode::Duel => Rules {
                versus: true,
                gravity: Gravity::Off,
                locking: Locking::OnHardDrop,
                countdown: 0,
                ..base
            },
            Mode::Retro => Rules {
                visible_rows: 18,
                rotation: RotationSystem::Retro,
                dealing: Dealing::Uniform,
                previews: 1,
                hold: false,
                ghost: false,
                gravity: Gravity::Fixed(Time::from_millis(600)),
                locking: Locking::OnBlockedFall,
                ceiling: Ceiling::Closed,
                bonuses: false,
                settles_grey: true,
                countdown: 0,
                goal: Goal::Survive,
                ..base
            },
        }
    }

    pub fn level(&self, lines: u32) -> u32 {
        match self.gravity {
            Gravity::Rising(start) => start + lines / 10,
            Gravity::Fixed(_) | Gravity::Off => 1,
        }
    }
}

impl Mode {
    pub fn visible_rows(self) -> i8 {
        self.rules().visible_rows
    }

    /// The lines or rows of garbage that finish it, if it is a race.
    pub fn rows_to_clear(self) -> Option<u32> {
        match self.rules().goal {
            Goal::Lines(lines) => Some(lines),
            Goal::ClearGarbage => Some(self.rules().garbage_rows.into()),
            Goal::Survive | Goal::TimeLimit(_) | Goal::None => None,
        }
    }

    fn rules(self) -> Rules {
        Rules::new(&Ruleset::FIRST, Settings { mode: self, ..Settings::default() })
    }
}
