//! One probe on several threads, by the method known as ABDADA.
//!
//! Every thread searches the whole tree with the same table. Each puts off the moves that another
//! is already searching, and by the time it comes back to them the table usually has their answers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::key::Key;
use super::ordering::take_best;
use super::table::TranspositionTable;
use super::{Node, ScoreOfMove, Search, TableAccess, try_in_order};
use crate::Position;

/// A probe that ends within this many nodes is not worth starting threads for.
const NODES_ALONE: u64 = 5_000;
/// Later in the game, a move's tree is too small to be worth dividing.
const SHARED_PLIES: i32 = 26;
/// How often a thread looks whether another has answered a position that it is still inside.
const NODES_BETWEEN_CHECKS: u64 = 128;
const CLAIMS: usize = 1 << 10;

impl Search {
    /// As [`probe`](Search::probe). `threads` is asked how many to use if the probe is a hard one.
    pub fn probe_in_parallel(
        &mut self,
        position: &Position,
        target: i32,
        threads: &dyn Fn() -> usize,
    ) -> i32 {
        let limit = self.node_limit;
        self.node_limit = limit.min(self.nodes + NODES_ALONE);
        let mut bound = Some(self.probe(position, target)).filter(|_| !self.is_over_budget());
        self.node_limit = limit;
        while bound.is_none() && !self.is_over_budget() {
            bound = match threads() {
                0 | 1 => Some(self.probe(position, target)),
                threads => self.run_threads(position, target, threads),
            };
        }
        bound.unwrap_or(target)
    }

    /// Returns `None` if they stop at the node limit, or to let the table grow.
    fn run_threads(&mut self, position: &Position, target: i32, threads: usize) -> Option<i32> {
        let room = self.access.room().map_or(u64::MAX, |room| (room as u64).max(NODES_ALONE));
        let node_limit = room.min(self.node_limit - self.nodes) / threads as u64;
        let (table, claims) = (&self.access, &[const { AtomicU64::new(0) }; CLAIMS]);
        let work = || {
            let access =
                Shared { table, claims, path: Vec::new(), writes: 0, next_check: 0, cutoff: None };
            let mut search = Search { access, nodes: 0, node_limit };
            let bound = Some(search.probe(position, target)).filter(|_| !search.is_over_budget());
            (bound, search.nodes, search.access.writes)
        };
        let outcomes = thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
            let joined = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            Vec::from_iter([work()].into_iter().chain(joined))
        });
        for &(_, nodes, writes) in &outcomes {
            self.nodes += nodes;
            self.access.count_writes(writes);
        }
        outcomes.into_iter().find_map(|(bound, ..)| bound)
    }
}

/// One thread's view of a shared table.
struct Shared<'a> {
    table: &'a TranspositionTable,
    /// The hashes of the moves that are being searched. A lost one only wastes some work.
    claims: &'a [AtomicU64; CLAIMS],
    /// The key and target of each position that this thread is inside.
    path: Vec<(Key, i32)>,
    writes: usize,
    next_check: u64,
    cutoff: Option<Cutoff>,
}

/// Another thread has answered a position on the path, so this one is unwinding to there.
struct Cutoff {
    depth: usize,
    bound: i32,
    /// To be put back afterwards, since a limit of 0 is what makes the search unwind.
    node_limit: u64,
}

impl TableAccess for Shared<'_> {
    #[inline(always)]
    fn table(&self) -> &TranspositionTable {
        self.table
    }

    #[inline(always)]
    fn count_write(&mut self) {
        self.writes += 1;
    }

    #[inline(always)]
    fn try_moves(search: &mut Search<Self>, node: Node, score_of: impl ScoreOfMove<Self>) -> i32 {
        if node.ply >= SHARED_PLIES {
            return try_in_order(search, node, score_of);
        }
        let depth = search.access.path.len();
        search.access.path.push((node.key, node.target));
        let best = try_unclaimed_first(search, node, score_of);
        search.access.path.pop();
        let Some(cutoff) = search.access.cutoff.take_if(|it| it.depth == depth) else {
            return best;
        };
        search.node_limit = cutoff.node_limit;
        cutoff.bound
    }
}

/// The first move is never put off, since it is most often the only one that is needed.
#[inline(always)]
fn try_unclaimed_first<'a>(
    search: &mut Search<Shared<'a>>,
    Node { target, mut best, mut ranks, child_keys, .. }: Node,
    score_of: impl ScoreOfMove<Shared<'a>>,
) -> i32 {
    let (mut put_off, mut is_first) = ([0; _], true);
    loop {
        let unchanged = ranks;
        let (lane, may_wait) = match take_best(&mut ranks) {
            Some(lane) => (lane, !std::mem::take(&mut is_first)),
            None => match take_best(&mut put_off) {
                Some(lane) => (lane, false),
                None => return best,
            },
        };
        let hash = child_keys[lane].hash;
        let claim = &search.access.claims[(hash >> 32) as usize % CLAIMS];
        if may_wait && claim.load(Relaxed) == hash {
            put_off[lane] = unchanged[lane];
            continue;
        }
        claim.store(hash, Relaxed);
        best = best.max(score_of(search, lane));
        claim.store(0, Relaxed);
        if search.nodes >= search.access.next_check && !search.is_over_budget() {
            look_for_cutoff(search);
        }
        if best >= target || search.is_over_budget() {
            return best;
        }
    }
}

#[cold]
fn look_for_cutoff(search: &mut Search<Shared>) {
    let Shared { table, path, next_check, cutoff, .. } = &mut search.access;
    *next_check = search.nodes + NODES_BETWEEN_CHECKS;
    let mut answers = path.iter().map(|&(key, target)| table.get(key).answer(target)).enumerate();
    if let Some((depth, bound)) = answers.find_map(|(depth, answer)| Some((depth, answer?))) {
        *cutoff = Some(Cutoff { depth, bound, node_limit: std::mem::take(&mut search.node_limit) });
    }
}
