//! Counting sequences of placements, which checks and times the search.

use plummet_blocks::{Field, Piece};

use crate::plane::{FullPlane, Plane};
use crate::reach::{LOW_STACK, Reach, with_piece};

/// The most rows that a piece adds.
const TALLEST: usize = 4;

/// The number of ways to place `queue` in order, with no hold and with full rows clearing.
pub fn perft(field: &Field, queue: &[Piece]) -> u64 {
    count(FullPlane::from(field), queue)
}

fn count(field: FullPlane, queue: &[Piece]) -> u64 {
    match *queue {
        [] => 1,
        [last] => with_piece!(last, count_places(field)),
        [piece, ref rest @ ..] => with_piece!(piece, count_after(field, rest)),
    }
}

fn count_after<const PIECE: usize>(field: FullPlane, rest: &[Piece]) -> u64 {
    let (height, mut total) = (field.height(), 0);
    if let [last] = *rest
        && height + TALLEST <= LOW_STACK
    {
        let mut fields = Vec::with_capacity(64);
        play_each::<PIECE, 3>(field.resized(), |field| fields.push(field));
        return with_piece!(last, count_places_in_all(&fields));
    }
    if height + TALLEST <= LOW_STACK {
        play_each::<PIECE, 3>(field.resized(), |field| total += count(field.resized(), rest));
    } else {
        play_each::<PIECE, 7>(field, |field| total += count(field, rest));
    }
    total
}

fn play_each<const PIECE: usize, const WORDS: usize>(
    field: Plane<WORDS>,
    mut visit: impl FnMut(Plane<WORDS>),
) {
    let resting = Reach::<PIECE, WORDS>::search(field).resting();
    for (outline, places) in Reach::<PIECE, WORDS>::OUTLINES.iter().zip(resting) {
        let shape = outline.cells.iter().fold(Plane::EMPTY, |all, &cell| all | Plane::cell(cell));
        places.for_each(|place| visit(field.with(shape, place).without_full_rows()));
    }
}

fn count_places<const PIECE: usize>(field: FullPlane) -> u64 {
    places_in::<PIECE, 7>(field)
}

/// For fields no higher than `LOW_STACK`.
fn count_places_in_all<const PIECE: usize>(fields: &[Plane<3>]) -> u64 {
    let mut total = 0;
    for &field in fields {
        let is_within = |rows| (field & !Plane::rows(rows)).is_empty();
        total += if is_within(Reach::<PIECE, 1>::MAX_STACK) {
            places_in::<PIECE, 1>(field.resized())
        } else if is_within(Reach::<PIECE, 2>::MAX_STACK) {
            places_in::<PIECE, 2>(field.resized())
        } else {
            places_in::<PIECE, 3>(field)
        };
    }
    total
}

fn places_in<const PIECE: usize, const WORDS: usize>(field: Plane<WORDS>) -> u64 {
    let [a, b, c, d] = Reach::<PIECE, WORDS>::search(field).resting();
    u64::from(a.count() + b.count() + c.count() + d.count())
}
