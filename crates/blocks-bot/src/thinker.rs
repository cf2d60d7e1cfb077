use crate::{Effort, Placement, Position, Search, Weights};

const MIN_WIDTH: usize = 4;
/// The widest beam, which is about two seconds of work. The search stops there.
const MAX_WIDTH: usize = 50_000;
/// About how many fields a search evaluates for each unit of beam width.
const NODES_PER_WIDTH: u64 = 210;
/// Further than any game shows.
const DEPTH: usize = 16;

/// An anytime search that reads no clock. A beam is useful only once it is finished, so it searches
/// narrowly first, and then as widely as the previous move had time for.
pub struct Thinker {
    position: Position,
    done: Search,
    search: Option<(Search, usize)>,
    /// The work done since the position was set, less that of `search`.
    nodes: u64,
    /// A cautious guess at the work that there will be time for.
    budget: u64,
}

impl Default for Thinker {
    fn default() -> Thinker {
        let position = Position::default();
        Thinker { done: beam(&position, 1), position, search: None, nodes: 0, budget: 0 }
    }
}

fn beam(position: &Position, width: usize) -> Search {
    Search::new(position, Effort { width, depth: DEPTH }, Weights::TUNED)
}

impl Thinker {
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn set(&mut self, position: Position) {
        self.done = beam(&position, MIN_WIDTH).finished();
        (self.position, self.nodes) = (position, self.done.nodes());
        self.widen(self.planned_width() / 8);
    }

    /// Does a few microseconds of work. Returns whether any is left.
    pub fn step(&mut self) -> bool {
        if let Some((done, width)) = self.search.take_if(|(search, _)| !search.step()) {
            (self.nodes, self.done) = (self.nodes + done.nodes(), done);
            if width < MAX_WIDTH && self.done.depth() > 1 {
                self.widen(self.planned_width().max(2 * width));
            }
        }
        self.search.is_some()
    }

    /// Returns the placements, best first, the number of fields evaluated, and the depth reached.
    pub fn answer(&mut self) -> (Vec<Placement>, u64, usize) {
        let nodes = self.nodes + self.search.as_ref().map_or(0, |(search, _)| search.nodes());
        self.budget = nodes.min((3 * self.budget + nodes) / 4).max(nodes / 2);
        (self.done.ranking(), nodes, self.done.depth())
    }

    fn planned_width(&self) -> usize {
        (self.budget * 3 / 4 / NODES_PER_WIDTH) as usize
    }

    fn widen(&mut self, width: usize) {
        let width = width.clamp(2 * MIN_WIDTH, MAX_WIDTH);
        self.search = Some((beam(&self.position, width), width));
    }
}
