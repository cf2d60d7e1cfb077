//! Null-window alpha-beta: every search asks only whether a score reaches a target.
//!
//! An answer at or above the target is a lower bound on the score, and one below it an upper bound.

mod follow_up;
mod key;
mod memory;
mod moves;
mod ordering;
mod table;

use multiversion::multiversion;

use self::key::Key;
use self::moves::{Moves, lanes_of};
pub use self::ordering::cell_value;
use self::table::{Bounds, TranspositionTable};
use crate::{Position, Score, bits};

pub struct Search {
    table: TranspositionTable,
    /// The positions whose moves have been generated.
    pub nodes: u64,
    /// Past this many nodes the search unwinds, and its results are invalid and not stored.
    pub node_limit: u64,
}

impl Search {
    pub fn new() -> Search {
        Search { table: TranspositionTable::new(), nodes: 0, node_limit: u64::MAX }
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// Call between positions, so that old table entries are eventually replaced.
    pub fn age(&mut self) {
        self.table.age();
    }

    pub fn is_over_budget(&self) -> bool {
        self.nodes > self.node_limit
    }

    pub fn probe(&mut self, position: &Position, target: i32) -> i32 {
        if position.can_win_now() {
            return win_in(position, 1);
        }
        search_forced(self, position, target)
    }
}

/// The score for winning with the `plies`th token from here.
#[inline(always)]
fn win_in(position: &Position, plies: i32) -> i32 {
    Score::win_on(position.ply + plies).0
}

/// Searches a position with no win at once, following forced moves without touching the table.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn search_forced(search: &mut Search, position: &Position, target: i32) -> i32 {
    let moves = position.safe_moves();
    if moves == 0 {
        return -win_in(position, 2);
    }
    if position.ply >= 40 {
        return 0;
    }
    let (worst, best) = (-win_in(position, 4), win_in(position, 3));
    if worst >= target {
        worst
    } else if best < target {
        best
    } else if !bits::has_several(moves) {
        -search_forced(search, &position.after(moves), 1 - target)
    } else if let Some(bound) = follow_up::bound(position, target) {
        bound
    } else {
        expand(search, position, Key::hashed(key::planes(position)), target)
    }
}

/// Searches a position that has several safe moves, and no win at once.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand(search: &mut Search, position: &Position, key: Key, target: i32) -> i32 {
    let known = search.table.get(key);
    if let Some(bound) = known.answer(target) {
        return bound;
    }
    search.nodes += 1;

    let (moves, has_unanswerable) = Moves::of(position);
    if has_unanswerable {
        return win_in(position, 3);
    }
    if win_in(position, 5) < target || position.ply >= 39 {
        return win_in(position, 5);
    }

    // Prefetch the children's buckets while the moves are being ranked.
    let keys = moves.keys(position);
    keys[..7].iter().for_each(|&key| search.table.prefetch(key));
    if let Some(bound) = follow_up::bound_by_move(position, &moves, target) {
        return bound;
    }
    let mut ranks = ordering::ranks(position, &moves, target);

    let mut best = -win_in(position, 4);
    let branching = moves.with_several_replies();
    for lane in lanes_of(branching) {
        let child = search.table.get(keys[lane]);
        if -child.upper >= target {
            return -child.upper;
        }
        if -child.lower < target {
            best = best.max(-child.lower);
            ranks[lane] = 0;
        }
    }

    let nodes_before = search.nodes;
    while let Some(lane) = ordering::take_best(&mut ranks) {
        let child = moves.child(position, lane);
        best = best.max(if branching >> lane & 1 == 1 {
            -expand(search, &child, keys[lane], 1 - target)
        } else {
            search_forced(search, &child.after(moves.safe_replies[lane]), target)
        });
        if search.is_over_budget() {
            return best;
        }
        if best >= target {
            break;
        }
    }
    let bounds = if best >= target {
        Bounds { lower: best, ..known }
    } else {
        Bounds { upper: best, ..known }
    };
    search.table.put(key, bounds, search.nodes - nodes_before);
    best
}
