//! A beam search through the pieces in sight: each layer keeps its best few fields, and tries every
//! placement of the next piece, and of the held one, on each.

use multiversion::multiversion;
use plummet_blocks::{Chains, Field, Game, Piece};

use crate::placements::add_placements;
use crate::plane::FullPlane;
use crate::{Feature, Placement, Position, Weights};

/// The row in which pieces appear.
const TOP: i8 = 20;
/// Worse than any field in which play goes on.
const LOST: i32 = -1_000_000;

/// How hard to think. The work is in proportion to both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How many fields each layer keeps.
    pub width: usize,
    /// The most placements to look ahead.
    pub depth: usize,
}

pub struct Search {
    weights: Weights,
    effort: Effort,
    /// The pieces to come after the reserve.
    queue: Vec<Piece>,
    is_hold_spent: bool,
    /// The placements that can be made now.
    choices: Vec<Placement>,
    /// The only one to consider, if the search is about one placement.
    first: Option<Placement>,
    tuck_cost: i32,
    /// For each complete layer, how each of its nodes was reached.
    trail: Vec<Vec<Link>>,
    /// The last complete layer, best first, of which the first `expanded` have been expanded.
    layer: Vec<Node>,
    expanded: usize,
    depth: usize,
    children: Vec<Node>,
    /// A child must beat this to have a chance of being kept.
    cutoff: i32,
    /// By a hash of a child's state, the best value that the state has been found with.
    seen: Vec<(u32, i32)>,
    placements: Vec<Placement>,
    nodes: u64,
}

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The piece in hold or, while hold is empty, in play. Either way, the choice is between this
    /// piece and the next in the queue.
    reserve: Option<Piece>,
    chains: Chains,
    incoming: u8,
    /// Rows of garbage that have come, whose holes are not known.
    risen: u8,
    choice: u16,
    link: Link,
    reward: i32,
    value: i32,
}

#[derive(Clone, Copy)]
struct Link {
    /// An index into the layer before.
    parent: u32,
    placement: Option<Placement>,
}

impl Search {
    pub fn new(position: &Position, effort: Effort, weights: Weights) -> Search {
        let mut queue = position.queue.clone();
        let in_play_only = position.is_hold_spent && position.hold.is_none();
        let reserve =
            position.hold.or_else(|| (!queue.is_empty() && !in_play_only).then(|| queue.remove(0)));
        let Position { field, chains, incoming, is_hold_spent, .. } = *position;
        let link = Link { parent: 0, placement: None };
        let root = Node {
            field,
            reserve,
            chains,
            incoming,
            risen: 0,
            choice: 0,
            link,
            reward: 0,
            value: 0,
        };
        let depth = effort.depth.min(queue.len() + usize::from(reserve.is_some()));
        Search {
            weights,
            effort: Effort { width: effort.width.max(1), depth },
            queue,
            is_hold_spent,
            choices: Vec::new(),
            first: None,
            tuck_cost: 0,
            trail: Vec::new(),
            layer: vec![root],
            expanded: 0,
            depth: 0,
            children: Vec::new(),
            cutoff: i32::MIN,
            seen: vec![(0, 0); (effort.width * 16).next_power_of_two()],
            placements: Vec::new(),
            nodes: 0,
        }
    }

    /// Considers only the lines that begin with `first`, which is taken on trust to be reachable.
    pub fn starting_with(self, first: Placement) -> Search {
        Search { first: Some(first), ..self }
    }

    /// Charges for each piece that goes under an overhang, which takes a player time.
    pub fn with_tuck_cost(self, tuck_cost: i32) -> Search {
        Search { tuck_cost, ..self }
    }

    /// Searches to the end.
    pub fn finished(mut self) -> Search {
        while self.step() {}
        self
    }

    /// Does a few microseconds of work. Returns whether any is left.
    pub fn step(&mut self) -> bool {
        if self.depth == self.effort.depth {
            return false;
        }
        if let Some(&node) = self.layer.get(self.expanded) {
            self.expanded += 1;
            expand(self, &node);
        } else if self.children.is_empty() {
            self.effort.depth = self.depth;
        } else {
            self.prune();
            self.children.sort_unstable_by_key(|node| -node.value);
            self.layer = std::mem::take(&mut self.children);
            self.trail.push(self.layer.iter().map(|node| node.link).collect());
            (self.expanded, self.depth, self.cutoff) = (0, self.depth + 1, i32::MIN);
            self.seen.fill((0, 0));
        }
        true
    }

    /// The placements that can be made now, best first as far as the search has gone.
    pub fn ranking(&self) -> Vec<Placement> {
        let mut is_listed = vec![false; self.choices.len()];
        let leaders = self.layer.iter().filter(|_| self.depth > 0).map(|it| it.choice.into());
        let order = leaders.chain(0..self.choices.len());
        let fresh = order.filter(|&it: &usize| !std::mem::replace(&mut is_listed[it], true));
        fresh.map(|index| self.choices[index]).collect()
    }

