//! A Swiss round is the cheapest way to match everyone, where each pair has a cost.

use integer_blossom::min_weight_perfect_matching;

use super::{Pairs, sides};
use crate::state::Tournament;

/// Each cost outweighs the sum of all those below it, in the largest field.
const FORBIDDEN: i128 = 1 << 100;
const BYE_PLACE: i128 = 1 << 80;
const SCORE_GAP: i128 = 1 << 40;
const SIDE_CLASH: i128 = 1 << 20;

/// Returns `None` if some pair would have to meet twice, or someone have a second bye.
pub fn pair(swiss: &Tournament) -> Option<Pairs> {
    let mut field = swiss.standings();
    field.retain(|it| swiss.is_active(it.entrant));
    let (count, size) = (field.len(), field.len().next_multiple_of(2));
    let mut places = vec![None; swiss.entrants.len()];
    field.iter().enumerate().for_each(|(place, it)| places[it.entrant] = Some(place));
    let claims: Vec<_> = field.iter().map(|it| sides::claim(swiss, it.entrant)).collect();

    // Only the part above the diagonal is read. In an odd field, the last column is the bye.
    let mut costs = vec![0_i128; size * size];
    for (high, higher) in field.iter().enumerate() {
        let group = field.iter().filter(|it| it.half_points == higher.half_points).count();
        for (low, lower) in field.iter().enumerate().skip(high + 1) {
            // A gap matters more near the top, so that the leaders meet.
            let gap = i128::from(higher.half_points - lower.half_points).pow(2)
                * i128::from(higher.half_points + 1);
            let clash = if claims[high].signum() == claims[low].signum() {
                claims[high].abs().min(claims[low].abs())
            } else {
                0
            };
            // The top half of those who are level meets the bottom half, in order.
            let distance = (low - high).abs_diff(if gap == 0 { group / 2 } else { 1 });
            costs[high * size + low] =
                gap * SCORE_GAP + i128::from(clash.pow(2)) * SIDE_CLASH + distance as i128;
        }
        if size > count {
            costs[high * size + count] = (count - high) as i128 * BYE_PLACE;
        }
        for pairing in swiss.entrants[higher.entrant].pairings.iter().map(|&it| &swiss.pairings[it])
        {
            let column = match pairing.opponent_of(higher.entrant) {
                Some(opponent) => places[opponent],
                None => Some(count).filter(|_| size > count),
            };
            column.inspect(|column| costs[high * size + column] = FORBIDDEN);
        }
    }

    let mates = min_weight_perfect_matching(&costs, size);
    let mut pairs = Pairs::new();
    for (board, (high, low)) in
        mates.into_iter().enumerate().filter(|(high, low)| high < low).enumerate()
    {
        let higher = field[high].entrant;
        pairs.push(match field.get(low) {
            _ if costs[high * size + low] == FORBIDDEN => return None,
            Some(lower) => sides::in_order(swiss, board, higher, lower.entrant),
            None => (higher, None),
        });
    }
    pairs.sort_by_key(|(_, second)| second.is_none());
    Some(pairs)
}
