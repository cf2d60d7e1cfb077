use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// A position's worth, under perfect play, to the side to move.
///
/// 0 is a draw, `s` a win with that side's (22 − s)th token, and `-s` the same for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub(crate) i32);

/// A score as people say it. The count is of the winner's tokens still to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "solver.ts"))]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Verdict {
    Win { moves: u8 },
    Draw,
    Loss { moves: u8 },
}

impl Score {
    pub const DRAW: Score = Score(0);

    /// For the side that completes its line with token number `ply` of the game, from 1.
    #[inline(always)]
    pub(crate) const fn win_on(ply: i32) -> Score {
        Score((44 - ply) / 2)
    }

    pub const fn from_points(points: i32) -> Score {
        Score(points)
    }

    pub const fn points(self) -> i32 {
        self.0
    }

    /// For the side to move after `ply` tokens.
    pub fn verdict(self, ply: usize) -> Verdict {
        let left = |played: usize| (22 - self.0.abs() - played as i32) as u8;
        match self.0 {
            0 => Verdict::Draw,
            1.. => Verdict::Win { moves: left(ply / 2) },
            _ => Verdict::Loss { moves: left(ply.div_ceil(2)) },
        }
    }
}

impl Verdict {
    pub fn for_opponent(self) -> Verdict {
        match self {
            Verdict::Win { moves } => Verdict::Loss { moves },
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss { moves } => Verdict::Win { moves },
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
