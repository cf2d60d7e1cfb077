//! The share of a pattern's queues that can clear a field, worked out a slice at a time.

use plummet_blocks::{Field, Piece};
use plummet_blocks_clears::{Pattern, Solver, picture};
use serde::Serialize;

use crate::hints::Way;

/// The positions that one queue may take before the caller gets another turn.
const WORK: u64 = 5_000;

pub struct OddsSearch {
    field: Field,
    solver: Solver,
    pattern: Pattern,
    odds: Odds,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Odds {
    pub queues: u64,
    pub searched: u64,
    pub solved: u64,
    /// The first queue that was solved, and how.
    pub example: Option<(Vec<Piece>, Way)>,
}

impl OddsSearch {
    /// `solver` must be of `field`.
    pub fn new(field: Field, solver: Solver, pattern: Pattern) -> OddsSearch {
        let odds = Odds { queues: pattern.count(), searched: 0, solved: 0, example: None };
        OddsSearch { field, solver, pattern, odds }
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// Works on the next queue for some milliseconds at most. Returns whether any work is left.
    pub fn step(&mut self) -> bool {
        let Odds { queues, searched, solved, example } = &mut self.odds;
        let queue = self.pattern.queue(*searched);
        if searched < queues
            && let Ok(solution) = self.solver.solve_within(&queue, WORK)
        {
            *searched += 1;
            if let Some(solution) = solution {
                *solved += 1;
                let way = || Way { pieces: picture(&self.field, &solution.poses) };
                example.get_or_insert_with(|| (queue, way()));
            }
        }
        searched < queues
    }
}
