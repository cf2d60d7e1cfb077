//! Null-window alpha-beta: every search asks only whether a score reaches a target.
//!
//! An answer at or above the target is a lower bound on the score, and one below it an upper bound.

mod follow_up;
mod key;
mod memory;
mod moves;
mod ordering;
mod parallel;
mod table;

use multiversion::multiversion;

use self::key::Key;
use self::moves::{Lanes, Moves, lanes_of};
pub use self::ordering::cell_value;
use self::table::{Bounds, TranspositionTable};
use crate::{Position, Score, bits};

pub struct Search<Access = TranspositionTable> {
    access: Access,
    /// The positions whose moves have been generated.
    pub nodes: u64,
    /// Past this many nodes the search unwinds, and its results are invalid and not stored.
    pub node_limit: u64,
}

/// What differs between a search that owns its table and one that shares it with other threads.
pub trait TableAccess: Sized {
    fn table(&self) -> &TranspositionTable;

    fn count_write(&mut self);

    /// The best score of the node's moves, as far as the first that reaches its target.
    #[inline(always)]
    fn try_moves(search: &mut Search<Self>, node: Node, score_of: impl ScoreOfMove<Self>) -> i32 {
        try_in_order(search, node, score_of)
    }
}

impl TableAccess for TranspositionTable {
    #[inline(always)]
    fn table(&self) -> &TranspositionTable {
        self
    }

    #[inline(always)]
    fn count_write(&mut self) {
        self.count_writes(1);
    }
}

/// Searches the move in a lane.
pub trait ScoreOfMove<Access>: Fn(&mut Search<Access>, usize) -> i32 {}
impl<Access, F: Fn(&mut Search<Access>, usize) -> i32> ScoreOfMove<Access> for F {}

/// A position whose moves are about to be searched.
pub struct Node<'a> {
    ply: i32,
    key: Key,
    target: i32,
    /// The best score of the moves that need no search.
    best: i32,
    ranks: Lanes<i32>,
    child_keys: &'a Lanes<Key>,
}

impl Search {
    pub fn new() -> Search {
        Search { access: TranspositionTable::new(), nodes: 0, node_limit: u64::MAX }
    }

    pub fn forget(&mut self) {
        self.access.clear();
    }

    /// Call between positions, so that old table entries are eventually replaced.
    pub fn age(&mut self) {
        self.access.age();
    }
}

impl<Access: TableAccess> Search<Access> {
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
fn search_forced<Access: TableAccess>(
    search: &mut Search<Access>,
    position: &Position,
    target: i32,
) -> i32 {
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
fn expand<Access: TableAccess>(
    search: &mut Search<Access>,
    position: &Position,
    key: Key,
    target: i32,
) -> i32 {
    let known = search.access.table().get(key);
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
    keys[..7].iter().for_each(|&key| search.access.table().prefetch(key));
    if let Some(bound) = follow_up::bound_by_move(position, &moves, target) {
        return bound;
    }
    let mut ranks = ordering::ranks(position, &moves, target);

    let mut best = -win_in(position, 4);
    let branching = moves.with_several_replies();
    for lane in lanes_of(branching) {
        let child = search.access.table().get(keys[lane]);
        if -child.upper >= target {
            return -child.upper;
        }
        if -child.lower < target {
            best = best.max(-child.lower);
            ranks[lane] = 0;
        }
    }

    let nodes_before = search.nodes;
    let node = Node { ply: position.ply, key, target, best, ranks, child_keys: &keys };
    let best = Access::try_moves(search, node, |search: &mut Search<Access>, lane: usize| {
        let child = moves.child(position, lane);
        if branching >> lane & 1 == 1 {
            -expand(search, &child, keys[lane], 1 - target)
        } else {
            search_forced(search, &child.after(moves.safe_replies[lane]), target)
        }
    });
    if search.is_over_budget() {
        return best;
    }
    let bounds = if best >= target {
        Bounds { lower: best, ..known }
    } else {
        Bounds { upper: best, ..known }
    };
    search.access.table().put(key, bounds, search.nodes - nodes_before);
    search.access.count_write();
    best
}

#[inline(always)]
fn try_in_order<Access: TableAccess>(
    search: &mut Search<Access>,
    Node { target, mut best, mut ranks, .. }: Node,
    score_of: impl ScoreOfMove<Access>,
) -> i32 {
    while let Some(lane) = ordering::take_best(&mut ranks) {
        best = best.max(score_of(search, lane));
        if best >= target || search.is_over_budget() {
            break;
        }
    }
    best
}
