use std::panic::{RefUnwindSafe, UnwindSafe};

use plummet_four::Column;

use crate::search::Search;
use crate::{After, Book, Position, Score};

/// Quick wins and losses are looked for first, two moves deeper each time, for this many nodes.
const QUICK_NODES: u64 = 10_000;

type Probe = dyn Fn(&mut Search, &Position, i32) -> i32 + Send + Sync + UnwindSafe + RefUnwindSafe;

/// Finds exact scores. It remembers its work, in up to 64 MiB, from one position to the next.
pub struct Solver {
    search: Search,
    book: Option<&'static Book>,
    /// Chosen when the solver is made, so that the browser's build holds no code for threads.
    probe: Box<Probe>,
}

impl Solver {
    pub fn new(book: Option<&'static Book>) -> Solver {
        Solver { search: Search::new(), book, probe: Box::new(Search::probe) }
    }

    /// A solver that spreads each hard search over as many threads as `threads` then says.
    pub fn with_threads(
        book: Option<&'static Book>,
        threads: impl Fn() -> usize + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Solver {
        let probe = move |search: &mut Search, position: &Position, target| {
            search.probe_in_parallel(position, target, &threads)
        };
        Solver { search: Search::new(), book, probe: Box::new(probe) }
    }

    /// How many positions it has searched in all.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// Clears the transposition table.
    pub fn forget(&mut self) {
        self.search.forget();
    }

    /// Returns `None` if `work` takes over `nodes`. Called again, it carries on from what it found.
    ///
    /// Not for finding puzzles, which goes on until a search succeeds.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Solver) -> T) -> Option<T> {
        self.search.node_limit = self.search.nodes.saturating_add(nodes);
        let answer = work(self);
        let is_complete = !self.search.is_over_budget();
        self.search.node_limit = u64::MAX;
        is_complete.then_some(answer)
    }

    pub fn score(&mut self, position: &Position) -> Score {
        self.look_up(position).unwrap_or_else(|| self.search_for_score(position))
    }

    /// The score, for the side to move, of playing in a column, unless it is full.
    pub fn score_move(&mut self, position: &Position, column: Column) -> Option<Score> {
        position.play(column).map(|after| match after {
            After::End(score) => score,
            After::Play(next) => -self.score(&next),
        })
    }

    /// The move nearest the middle among those with the best score.
    pub fn best_move(&mut self, position: &Position) -> Column {
        let score = self.score(position);
        let best = position.moves().find(|(_, after)| self.move_reaches(after, score));
        // There is none only when the search was cut short, and then the answer is not used.
        best.map_or(Column::ALL[0], |(column, _)| column)
    }

    /// Whether a move scores at least `target`, which is quicker to learn than its score.
    pub(crate) fn move_reaches(&mut self, after: &After, target: Score) -> bool {
        match after {
            After::End(score) => *score >= target,
            After::Play(next) => !self.reaches(next, Score(1 - target.0)),
        }
    }

    pub(crate) fn reaches(&mut self, position: &Position, target: Score) -> bool {
        self.look_up(position)
            .unwrap_or_else(|| Score((self.probe)(&mut self.search, position, target.0)))
            >= target
    }

    fn look_up(&self, position: &Position) -> Option<Score> {
        self.book?.score(position)
    }

    fn search_for_score(&mut self, position: &Position) -> Score {
        self.search.age();
        let mut lower = -Score::win_on(position.ply + 2).0;
        let mut upper = Score::win_on(position.ply + 1).0;
        let nodes_at_start = self.nodes();
        while lower < upper && !self.search.is_over_budget() {
            let is_quick = self.nodes() - nodes_at_start < QUICK_NODES;
            let target = next_target(lower, upper, is_quick);
            match (self.probe)(&mut self.search, position, target) {
                bound if bound >= target => lower = bound,
                bound => upper = bound,
            }
        }
        Score(lower)
    }
}

/// The next target to probe, for a score that is known to lie within two bounds.
fn next_target(lower: i32, upper: i32, is_quick: bool) -> i32 {
    let quicker_win = (upper - 1).max(1).max(lower + 1);
    let quicker_loss = (lower + 2).min(0).min(upper);
    match (lower >= 0, upper <= 0) {
        (true, _) if is_quick => quicker_win,
        (_, true) if is_quick => quicker_loss,
        _ if is_quick && upper >= -lower => quicker_win,
        _ if is_quick => quicker_loss,
        // A long game: outwards from a draw.
        (true, _) => lower + 1,
        (_, true) => upper,
        _ => 1,
    }
}
