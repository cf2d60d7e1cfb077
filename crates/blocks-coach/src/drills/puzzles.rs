//! Puzzles that are made by search. Each is played out in the real game before it is set.

use plummet_blocks::{Dealer, Dealing, Field, Piece, Shape, Spin, Stack};
use plummet_blocks_bot::{Effort, Position, Search, Weights, spun_placements};
use plummet_blocks_clears::Solver;
use plummet_replay::Rng;

use super::exercise::{Exercise, Goal};
use crate::engine;
use crate::review::Aim;

/// Puzzles have levels from 1 to this.
pub const TOP_LEVEL: usize = 4;
const QUEUE: usize = 14;

pub(super) fn bags(rng: &mut Rng, length: usize) -> Vec<Piece> {
    let mut dealer = Dealer::new(Dealing::Bag, rng.fork());
    (0..length).map(|_| dealer.deal()).collect()
}

fn until_made(mut make: impl FnMut() -> Option<Exercise>) -> Exercise {
    loop {
        if let Some(exercise) = make() {
            return exercise;
        }
    }
}

/// The exercise that begins after `setup` of `line`'s placements, if the rest can be played.
fn from_line(
    stack: Stack,
    queue: &[Piece],
    line: &[Shape],
    setup: usize,
    goal: Goal,
) -> Option<Exercise> {
    let mut game = engine::practice(stack, queue);
    line[..setup].iter().try_for_each(|&shape| engine::place(&mut game, shape).map(drop))?;
    // The held piece goes first, which leaves the player the same choices.
    let dealt = setup + usize::from(game.held().is_some());
    let rest: Vec<_> = game.held().into_iter().chain(queue[dealt..].iter().copied()).collect();
    let exercise = Exercise::new(&game, &rest, goal, line[setup..].to_vec());
    let mut game = exercise.start();
    line[setup..].iter().try_for_each(|&shape| engine::place(&mut game, shape).map(drop))?;
    Some(exercise)
}

/// A T-spin double or triple that takes `level` pieces, and cannot be had with fewer.
pub fn spin(rng: &mut Rng, level: usize) -> Exercise {
    let pieces = level.clamp(1, TOP_LEVEL);
    until_made(|| {
        let (queue, stack) = (bags(rng, 3 * QUEUE), Stack::messy_garbage(rng.below(3) as u8, rng));
        let mut position =
            Position { field: *stack.field(), queue: queue.clone(), ..Position::default() };
        let (mut line, warm_up) = (Vec::new(), 6 + rng.below(12));
        while line.len() < 2 * QUEUE {
            let search = Search::new(&position, Effort { width: 8, depth: 4 }, Weights::TUNED);
            let placement = *search.finished().ranking().first()?;
            let clear = position.play(placement);
            line.push(placement.pose.into());
            if line.len() > warm_up && clear.spin == Spin::Full && clear.rows >= 2 {
                let goal = Goal::Spin { rows: clear.rows };
                let exercise = from_line(stack, &queue, &line, line.len() - pieces, goal)?;
                let start = Position::of(&exercise.start())?;
                let is_quicker = can_spin(&start, clear.rows, pieces - 1);
                return (!is_quicker && is_needed(&start, clear.rows, pieces)).then_some(exercise);
            }
        }
        None
    })
}

/// Whether any `pieces` placements or fewer end in a T-spin of so many rows.
pub fn can_spin(position: &Position, rows: u8, pieces: usize) -> bool {
    let in_reach = position.hold.iter().chain(&position.queue).take(pieces + 1);
    if pieces == 0 || !in_reach.clone().any(|&piece| piece == Piece::T) {
        return false;
    }
    let playable = in_reach.take(2).filter(|&&piece| pieces > 1 || piece == Piece::T);
    let mut placements = playable.flat_map(|&piece| spun_placements(&position.field, piece));
    placements.any(|placement| {
        let mut after = position.clone();
        let clear = after.play(placement);
        clear.spin == Spin::Full && clear.rows >= rows || can_spin(&after, rows, pieces - 1)
    })
}

/// Whether the pieces before the T have work to do, and are not merely in its way.
fn is_needed(position: &Position, rows: u8, pieces: usize) -> bool {
    let with_t = Position { queue: vec![Piece::T], ..position.clone() };
    pieces == 1 || !can_spin(&with_t, rows, 1)
}

/// `level` rows of garbage and one more, under some blocks, that the pieces in sight can clear.
pub fn downstack(rng: &mut Rng, level: usize) -> Exercise {
    let rows = level.clamp(1, TOP_LEVEL) as u8 + 1;
    until_made(|| {
        let (queue, stack) = (bags(rng, QUEUE), Stack::messy_garbage(rows, rng));
        let mut game = engine::practice(stack.clone(), &queue);
        let mut line = Vec::new();
        // The blocks on top are dropped with no care for the holes.
        for &piece in &queue[..2] {
            let mut places = spun_placements(game.stack().field(), piece);
            places.retain(|it| it.pose.bottom() == rows as i8 && it.pose.top() < rows as i8 + 2);
            line.push(places.get(rng.below(places.len()))?.pose.into());
            engine::place(&mut game, *line.last()?)?;
        }
        let effort = Effort { width: 100, depth: 6 };
        let search = Search::new(&Position::of(&game)?, effort, Aim::Dig.weights()).finished();
        for placement in search.line() {
            engine::play(&mut game, placement)?;
            line.push(placement.pose.into());
            if game.stack().grey_rows() == 0 {
                return from_line(stack, &queue, &line, 2, Goal::Downstack);
            }
        }
        None
    })
}

/// The last pieces of a four-row perfect clear: `level` of them and one more.
pub fn perfect_clear(rng: &mut Rng, level: usize) -> Exercise {
    let pieces = level.clamp(1, TOP_LEVEL) + 1;
    until_made(|| {
        let queue = bags(rng, QUEUE + 3);
        let solution = Solver::new(&Field::default(), 4).ok()?.solve(&queue)?;
        let line: Vec<_> = solution.poses.into_iter().map(Shape::from).collect();
        let setup = line.len() - pieces;
        let exercise = from_line(Stack::default(), &queue, &line, setup, Goal::PerfectClear)?;
        (!exercise.field.is_empty()).then_some(exercise)
    })
}
