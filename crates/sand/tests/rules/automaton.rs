use plummet_replay::Rng;
use plummet_sand::{Coins, Colour, Field, Grain};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::drawing::{heap, settle};
use crate::reference::{self, Cells};

fn scattered() -> impl Strategy<Value = Field> {
    (any::<u64>(), 1..60usize, 1..100usize).prop_map(|(seed, height, percent)| {
        let (mut field, mut rng) = (Field::default(), Rng::new(seed));
        for cell in 0..height * Field::WIDTH {
            if rng.below(100) < percent {
                let grain = Grain { colour: rng.pick(&Colour::ALL), shade: rng.below(4) as u8 };
                field.put(cell % Field::WIDTH, cell / Field::WIDTH, grain);
            }
        }
        field
    })
}

fn cells(field: &Field) -> Cells {
    (0..60).map(|y| std::array::from_fn(|x| field.get(x, y))).collect()
}

fn census(field: &Field) -> [u32; 16] {
    let mut counts = [0; 16];
    for grain in cells(field).into_iter().flatten().flatten() {
        counts[grain.colour as usize + 4 * usize::from(grain.shade)] += 1;
    }
    counts
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_fast_step_equals_the_plain_one(mut field in scattered(), damp in 1..6usize, seed: u64) {
        let (mut plain, mut rng) = (cells(&field), Rng::new(seed));
        for _ in 0..40 {
            let (before, coins) = (plain.clone(), Coins(rng.next_u64()));
            reference::step(&mut plain, damp, coins);
            prop_assert_eq!(field.flow(damp, coins), plain != before);
            prop_assert!(cells(&field) == plain);
        }
    }

    #[test]
    fn sand_comes_to_rest_with_every_grain_kept(mut field in scattered(), damp in 1..6usize, seed: u64) {
        let (before, mut rng) = (census(&field), Rng::new(seed));
        prop_assert!((0..5000).any(|_| !field.flow(damp, Coins(rng.next_u64()))));
        prop_assert!(!field.flow(damp, Coins(rng.next_u64())), "no coin wakes resting sand");
        prop_assert_eq!(census(&field), before);
    }

    #[test]
    fn a_clear_takes_just_the_grains_that_it_reports(mut field in scattered(), by_colour: bool) {
        settle(&mut field, 1, 0);
        let before = field.clone();
        let spans = if by_colour { field.clear_bridges() } else { field.clear_rows() };
        for span in spans {
            for x in usize::from(span.x)..usize::from(span.x + span.length) {
                let (y, was) = (usize::from(span.y), before.get(x, span.y.into()).unwrap());
                prop_assert_eq!((field.get(x, y), was.colour), (None, span.colour));
                field.put(x, y, was);
            }
        }
        prop_assert!(field == before);
    }

    #[test]
    fn painting_shows_each_grain(field in scattered()) {
        let mut painted = vec![0xff; 60 * Field::WIDTH];
        field.paint(&mut painted);
        let byte = |grain: Grain| 16 + 4 * grain.shade + grain.colour as u8;
        let wanted = cells(&field).into_iter().flatten().map(|cell| cell.map_or(0, byte));
        prop_assert!(wanted.eq(painted));
    }
}

#[test]
fn piles_are_symmetric_on_average() {
    // A thin column is the hardest case: every grain of it has a choice to make.
    for (xs, damp) in [(40..41, 1), (36..45, 1), (40..41, 3)] {
        let (mut left, mut right) = (0, 0);
        for seed in 0..400 {
            let heights = settle(&mut heap(xs.clone(), 0..30), damp, seed);
            let sides: (usize, usize) = (heights[..40].iter().sum(), heights[41..].iter().sum());
            (left, right) = (left + sides.0, right + sides.1);
        }
        assert!(left.abs_diff(right) * 50 < left + right, "{left} left and {right} right");
    }
}

#[test]
fn a_lump_falls_as_one() {
    let mut field = heap(10..18, 20..28);
    field.flow(1, Coins(0));
    assert_eq!(field, heap(10..18, 19..27));
}

#[test]
fn damp_sand_stands_steeper() {
    for damp in [1, 2, 5] {
        let heights = settle(&mut heap(32..48, 0..40), damp, 1);
        let steepest = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max();
        assert_eq!(steepest, Some(damp));
    }
}
