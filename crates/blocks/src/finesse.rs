//! The fewest key presses that bring a piece to a resting place.

use std::collections::VecDeque;

use serde::Serialize;

use crate::{Direction, Field, Pose, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    TapLeft,
    TapRight,
    /// The key held until the piece stops.
    HoldLeft,
    HoldRight,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    /// Down to the ground without locking. It is not counted as a press.
    SoftDrop,
}

const PRESSES: [Step; 7] = [
    Step::TapLeft,
    Step::TapRight,
    Step::HoldLeft,
    Step::HoldRight,
    Step::Clockwise,
    Step::Anticlockwise,
    Step::HalfTurn,
];

impl Step {
    fn take(self, pose: Pose, field: &Field) -> Option<Pose> {
        let slide = |direction| {
            std::iter::successors(Some(pose), |pose| pose.shifted(direction, field)).last()
        };
        let turn = |turn| pose.turned(turn, field).map(|(pose, _)| pose);
        match self {
            Step::TapLeft => pose.shifted(Direction::Left, field),
            Step::TapRight => pose.shifted(Direction::Right, field),
            Step::HoldLeft => slide(Direction::Left),
            Step::HoldRight => slide(Direction::Right),
            Step::Clockwise => turn(Turn::Clockwise),
            Step::Anticlockwise => turn(Turn::Anticlockwise),
            Step::HalfTurn => turn(Turn::Half),
            Step::SoftDrop => Some(pose.dropped(field)),
        }
    }
}

pub fn presses(route: &[Step]) -> u32 {
    route.iter().filter(|&&step| step != Step::SoftDrop).count() as u32
}

/// The steps from `start` after which a hard drop covers the cells of `target`.
///
/// Soft drop is used only where nothing else gets there: sliding along the stack can save a press,
/// but never time. A place that needs a move in mid-fall has no route.
pub fn route(start: Pose, target: Pose, field: &Field) -> Option<Vec<Step>> {
    search(start, target, field, false).or_else(|| search(start, target, field, true))
}

fn search(start: Pose, target: Pose, field: &Field, soft_drop: bool) -> Option<Vec<Step>> {
    let wanted = target.footprint();
    let mut visited = PoseSet::default();
    // Free steps go to the front, so poses leave the queue in order of presses.
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((pose, steps)) = queue.pop_front() {
        if !visited.insert(pose) {
            continue;
        }
        if pose.dropped(field).footprint() == wanted {
            return Some(steps);
        }
        let after = |step: Step| {
            let next = step.take(pose, field).filter(|&next| !visited.contains(next))?;
            Some((next, [&steps[..], &[step]].concat()))
        };
        queue.extend(PRESSES.into_iter().filter_map(after));
        if soft_drop && let Some(dropped) = after(Step::SoftDrop) {
            queue.push_front(dropped);
        }
    }
    None
}

/// Poses of one piece. A box can stick out of the field by up to `MARGIN` cells.
#[derive(Default)]
struct PoseSet([[u64; Field::WIDTH as usize + PoseSet::MARGIN as usize]; 4]);

impl PoseSet {
    const MARGIN: i8 = 3;

    fn locate(pose: Pose) -> (usize, usize, u64) {
        let (x, y) = pose.corner;
        (pose.orientation as usize, (x + PoseSet::MARGIN) as usize, 1 << (y + PoseSet::MARGIN))
    }

    fn contains(&self, pose: Pose) -> bool {
        let (orientation, x, bit) = PoseSet::locate(pose);
        self.0[orientation][x] & bit != 0
    }

    fn insert(&mut self, pose: Pose) -> bool {
        let fresh = !self.contains(pose);
        let (orientation, x, bit) = PoseSet::locate(pose);
        self.0[orientation][x] |= bit;
        fresh
    }
}
