//! A knockout's pairings are listed as its bracket is drawn, so each two neighbours feed the next.

use super::{Pairs, sides};
use crate::event::Outcome;
use crate::state::{Pairing, Tournament};

pub fn pair(knockout: &Tournament) -> Pairs {
    let last_round = knockout.pairings.iter().filter(|it| it.round == knockout.round);
    let order = match knockout.round {
        0 => bracket(knockout.starters.next_power_of_two()),
        _ => last_round.map(winner).collect(),
    };
    let pair = |(board, two): (usize, &[usize])| match (two[0].min(two[1]), two[0].max(two[1])) {
        (seed, nobody) if nobody >= knockout.starters => (seed, None),
        (higher, lower) => sides::in_order(knockout, board, higher, lower),
    };
    order.chunks_exact(2).enumerate().map(pair).collect()
}

fn winner(pairing: &Pairing) -> usize {
    if let Some(Outcome::Won(winner)) = pairing.outcome { winner } else { pairing.first }
}

/// Seeds from 0, placed so that the best meet as late as they can: 0 7 3 4 1 6 2 5.
fn bracket(size: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < size {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}
