//! Finds how much worse a placement is than the best, by searching on from each in the same way.

use plummet_blocks::{Game, Input, Key, Pose, Shape, Spin, finesse};
use plummet_blocks_bot::{Effort, Placement, Position, Search, strokes_for};
use plummet_blocks_clears::{Solution, picture};
use plummet_replay::Simulation;

use super::{Aim, Grade, Reason, Verdict, reason};
use crate::hints;

/// Deep enough for every piece in sight.
const DEPTH: usize = 6;
/// The search that proposes placements, and how many of them are looked into.
const PROPOSING_WIDTH: usize = 60;
const CANDIDATES: usize = 3;
const WIDTH: usize = 30;
/// Before a placement is criticised, it gets a longer search for what the player may have seen.
const SECOND_LOOK_WIDTH: usize = 150;
/// So that one lost game does not outweigh all else.
const MOST_LOSS: u32 = 4_000;
const FOLLOW_UP: usize = 2;

/// A placement, and the best that was found to follow it.
struct Line {
    placements: Vec<Placement>,
    value: i32,
}

/// Grades placing a piece of `before`, whose piece in play must be where it appeared. Only the
/// previews that the game shows are used. Returns `None` if the game does not offer that piece.
pub fn judge(before: &Game, placed: Shape, spin: Spin, aim: Aim) -> Option<Verdict> {
    let position = Position::of(before)?;
    let played = Placement { pose: placed.pose()?, spin };
    let placed = Shape::from(played.pose);
    let study = Study { before, position: &position, aim };
    let mut own = study.line_from(played, WIDTH)?;
    let others = study.search(PROPOSING_WIDTH).finished().ranking().into_iter();
    let others = others.filter(|it| strokes_for(before, *it).is_some()).take(CANDIDATES);
    let others = others.filter(|it| (it.pose.into(), it.spin) != (placed, played.spin));
    let best = others.filter_map(|it| study.line_from(it, WIDTH)).max_by_key(|line| line.value);
    let loss_of = |own: &Line| {
        best.as_ref().map_or(0, |best| (best.value - own.value).max(0) as u32).min(MOST_LOSS)
    };
    if Grade::of(loss_of(&own)) >= Grade::Inaccuracy {
        let second = study.line_from(played, SECOND_LOOK_WIDTH)?;
        own = std::cmp::max_by_key(own, second, |line| line.value);
    }
    let mut loss = loss_of(&own);
    let mut reason =
        best.as_ref().map(|best| reason::find(&position, &own.placements, &best.placements, aim));
    let mut better = best.map_or_else(Vec::new, |best| {
        best.placements.iter().take(1 + FOLLOW_UP).map(|it| it.pose).collect()
    });
    if let Some(solution) = study.perfect_clear() {
        if study.keeps_a_perfect_clear(played) {
            loss = 0;
        } else if let Some(least) = grade_for_missing(&solution) {
            loss = loss.max(least.threshold());
            (reason, better) = (Some(Reason::MissedPerfectClear), solution.poses);
        }
    }
    let loss = reason.map_or(loss, |reason| as_a_player_feels_it(loss, reason, aim));
    let grade = Grade::of(loss);
    better.retain(|_| grade > Grade::Best);
    let better = picture(&position.field, &better);
    let reason = reason.filter(|_| grade >= Grade::Inaccuracy);
    Some(Verdict { placed, grade, loss, reason, better })
}

/// The search plays unlike a person, so its figure is corrected by what the fault is.
fn as_a_player_feels_it(loss: u32, reason: Reason, aim: Aim) -> u32 {
    let inaccuracy = Grade::Inaccuracy.threshold();
    match reason {
        // It would mend the hole with a tuck that most players do not see.
        Reason::MadeHole | Reason::CoveredWell if loss >= inaccuracy / 2 => loss.max(inaccuracy),
        // Overlooking one does no harm to the stack, however much it would have sent.
        Reason::MissedPerfectClear => loss.min(Grade::Blunder.threshold() - 1),
        // It wrings a T-spin from almost any field, and a plain stack for quads is sound too.
        Reason::MissedSetup | Reason::RoughSurface | Reason::WastedPiece | Reason::PoorFit
            if aim == Aim::Attack =>
        {
            loss * 2 / 3
        }
        _ => loss,
    }
}

/// The fewer pieces a perfect clear takes, the easier it is to see.
fn grade_for_missing(solution: &Solution) -> Option<Grade> {
    match solution.poses.len() {
        ..=3 => Some(Grade::Mistake),
        4 => Some(Grade::Inaccuracy),
        _ => None,
    }
}

struct Study<'a> {
    before: &'a Game,
    position: &'a Position,
    aim: Aim,
}

impl Study<'_> {
    fn search(&self, width: usize) -> Search {
        Search::new(self.position, Effort { width, depth: DEPTH }, self.aim.weights())
            .with_tuck_cost(self.aim.tuck_cost())
    }

    /// A third of its value is the field that it leaves at once. The search repairs damage far
    /// better than a person could, and alone would excuse too much.
    fn line_from(&self, first: Placement, width: usize) -> Option<Line> {
        let mut search = self.search(width).starting_with(first);
        while search.depth() == 0 {
            search.step().then_some(())?;
        }
        let (at_once, search) = (search.value(), search.finished());
        let keys = self.aim.press_cost() * self.presses_for(first.pose) as i32;
        Some(Line { placements: search.line(), value: (2 * search.value() + at_once) / 3 - keys })
    }

    /// The fewest presses that place it, counting hold.
    fn presses_for(&self, target: Pose) -> u32 {
        let mut game = self.before.clone();
        let holds = game.pose().is_some_and(|pose| pose.piece != target.piece);
        if holds {
            game.apply(Input::Press(Key::Hold));
        }
        let route = game.pose().and_then(|it| finesse::route(it, target, game.stack().field()));
        u32::from(holds) + route.map_or(4, |route| finesse::presses(&route))
    }

    /// An empty field is left alone: nobody is expected to clear two rows from their first piece.
    fn perfect_clear(&self) -> Option<Solution> {
        let matters = self.aim == Aim::Attack && self.position.field.height() > 0;
        matters.then(|| hints::shortest_perfect_clear(self.before))?
    }

    fn keeps_a_perfect_clear(&self, played: Placement) -> bool {
        let mut after = self.position.clone();
        after.play(played).perfect || hints::solutions(&after, 1).next().is_some()
    }
}
