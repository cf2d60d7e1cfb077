//! Well-known ways to begin a game, and which of them a bag allows.

mod shapes;

use plummet_blocks::{Cell, Game, Piece, Shape, Stack, Tile};
use plummet_replay::Rng;
use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, Goal, Stage};
use crate::{engine, hints};

const BAG: usize = Piece::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(rename_all = "snake_case")]
pub enum OpenerName {
    Tki,
    DtCannon,
    PerfectClear,
    Mko,
    Albatross,
    Hachispin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
pub struct Opener {
    pub name: OpenerName,
    pub is_mirrored: bool,
}

impl Opener {
    pub fn all() -> impl Iterator<Item = Opener> {
        use OpenerName::*;
        let names = [Tki, DtCannon, PerfectClear, Mko, Albatross, Hachispin].into_iter();
        names.flat_map(|name| [false, true].map(|is_mirrored| Opener { name, is_mirrored }))
    }

    /// Those whose first shape can be built, with hold, from the first bag of `queue`.
    pub fn allowed_by(queue: &[Piece]) -> Vec<Opener> {
        let bag = &queue[..queue.len().min(BAG)];
        let game = engine::practice(Stack::default(), bag);
        Opener::all()
            .filter(|it| build(&game, &it.stages()[..1], &[], bag.len()).is_some())
            .collect()
    }

    pub fn stages(self) -> Vec<Stage> {
        let stage = |&(picture, spin_rows): &(&str, Option<u8>)| {
            let stack: Stack = picture.parse().unwrap_or_default();
            let stack = if self.is_mirrored { stack.mirrored() } else { stack };
            let pieces = Piece::ALL.into_iter().filter_map(|piece| shape_in(&stack, piece));
            Stage { pieces: pieces.collect(), spin_rows }
        };
        shapes::of(self.name).iter().map(stage).collect()
    }

    /// Deals bags until the whole opener can be played with them.
    pub fn exercise(self, rng: &mut Rng) -> Exercise {
        let stages = self.stages();
        loop {
            let queue = super::puzzles::bags(rng, 3 * BAG);
            let start = engine::practice(Stack::default(), &queue);
            let Some((game, mut solution)) = build(&start, &stages, &[], queue.len()) else {
                continue;
            };
            if self.name == OpenerName::PerfectClear {
                let Some(rest) = hints::shortest_perfect_clear(&game) else { continue };
                solution.extend(rest.poses.into_iter().map(Shape::from));
                if solution.len() > 10 {
                    continue;
                }
            }
            return Exercise::new(&start, &queue, Goal::Opener { stages }, solution);
        }
    }
}

fn shape_in(stack: &Stack, piece: Piece) -> Option<Shape> {
    let columns = (0..).zip(0..stack.rows().first()?.len());
    let cells = columns.flat_map(|(x, column): (i8, usize)| {
        let rows = (0..).zip(stack.rows()).filter(move |(_, row)| row[column] == Tile::Of(piece));
        rows.map(move |(y, _)| (x, y))
    });
    Some(Shape { piece, cells: cells.collect::<Vec<Cell>>().try_into().ok()? })
}

/// Finds an order in which the game can place the stages' pieces, besides those `done` of the
/// first, without dealing more than `known` pieces. Returns the game after them, and that order.
fn build(
    game: &Game,
    stages: &[Stage],
    done: &[Shape],
    known: usize,
) -> Option<(Game, Vec<Shape>)> {
    let Some((stage, later)) = stages.split_first() else {
        return Some((game.clone(), Vec::new()));
    };
    if done.len() == stage.pieces.len() {
        return build(game, later, &[], known);
    }
    let dealt = game.tally().pieces as usize + usize::from(game.held().is_some());
    let in_play = game.pose().map(|pose| pose.piece).filter(|_| dealt < known);
    let by_hold = game.held().or(game.previews().next().filter(|_| dealt + 1 < known));
    let is_on_offer = |shape: &&Shape| [in_play, by_hold].contains(&Some(shape.piece));
    let left = stage.pieces.iter().filter(is_on_offer).filter(|shape| !done.contains(shape));
    left.copied().find_map(|shape| {
        let mut game = game.clone();
        engine::place(&mut game, shape)?;
        let (end, order) = build(&game, stages, &[done, &[shape]].concat(), known)?;
        Some((end, [vec![shape], order].concat()))
    })
}
