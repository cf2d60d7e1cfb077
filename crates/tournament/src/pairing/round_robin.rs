//! The circle method: one seat stays where it is, and the rest move round it.

use super::Pairs;

/// `round` counts from 0. Each time round the circle, every pair changes sides.
pub fn pair(entrants: usize, round: usize) -> Pairs {
    // In an odd field the seat that stays is empty, and whoever faces it has a bye.
    let moving = entrants.next_multiple_of(2) - 1;
    let (lap, turn) = (round / moving, round % moving);
    // Stepping by half the circle makes each entrant's sides alternate from round to round.
    let facing = turn * moving.div_ceil(2) % moving;
    let others =
        (1..=moving / 2).map(|step| ((facing + step) % moving, (facing + moving - step) % moving));
    let with_fixed = if turn.is_multiple_of(2) { (facing, moving) } else { (moving, facing) };
    let seat = |(first, second)| match if lap.is_multiple_of(2) {
        (first, second)
    } else {
        (second, first)
    } {
        (empty, only) | (only, empty) if empty == entrants => (only, None),
        (first, second) => (first, Some(second)),
    };
    others.chain([with_fixed]).map(seat).collect()
}
