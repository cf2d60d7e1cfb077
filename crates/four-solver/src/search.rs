//! Null-window alpha-beta: every search asks only whether a score reaches a target.
//!
//! An answer at or above the target is a lower bound on the score, and one below it an upper bound.

mod follow_up;
mod key;
mod memory;
mod ordering;
mod table;

use multiversion::multiversion;

use self::key::Key;
pub use self::ordering::promise;
use self::table::{Bounds, Table};
use crate::bits::{self, Cells};
use crate::{Position, Score};

/// A lane for each column, and a spare one that makes up whole vectors.
const LANES: usize = 8;
type Lanes<T> = [T; LANES];

const COLUMNS: Lanes<Cells> = {
    use bits::column;
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0]
};

pub struct Search {
    table: Table,
    /// The positions whose moves have been generated.
    pub nodes: u64,
    /// Past this many nodes, answers mean nothing and are not kept.
    pub node_limit: u64,
}

/// A position's safe moves. A lane without one has no cell, and the rest of it is to be ignored.
#[derive(Default)]
struct Moves {
    cells: Lanes<Cells>,
    /// The mover's, once the move is made.
    threats: Lanes<Cells>,
    safe_replies: Lanes<Cells>,
}

impl Search {
    pub fn new() -> Search {
        Search { table: Table::new(), nodes: 0, node_limit: u64::MAX }
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// To be called between positions, so that old work in time makes way for new.
    pub fn age(&mut self) {
        self.table.age();
    }

    pub fn is_spent(&self) -> bool {
        self.nodes > self.node_limit
    }

    pub fn probe(&mut self, position: &Position, target: i32) -> i32 {
        if position.can_win_now() {
            return win_in(position, 1);
        }
        settle(self, position, target)
    }
}

/// The score for winning with the `plies`th token from here.
#[inline(always)]
fn win_in(position: &Position, plies: i32) -> i32 {
    Score::win_on(position.ply + plies).0
}

/// Searches a position with no win at once, following forced moves without touching the table.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn settle(search: &mut Search, position: &Position, target: i32) -> i32 {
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
        -settle(search, &position.after(moves), 1 - target)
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

    // The children's buckets travel from memory while the moves are judged.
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
            settle(search, &child.after(moves.safe_replies[lane]), target)
        });
        if search.is_spent() {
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

impl Moves {
    /// Also says whether any of them leaves the opponent no safe reply.
    #[inline(always)]
    fn of(position: &Position) -> (Moves, bool) {
        let safe = position.safe_moves();
        let mut moves = Moves::default();
        let mut unanswerable = 0;
        for (lane, column) in COLUMNS.iter().enumerate() {
            let cell = safe & column;
            let child = position.after(cell);
            moves.cells[lane] = cell;
            moves.threats[lane] = child.their_threats;
            moves.safe_replies[lane] = child.safe_moves();
            unanswerable |= if moves.safe_replies[lane] == 0 { cell } else { 0 };
        }
        (moves, unanswerable != 0)
    }

    #[inline(always)]
    fn child(&self, position: &Position, lane: usize) -> Position {
        position.after_making(self.cells[lane], self.threats[lane])
    }

    /// A bit for each lane whose move does not force the reply.
    #[inline(always)]
    fn with_several_replies(&self) -> u32 {
        (0..LANES).fold(0, |lanes, lane| {
            let branches = (self.cells[lane] != 0) & bits::has_several(self.safe_replies[lane]);
            lanes | u32::from(branches) << lane
        })
    }

    #[inline(always)]
    fn keys(&self, position: &Position) -> Lanes<Key> {
        // Apart from the hashing, which has no vector instructions.
        let (mut mine, mut theirs) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            (mine[lane], theirs[lane]) = key::planes(&self.child(position, lane));
        }
        std::array::from_fn(|lane| Key::hashed((mine[lane], theirs[lane])))
    }
}

#[inline(always)]
fn lanes_of(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