    /// The best sequence of placements that it has found.
    pub fn line(&self) -> Vec<Placement> {
        let mut index = 0;
        let back = self.trail.iter().rev().filter_map(|links| {
            let link = links[index];
            index = link.parent as usize;
            link.placement
        });
        let mut line: Vec<_> = back.collect();
        line.reverse();
        line
    }

    /// What that line earns and leaves, in the units of the weights.
    pub fn value(&self) -> i32 {
        self.layer[0].value
    }

    /// How many placements ahead it has seen.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many fields it has evaluated.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn prune(&mut self) {
        let width = self.effort.width;
        if self.children.len() > width {
            self.cutoff =
                self.children.select_nth_unstable_by_key(width, |node| -node.value).1.value;
            self.children.truncate(width);
        }
    }

    /// Keeps a child, unless another order of moves has reached the same state with as high a
    /// value.
    #[inline(always)]
    fn add_child(&mut self, child: Node) {
        let state =
            child.reserve.map_or(7, |piece| piece as u64) | u64::from(child.chains.clears) << 3;
        let mix = |hash: u64, &column: &u64| {
            (hash.rotate_left(23) ^ column).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = child.field.columns().iter().fold(state << 40, mix);
        let (check, slot) = ((hash >> 16) as u32, (hash >> 44) as usize & (self.seen.len() - 1));
        if self.seen[slot].0 == check && self.seen[slot].1 >= child.value {
            return;
        }
        self.seen[slot] = (check, child.value);
        self.children.push(child);
        if self.children.len() >= 2 * self.effort.width {
            self.prune();
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand(search: &mut Search, parent: &Node) {
    let (plane, next) = (FullPlane::from(&parent.field), search.queue.get(search.depth).copied());
    let may_swap = !(search.depth == 0 && search.is_hold_spent) && parent.reserve != next;
    let in_sight = search.queue.iter().skip(search.depth + 1).filter(|&&it| it == Piece::T).count();
    let moves_left = (search.effort.depth - search.depth) as i32;
    let mut placements = std::mem::take(&mut search.placements);
    for (piece, reserve) in [(next, parent.reserve), (parent.reserve.filter(|_| may_swap), next)] {
        let Some(piece) = piece else { continue };
        let t_pieces = in_sight as u32 + u32::from(reserve == Some(Piece::T));
        placements.clear();
        match search.first.filter(|_| search.depth == 0) {
            Some(first) => placements.extend((first.pose.piece == piece).then_some(first)),
            None => add_placements(&plane, piece, &mut placements),
        }
        search.nodes += placements.len() as u64;
        for &placement in &placements {
            let link = Link { parent: search.expanded as u32 - 1, placement: Some(placement) };
            let mut child = Node { reserve, link, ..*parent };
            if search.tuck_cost != 0 && placement.is_tucked(&parent.field) {
                child.reward -= search.tuck_cost;
            }
            if search.depth == 0 {
                child.choice = search.choices.len() as u16;
                search.choices.push(placement);
            }
            child.play(placement, &search.weights, moves_left);
            child.value = child.reward + child.evaluate(&search.weights, t_pieces);
            if child.value > search.cutoff {
                search.add_child(child);
            }
        }
    }
    search.placements = placements;
}

impl Node {
    #[inline(always)]
    fn play(&mut self, placement: Placement, weights: &Weights, moves_left: i32) {
        let clear = placement.lock(&mut self.field, &mut self.chains);
        self.reward += weights.of_clear(placement.pose.piece, clear, moves_left);
        self.incoming = self.incoming.saturating_sub(clear.attack());
        if clear.rows == 0 {
            let rows = self.incoming.min(Game::RISE_LIMIT);
            (self.incoming, self.risen) = (self.incoming - rows, self.risen + rows);
        }
        let ceiling = (TOP as u8).saturating_sub(self.risen);
        let at_spawn = self.field.columns()[3..7].iter().fold(0, |any, column| any | column);
        let is_near_top = placement.pose.corner.1 + 2 >= ceiling as i8;
        if at_spawn >> ceiling != 0 || is_near_top && placement.pose.bottom() >= TOP {
            self.reward += LOST;
        }
    }

    #[inline(always)]
    fn evaluate(&self, weights: &Weights, t_pieces: u32) -> i32 {
        let threat = i32::from(self.risen) + i32::from(self.incoming.min(Game::RISE_LIMIT));
        weights.of_field(&self.field, threat, t_pieces)
            + weights[Feature::BackToBack] * i32::from(self.chains.difficult_clears > 0)
            + weights[Feature::OpenCombo] * self.chains.clears.min(8) as i32
            + weights[Feature::HeldT] * i32::from(self.reserve == Some(Piece::T))
            + weights[Feature::HeldI] * i32::from(self.reserve == Some(Piece::I))
    }
}
