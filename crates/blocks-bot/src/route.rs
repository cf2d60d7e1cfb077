//! From a placement to the keys that make it.

use std::collections::VecDeque;

use plummet_blocks::{Direction, Field, Game, Input, Key, Pose, Spin, SpinRule, Turn};

use crate::Placement;

/// One key action of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Tap(Key),
    /// So many rows of soft drop.
    Lower(u8),
}

impl Stroke {
    pub fn inputs(self) -> Vec<Input> {
        match self {
            Stroke::Tap(key) => vec![Input::Press(key), Input::Release(key)],
            Stroke::Lower(rows) => vec![Input::StepDown; rows.into()],
        }
    }
}

struct Visit {
    at: Placement,
    /// The visit before this one, and the stroke from there.
    from: Option<(usize, Stroke)>,
}

/// How far soft drop may take the piece.
#[derive(Clone, Copy)]
enum Drops {
    None,
    ToTheGround,
    Any,
}

/// The strokes that take the piece in play to `target` and lock it there, with its spin. As a
/// person would, it uses soft drop only where it must, and stops in mid-air only as a last resort.
pub fn route(game: &Game, target: Placement) -> Option<Vec<Stroke>> {
    [Drops::None, Drops::ToTheGround, Drops::Any]
        .into_iter()
        .find_map(|it| shortest(game, target, it))
}

fn shortest(game: &Game, target: Placement, drops: Drops) -> Option<Vec<Stroke>> {
    let (field, wanted) = (game.stack().field(), target.pose.footprint());
    let rule = game.match_rules().spins;
    // The search knows only T-spins, so under other rules a place may not count as it expects.
    let takes_any_spin =
        rule == SpinRule::None || rule == SpinRule::All && target.spin == Spin::None;
    let start = Placement { pose: game.pose()?, spin: game.spin() };
    let (mut visits, mut seen) = (vec![Visit { at: start, from: None }], Seen::default());
    seen.insert(start);
    let mut waiting = VecDeque::from([0]);
    while let Some(index) = waiting.pop_front() {
        let at = visits[index].at;
        let landing = at.pose.dropped(field);
        let spin = if landing == at.pose { at.spin } else { Spin::None };
        if (takes_any_spin || spin == target.spin) && landing.footprint() == wanted {
            let back = std::iter::successors(visits[index].from, |&(index, _)| visits[index].from);
            let mut strokes: Vec<_> = back.map(|(_, stroke)| stroke).collect();
            strokes.reverse();
            strokes.push(Stroke::Tap(Key::HardDrop));
            return Some(strokes);
        }
        for (stroke, next) in moves(at.pose, landing, field, drops, rule) {
            if seen.insert(next) {
                waiting.push_back(visits.len());
                visits.push(Visit { at: next, from: Some((index, stroke)) });
            }
        }
    }
    None
}

fn moves(
    pose: Pose,
    landing: Pose,
    field: &Field,
    drops: Drops,
    rule: SpinRule,
) -> impl Iterator<Item = (Stroke, Placement)> {
    let plain = |pose| Placement { pose, spin: Spin::None };
    let turn = |key, turn| {
        let (pose, test) = pose.turned(turn, field)?;
        Some((Stroke::Tap(key), Placement { pose, spin: rule.judge(pose, turn, test, field) }))
    };
    let shift = |key, direction| Some((Stroke::Tap(key), plain(pose.shifted(direction, field)?)));
    let taps = [
        turn(Key::Clockwise, Turn::Clockwise),
        turn(Key::Anticlockwise, Turn::Anticlockwise),
        shift(Key::Left, Direction::Left),
        shift(Key::Right, Direction::Right),
    ];
    let stops = match drops {
        Drops::None => 0,
        Drops::ToTheGround => 1,
        Drops::Any => usize::MAX,
    };
    let drops = (landing.corner.1..pose.corner.1).take(stops).map(move |y| {
        let lower = Pose { corner: (pose.corner.0, y), ..pose };
        (Stroke::Lower((pose.corner.1 - y) as u8), plain(lower))
    });
    taps.into_iter().flatten().chain(drops)
}

/// By spin, orientation and x, a bit for each y. A box can stick out of the field by `MARGIN`.
#[derive(Default)]
struct Seen([[[u64; Field::WIDTH as usize + Seen::MARGIN as usize]; 4]; 3]);

impl Seen {
    const MARGIN: i8 = 3;

    fn insert(&mut self, Placement { pose, spin }: Placement) -> bool {
        let (x, y) = (pose.corner.0 + Seen::MARGIN, pose.corner.1 + Seen::MARGIN);
        let heights = &mut self.0[spin as usize][pose.orientation as usize][x as usize];
        let is_fresh = *heights >> y & 1 == 0;
        *heights |= 1 << y;
        is_fresh
    }
}
