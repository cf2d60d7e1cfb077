//! An arena pairs whoever is free. It lets a few gather first, so that it can choose among them.

use integer_blossom::min_weight_perfect_matching;
use plummet_room::Millis;

use super::{Pairs, sides};
use crate::state::Tournament;

/// Time to see the last result.
const REST: Millis = 3_000;
/// Everyone who is free is paired once one of them has waited this long.
const GATHER: Millis = 6_000;
/// After this long, someone's last opponent will do.
const LONGEST_WAIT: Millis = 9_000;
/// No game that began this near the end would count.
const TOO_LATE: Millis = 5_000;
/// Neighbours in rank are matched this many at a time.
const GROUP: usize = 32;
const REPEAT_COST: i64 = 1 << 40;

pub fn pair(arena: &Tournament, now: Millis, is_here: &dyn Fn(&str) -> bool) -> Pairs {
    if Some(now) < arena.opens_at || Some(now + TOO_LATE) > arena.ends_at() {
        return Pairs::new();
    }
    let latest = |number: usize| arena.latest_pairing(&arena.entrants[number]);
    let waited = |number: usize| now - arena.entrants[number].free_since;
    let is_present =
        |&number: &usize| arena.is_active(number) && is_here(&arena.entrants[number].player);
    let present: Vec<_> = (0..arena.entrants.len()).filter(is_present).collect();
    let is_free = |&number: &usize| {
        latest(number).is_none_or(|it| it.outcome.is_some() && waited(number) >= REST)
    };
    let mut free: Vec<_> = present.iter().copied().filter(is_free).collect();
    let is_everyone = free.len() == present.len();
    if free.len() < 2 || !(is_everyone || free.iter().any(|&number| waited(number) >= GATHER)) {
        return Pairs::new();
    }

    let are_last_opponents = |a: usize, b: usize| {
        [(a, b), (b, a)]
            .iter()
            .any(|&(one, other)| latest(one).and_then(|it| it.opponent_of(one)) == Some(other))
    };
    if free.len() % 2 == 1 {
        // Whoever has waited least sits out. Of two who have just met, that parts them.
        free.sort_by_key(|&number| waited(number));
        let parts_a_pair = |&place: &usize| {
            free.len() > 3 || !are_last_opponents(free[(place + 1) % 3], free[(place + 2) % 3])
        };
        free.remove((0..free.len()).find(parts_a_pair).unwrap_or(0));
    }
    let mut places = vec![0; arena.entrants.len()];
    arena
        .standings()
        .iter()
        .zip(0_i64..)
        .for_each(|(standing, place)| places[standing.entrant] = place);
    free.sort_by_key(|&number| places[number]);

    let mut pairs = Pairs::new();
    for group in groups(&free) {
        let cost = |a: usize, b: usize| {
            (places[a] - places[b]).pow(2) + if are_last_opponents(a, b) { REPEAT_COST } else { 0 }
        };
        let costs: Vec<_> =
            group.iter().flat_map(|&a| group.iter().map(move |&b| cost(a, b))).collect();
        for (higher, lower) in min_weight_perfect_matching(&costs, group.len())
            .into_iter()
            .enumerate()
            .filter(|(a, b)| a < b)
        {
            let (higher, lower) = (group[higher], group[lower]);
            if !are_last_opponents(higher, lower)
                || is_everyone
                || waited(higher).max(waited(lower)) >= LONGEST_WAIT
            {
                pairs.push(sides::in_order(
                    arena,
                    arena.pairings.len() + pairs.len(),
                    higher,
                    lower,
                ));
            }
        }
    }
    pairs
}

/// The last group takes in any remainder, so that no two are left with only each other.
fn groups(free: &[usize]) -> impl Iterator<Item = &[usize]> {
    let (whole, last) = free.split_at((free.len() / GROUP).saturating_sub(1) * GROUP);
    whole.chunks(GROUP).chain([last])
}
