use std::ops::Range;

use plummet_sand::{Coins, Colour, Field, Grain};

pub fn fill(field: &mut Field, xs: Range<usize>, ys: Range<usize>, colour: Colour) {
    for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (x, y))) {
        field.put(x, y, Grain { colour, shade: 0 });
    }
}

pub fn heap(xs: Range<usize>, ys: Range<usize>) -> Field {
    let mut field = Field::default();
    fill(&mut field, xs, ys, Colour::Pink);
    field
}

/// Lets the sand come to rest, and returns the height of each column.
pub fn settle(field: &mut Field, damp: usize, seed: u64) -> Vec<usize> {
    let mut rng = plummet_replay::Rng::new(seed);
    while field.flow(damp, Coins(rng.next_u64())) {}
    let height = |x| (0..field.height()).filter(|&y| field.get(x, y).is_some()).count();
    (0..Field::WIDTH).map(height).collect()
}
