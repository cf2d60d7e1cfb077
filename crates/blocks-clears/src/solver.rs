//! The complete search: depth first, smoothest area first, remembering what it has ruled out.

use multiversion::multiversion;
use plummet_blocks::{Field, Piece, Shape};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::area::{Area, Move, RowsError};
use crate::beam::{self, Outcome};
use crate::pieces::{Hold, Pieces};
use crate::solution::{Solution, picture};

/// With this many pieces to place, depth first can spend long under one poor first move.
const MANY_PIECES: u32 = 8;
const BEAM_WIDTHS: [usize; 4] = [32, 128, 512, 2_048];
/// About 45 MB. Past this the search forgets, and goes on.
const MOST_REMEMBERED: usize = 900_000;

/// A move after the roughness that it leaves, and before the area and pieces that it leaves.
type Waiting = (u32, Move, Area, Pieces);

/// Finds perfect clears of one field. What it learns from one queue speeds up the next.
pub struct Solver {
    field: Field,
    area: Area,
    hold: Hold,
    /// The first move of a way to fill the area with those pieces, or `None` if there is none.
    known: FxHashMap<(Area, Pieces), Option<Move>>,
    /// The moves still to try at each depth, end to end.
    waiting: Vec<Waiting>,
    /// The queue that the beams last missed, so that taking it up again does not repeat them.
    missed: Option<Pieces>,
    work_left: u64,
}

/// The search used up the work that it was allowed. Asked again, it goes on from what it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished;

impl Solver {
    /// Searches for clears of exactly `rows` rows, with hold.
    pub fn new(field: &Field, rows: usize) -> Result<Solver, RowsError> {
        Ok(Solver {
            field: *field,
            area: Area::new(field, rows)?,
            hold: Hold::Free,
            known: FxHashMap::default(),
            waiting: Vec::new(),
            missed: None,
            work_left: 0,
        })
    }

    /// A solver for each number of rows that `pieces` could clear, fewest first.
    pub fn for_each_height(field: &Field, pieces: usize) -> impl Iterator<Item = Solver> {
        let solvers = (1..=plummet_blocks_bot::low::ROWS).flat_map(|it| Solver::new(field, it));
        solvers.take_while(move |solver| solver.pieces_needed() <= pieces)
    }

    pub fn with_hold(self, hold: Hold) -> Solver {
        Solver { hold, known: FxHashMap::default(), missed: None, ..self }
    }

    pub fn rows(&self) -> usize {
        self.area.rows() as usize
    }

    pub fn pieces_needed(&self) -> usize {
        self.area.pieces_needed() as usize
    }

    pub fn solve(&mut self, queue: &[Piece]) -> Option<Solution> {
        self.solve_within(queue, u64::MAX).ok().flatten()
    }

    /// As [`solve`](Self::solve), but stops after about `work` positions, which must be over 20.
    pub fn solve_within(
        &mut self,
        queue: &[Piece],
        work: u64,
    ) -> Result<Option<Solution>, Unfinished> {
        let pieces = Pieces::new(queue, self.pieces_needed(), self.hold);
        if queue.len() < self.pieces_needed() || !self.area.may_be_filled_by(pieces) {
            return Ok(None);
        }
        if self.area.pieces_needed() >= MANY_PIECES && self.missed.replace(pieces) != Some(pieces) {
            for width in BEAM_WIDTHS {
                match beam::search(self.area, pieces, self.hold, width) {
                    Outcome::Found(moves) => {
                        self.missed = None;
                        return Ok(Some(solution_of(&moves)));
                    }
                    Outcome::Impossible => {
                        self.missed = None;
                        return Ok(None);
                    }
                    Outcome::Missed => {}
                }
            }
        }
        self.work_left = work;
        self.waiting.clear();
        let mut moves = Vec::new();
        let is_solved = self.fill(self.area, pieces, self.hold, &mut moves)?;
        moves.reverse();
        Ok(is_solved.then(|| solution_of(&moves)))
    }

