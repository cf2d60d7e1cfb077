//! What a mode is played for, and so what makes a placement good in it.

use plummet_blocks::Mode;
use plummet_blocks_bot::{Feature, Weights};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Quads, T-spins and perfect clears, for points or to send garbage.
    Attack,
    /// A clean stack, built with few keys.
    Speed,
    /// Reaching the holes underneath in few pieces.
    Dig,
    /// A low, clean stack.
    Survival,
}

impl Aim {
    pub fn of(mode: Mode) -> Aim {
        match mode {
            Mode::Sprint | Mode::Sprint20 | Mode::Sprint100 => Aim::Speed,
            Mode::Dig | Mode::Dig100 => Aim::Dig,
            Mode::Retro => Aim::Survival,
            Mode::Marathon | Mode::Ultra | Mode::Practice | Mode::Versus | Mode::Duel => {
                Aim::Attack
            }
        }
    }

    pub(crate) fn weights(self) -> Weights {
        use Feature::*;
        if self == Aim::Attack {
            return Weights::TUNED;
        }
        let is_digging = self == Aim::Dig;
        Weights(Feature::ALL.map(|feature| match feature {
            Height if is_digging => -60,
            // In a Sprint it costs nothing to stack for a quad, or to clear lines as they come.
            Height if self == Aim::Speed => 0,
            Height => -20,
            HeightPastHalf if !is_digging => -60,
            HeightNearTop | HeightAtSpawn => -150,
            Hole => -250,
            HoledRow if is_digging => -650,
            HoledRow => -350,
            Cover if is_digging => -70,
            Cover => -30,
            Transition => -35,
            Step => -25,
            SquaredStep => -5,
            Shaft => -90,
            _ => 0,
        }))
    }

    /// What it costs to put a piece under an overhang.
    pub(crate) fn tuck_cost(self) -> i32 {
        match self {
            Aim::Attack => 0,
            Aim::Speed | Aim::Survival => 450,
            Aim::Dig => 200,
        }
    }

    /// What each press that a place needs costs.
    pub(crate) fn press_cost(self) -> i32 {
        if self == Aim::Speed { 25 } else { 0 }
    }
}
