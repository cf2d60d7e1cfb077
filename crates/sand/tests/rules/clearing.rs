use plummet_sand::{Colour, Field};

use crate::drawing::{fill, heap};

#[test]
fn a_full_row_of_any_colours_goes() {
    let mut field = heap(0..79, 0..2);
    assert_eq!(field.clear_rows(), []);
    fill(&mut field, 79..80, 0..1, Colour::Lime);
    assert_eq!(field.clear_rows().len(), 2);
    assert_eq!(field, heap(0..79, 1..2));
}

#[test]
fn a_bridge_must_be_one_colour_from_wall_to_wall() {
    let mut field = heap(0..80, 0..3);
    fill(&mut field, 40..41, 0..3, Colour::Cyan);
    assert_eq!(field.clear_bridges(), []);

    // An arch over the cyan, joined only at its corners.
    fill(&mut field, 40..41, 3..4, Colour::Pink);
    field.clear_bridges();
    let mut cyan = Field::default();
    fill(&mut cyan, 40..41, 0..3, Colour::Cyan);
    assert_eq!(field, cyan);
}

#[test]
fn a_winding_bridge_goes_and_its_loose_neighbours_stay() {
    let mut field = heap(0..60, 8..9);
    for (xs, ys) in [(59..60, 4..8), (20..60, 4..5), (20..21, 0..4), (20..80, 0..1), (0..10, 0..1)]
    {
        fill(&mut field, xs, ys, Colour::Pink);
    }
    field.clear_bridges();
    assert_eq!(field, heap(0..10, 0..1));
}

#[test]
fn a_colours_reach_is_its_uncovered_regions() {
    let mut field = heap(0..30, 0..2);
    fill(&mut field, 40..50, 0..2, Colour::Pink);
    fill(&mut field, 60..80, 0..2, Colour::Pink);
    fill(&mut field, 10..30, 2..3, Colour::Cyan);
    fill(&mut field, 60..80, 2..3, Colour::Cyan);
    let columns = |xs: std::ops::Range<u32>| xs.fold(0, |all, x| all | 1u128 << x);
    let reach = field.reach(Colour::Pink);
    assert_eq!((reach.widest, reach.all), (columns(0..30), columns(0..30) | columns(40..50)));
    assert_eq!(field.reach(Colour::Lime).all, 0);
}
