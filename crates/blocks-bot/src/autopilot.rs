use std::cmp::Reverse;
use std::collections::BinaryHeap;

use plummet_blocks::finesse::{self, Step};
use plummet_blocks::{Game, Input, Key, Pose};

use crate::evaluation::evaluate;
use crate::placements;

/// Plays one piece ahead, with the player's own keys.
#[derive(Default)]
pub struct Autopilot {
    target: Option<Pose>,
}

impl Autopilot {
    /// The next key to tap, as a press and a release, if a piece is in play.
    pub fn next_tap(&mut self, game: &Game) -> Option<[Input; 2]> {
        let (pose, field) = (game.pose()?, game.stack().field());
        let route_to = |target: Pose| {
            let route = finesse::route(pose, target, field)?;
            (!route.contains(&Step::SoftDrop)).then_some((target, route))
        };
        let plan = self.target.and_then(route_to).or_else(|| {
            let places = placements(field, pose.piece).into_iter().enumerate();
            let ranked = |(order, place)| (evaluate(field, place), Reverse(order), place);
            let mut best_first: BinaryHeap<_> = places.map(ranked).collect();
            std::iter::from_fn(|| best_first.pop()).find_map(|(.., place)| route_to(place))
        });
        let step = plan.as_ref().and_then(|(_, route)| route.first().copied());
        self.target = step.and(plan).map(|(target, _)| target);
        let key = match step {
            Some(Step::TapLeft | Step::HoldLeft) => Key::Left,
            Some(Step::TapRight | Step::HoldRight) => Key::Right,
            Some(Step::Clockwise) => Key::Clockwise,
            Some(Step::Anticlockwise) => Key::Anticlockwise,
            Some(Step::HalfTurn) => Key::HalfTurn,
            Some(Step::SoftDrop) | None => Key::HardDrop,
        };
        Some([Input::Press(key), Input::Release(key)])
    }
}
