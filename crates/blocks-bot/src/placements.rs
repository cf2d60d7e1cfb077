//! Every resting place that a piece can reach under plain SRS, with shifts, single-row drops and
//! quarter turns.

use plummet_blocks::{Field, Orientation, Piece, Pose, Spin};

use crate::outline::SYSTEM;
use crate::plane::{FullPlane, Plane};
use crate::reach::{LOW_STACK, Reach, with_piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub pose: Pose,
    pub spin: Spin,
}

/// Poses that cover the same cells count once.
pub fn placements(field: &Field, piece: Piece) -> Vec<Pose> {
    spun_placements(field, piece).into_iter().map(|placement| placement.pose).collect()
}

/// As [`placements`], each with the best spin that it can be reached by.
pub fn spun_placements(field: &Field, piece: Piece) -> Vec<Placement> {
    let mut found = Vec::new();
    add_placements(&FullPlane::from(field), piece, &mut found);
    found
}

pub(crate) fn add_placements(field: &FullPlane, piece: Piece, found: &mut Vec<Placement>) {
    with_piece!(piece, add_for(field, found));
}

fn add_for<const PIECE: usize>(field: &FullPlane, found: &mut Vec<Placement>) {
    match field.height() {
        height if height <= Reach::<PIECE, 2>::MAX_STACK => add::<PIECE, 2>(field.resized(), found),
        ..=LOW_STACK => add::<PIECE, 3>(field.resized(), found),
        _ => add::<PIECE, 7>(*field, found),
    }
}

fn add<const PIECE: usize, const WORDS: usize>(field: Plane<WORDS>, found: &mut Vec<Placement>) {
    let (piece, mut reach) = (Piece::ALL[PIECE], Reach::<PIECE, WORDS>::search(field));
    let mut note = |places: [Plane<WORDS>; 4], spin| {
        for (orientation, places) in Orientation::ALL.into_iter().zip(places) {
            let (left, bottom) = Reach::<PIECE, WORDS>::OUTLINES[orientation as usize].inset;
            places.for_each(|(x, y)| {
                let corner = (x - left, y - bottom);
                found.push(Placement {
                    pose: Pose { system: SYSTEM, piece, orientation, corner },
                    spin,
                });
            });
        }
    };
    let mut plain = reach.resting();
    if piece == Piece::T {
        let spins = reach.spins();
        plain = std::array::from_fn(|it| plain[it] & !(spins.full[it] | spins.mini[it]));
        note(spins.full, Spin::Full);
        note(spins.mini, Spin::Mini);
    }
    note(plain, Spin::None);
}