    /// Up to `most` ways that differ in where the pieces end up, and not only in their order.
    pub fn solutions(&mut self, queue: &[Piece], most: usize) -> Vec<Solution> {
        let Some(first) = self.solve(queue).filter(|_| most > 0) else { return Vec::new() };
        if most == 1 {
            return vec![first];
        }
        let mut listing = Listing { most, found: Vec::new(), seen: FxHashSet::default() };
        listing.is_new(&first, &self.field, None);
        listing.found.push(first);
        self.work_left = u64::MAX;
        let pieces = Pieces::new(queue, self.pieces_needed(), self.hold);
        self.list(self.area, pieces, self.hold, &mut Vec::new(), &mut listing);
        listing.found
    }

    /// Whether the area can be filled. If so, the moves that do it are added to `moves`, last first.
    fn fill(
        &mut self,
        area: Area,
        pieces: Pieces,
        hold: Hold,
        moves: &mut Vec<Move>,
    ) -> Result<bool, Unfinished> {
        if area.is_filled() {
            return Ok(true);
        }
        let is_worth_keeping = area.pieces_needed() > 2;
        let known = is_worth_keeping.then(|| self.known.get(&(area, pieces)).copied()).flatten();
        if known == Some(None) {
            return Ok(false);
        }
        // Only a position that is remembered may be interrupted, or the next try could get no further.
        self.work_left = self.work_left.checked_sub(is_worth_keeping.into()).ok_or(Unfinished)?;
        let start = self.waiting.len();
        add_moves(area, pieces, hold, known.flatten(), &mut self.waiting);
        self.waiting[start..].sort_unstable_by_key(|&(roughness, ..)| roughness);
        let mut found = None;
        for index in start..self.waiting.len() {
            let (_, step, left, rest) = self.waiting[index];
            if self.fill(left, rest, hold.after_a_piece(), moves)? {
                found = Some(step);
                break;
            }
        }
        self.waiting.truncate(start);
        if is_worth_keeping {
            if self.known.len() >= MOST_REMEMBERED {
                self.known.clear();
            }
            self.known.insert((area, pieces), found);
        }
        moves.extend(found);
        Ok(found.is_some())
    }

    fn list(
        &mut self,
        area: Area,
        pieces: Pieces,
        hold: Hold,
        moves: &mut Vec<Move>,
        listing: &mut Listing,
    ) {
        let so_far = solution_of(moves);
        if !listing.is_new(&so_far, &self.field, Some(pieces).filter(|_| !area.is_filled())) {
            return;
        } else if area.is_filled() {
            return listing.found.push(so_far);
        }
        let mut steps = Vec::new();
        for (piece, rest) in pieces.choices(hold) {
            area.for_each_move(piece, |step, left| steps.push((step, left, rest)));
        }
        steps.sort_by_key(|(_, left, _)| left.roughness());
        let hold = hold.after_a_piece();
        for (step, left, rest) in steps {
            if listing.found.len() < listing.most
                && left.may_be_filled_by(rest)
                && self.fill(left, rest, hold, &mut Vec::new()) == Ok(true)
            {
                moves.push(step);
                self.list(left, rest, hold, moves, listing);
                moves.pop();
            }
        }
    }
}

struct Listing {
    most: usize,
    found: Vec<Solution>,
    /// The pictures that have been reached, each with the pieces left if it is unfinished.
    seen: FxHashSet<(Vec<Shape>, Option<Pieces>)>,
}

impl Listing {
    fn is_new(&mut self, so_far: &Solution, field: &Field, left: Option<Pieces>) -> bool {
        let mut picture = picture(field, &so_far.poses);
        picture.sort_unstable_by_key(|shape| shape.cells);
        self.seen.insert((picture, left))
    }
}

/// Adds the moves that could lead to a clear, or just `only`, each with what it leaves.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn add_moves(area: Area, pieces: Pieces, hold: Hold, only: Option<Move>, moves: &mut Vec<Waiting>) {
    for (piece, rest) in pieces.choices(hold) {
        area.for_each_move(piece, |step, left| {
            if only.is_none_or(|it| it == step) && left.may_be_filled_by(rest) {
                moves.push((left.roughness(), step, left, rest));
            }
        });
    }
}

fn solution_of(moves: &[Move]) -> Solution {
    Solution { poses: moves.iter().map(|step| step.pose()).collect() }
}
