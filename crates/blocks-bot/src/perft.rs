//! Counting sequences of placements, which checks and times the search.

use multiversion::multiversion;
use plummet_blocks::{Field, Piece};

use crate::plane::{FullPlane, Plane};
use crate::reach::{LOW_STACK, Reach, with_piece};

/// The most rows that a piece adds.
const TALLEST: usize = 4;
/// The highest stack on which two words can search every piece.
const BATCHED_STACK: usize = Reach::<0, 2>::MAX_STACK;
/// How many fields wait for the last piece, which is then searched on several at once.
const BATCH: usize = 512;
/// In place of the count for a field that [`Reach::glance`] does not settle: about one in ten.
const UNSETTLED: u64 = u64::MAX;

/// The number of ways to place `queue` in order, with no hold and with full rows clearing.
pub fn perft(field: &Field, queue: &[Piece]) -> u64 {
    let Some((&last, earlier)) = queue.split_last() else { return 1 };
    let mut counter = Counter { last, waiting: Vec::new(), total: 0 };
    counter.visit(FullPlane::from(field), earlier);
    counter.count_waiting();
    counter.total
}

struct Counter {
    last: Piece,
    waiting: Vec<Plane<2>>,
    total: u64,
}

impl Counter {
    fn visit(&mut self, field: FullPlane, before_last: &[Piece]) {
        match *before_last {
            [] => self.total += with_piece!(self.last, count_places(field)),
            [piece, ref rest @ ..] => with_piece!(piece, play(self, field, rest)),
        }
    }

    fn count_waiting(&mut self) {
        self.total += with_piece!(self.last, count_places_in_all(&mut self.waiting));
    }
}

fn play<const PIECE: usize>(counter: &mut Counter, field: FullPlane, rest: &[Piece]) {
    if field.height() + TALLEST > LOW_STACK {
        return play_each::<PIECE, 7>(field, |field| counter.visit(field, rest));
    }
    play_each::<PIECE, 3>(field.resized(), |field| {
        if rest.is_empty() && (field & !Plane::rows(BATCHED_STACK)).is_empty() {
            counter.waiting.push(field.resized());
        } else {
            counter.visit(field.resized(), rest);
        }
    });
    if counter.waiting.len() >= BATCH {
        counter.count_waiting();
    }
}

fn play_each<const PIECE: usize, const WORDS: usize>(
    field: Plane<WORDS>,
    mut visit: impl FnMut(Plane<WORDS>),
) {
    let resting = Reach::<PIECE, WORDS>::search(field).resting();
    for (outline, places) in Reach::<PIECE, WORDS>::OUTLINES.iter().zip(resting) {
        let shape = outline.cells.iter().fold(Plane::EMPTY, |all, &cell| all | Plane::cell(cell));
        places.for_each_bit(|place| visit(field.with(shape, place).without_full_rows()));
    }
}

fn count_places<const PIECE: usize>(field: FullPlane) -> u64 {
    match field.height() {
        ..=LOW_STACK => places_of(&Reach::<PIECE, 3>::search(field.resized())),
        _ => places_of(&Reach::<PIECE, 7>::search(field)),
    }
}

/// Empties `fields`.
fn count_places_in_all<const PIECE: usize>(fields: &mut Vec<Plane<2>>) -> u64 {
    let counts = count_at_a_glance::<PIECE>(fields);
    let finish = |(field, count)| match count {
        UNSETTLED => places_of(&Reach::<PIECE, 2>::search(field)),
        count => count,
    };
    fields.drain(..).zip(counts).map(finish).sum()
}

#[multiversion(targets("x86_64+avx512f+avx512vpopcntdq", "x86_64+avx2"))]
fn count_at_a_glance<const PIECE: usize>(fields: &[Plane<2>]) -> Vec<u64> {
    let mut counts = vec![0; fields.len()];
    for (count, &field) in counts.iter_mut().zip(fields) {
        let (reach, is_settled) = Reach::<PIECE, 2>::glance(field);
        *count = std::hint::select_unpredictable(is_settled, places_of(&reach), UNSETTLED);
    }
    counts
}

#[inline(always)]
fn places_of<const PIECE: usize, const WORDS: usize>(reach: &Reach<PIECE, WORDS>) -> u64 {
    let [a, b, c, d] = reach.resting();
    u64::from(a.count()) + u64::from(b.count()) + u64::from(c.count()) + u64::from(d.count())
}
