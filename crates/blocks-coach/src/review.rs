//! Grading each placement of a game against the bot's search.

mod aim;
mod judge;
mod reason;

use plummet_blocks::{Shape, Spin};
use serde::{Deserialize, Serialize};

pub use self::aim::Aim;
pub use self::judge::judge;
pub use self::reason::Reason;
use crate::history::{Fault, History, Turn};

/// What each needless press costs, when habits are compared.
const FAULT_LOSS: u32 = 60;
const HABITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    pub aim: Aim,
    #[serde(flatten)]
    pub summary: Summary,
    pub placements: Vec<GradedTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Summary {
    pub mean_loss: f64,
    /// The three that cost most, or as many as there are, costliest first.
    pub habits: Vec<Habit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Habit {
    pub reason: Reason,
    /// The index of each placement that shows it, costliest first.
    pub placements: Vec<u32>,
    pub loss: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct GradedTurn {
    pub elapsed_ms: u32,
    #[serde(flatten)]
    pub verdict: Verdict,
    pub fault: Option<Fault>,
}

/// What the coach makes of one placement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Verdict {
    #[serde(flatten)]
    pub placed: Shape,
    pub grade: Grade,
    /// How much worse it is than the best found. A hole costs about 1,000.
    pub loss: u32,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// Unless it was the best: the better placement and its follow-up, each where it lies before
    /// any row is removed.
    pub better: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts", rename = "PieceGrade"))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// The least loss that earns it.
    pub const fn threshold(self) -> u32 {
        [0, 60, 400, 800, 1_500][self as usize]
    }

    pub fn of(loss: u32) -> Grade {
        Grade::ALL.into_iter().rfind(|grade| grade.threshold() <= loss).unwrap_or(Grade::Best)
    }
}

impl GradedTurn {
    pub fn of(turn: &Turn, aim: Aim) -> Option<GradedTurn> {
        let spin = turn.clear.map_or(Spin::None, |clear| clear.spin);
        let verdict = judge(&turn.before, turn.placed, spin, aim)?;
        Some(GradedTurn { elapsed_ms: turn.elapsed_ms, verdict, fault: turn.fault.clone() })
    }
}

impl Review {
    /// Calls `on_placement` as each is graded.
    pub fn of(history: &History, mut on_placement: impl FnMut()) -> Review {
        let aim = Aim::of(history.mode);
        let graded = history.turns.iter().filter_map(|turn| GradedTurn::of(turn, aim));
        let placements: Vec<_> = graded.inspect(|_| on_placement()).collect();
        Review { aim, summary: Summary::of(&placements), placements }
    }
}

impl Summary {
    pub fn of(placements: &[GradedTurn]) -> Summary {
        let mut slips = Vec::new();
        for (index, GradedTurn { verdict, fault, .. }) in (0..).zip(placements) {
            slips.extend(verdict.reason.map(|reason| (reason, verdict.loss, index)));
            let extra = fault.as_ref().map(|fault| fault.extra_presses);
            slips.extend(extra.map(|presses| (Reason::Finesse, presses * FAULT_LOSS, index)));
        }
        slips.sort_by_key(|&(reason, loss, _)| (reason, std::cmp::Reverse(loss)));
        let habit = |slips: &[(Reason, u32, u32)]| Habit {
            reason: slips[0].0,
            placements: slips.iter().map(|&(.., index)| index).collect(),
            loss: slips.iter().map(|&(_, loss, _)| loss).sum(),
        };
        let mut habits: Vec<_> = slips.chunk_by(|a, b| a.0 == b.0).map(habit).collect();
        habits.sort_by_key(|habit| std::cmp::Reverse(habit.loss));
        habits.truncate(HABITS);
        let total: f64 = placements.iter().map(|it| f64::from(it.verdict.loss)).sum();
        Summary { mean_loss: total / placements.len().max(1) as f64, habits }
    }
}
