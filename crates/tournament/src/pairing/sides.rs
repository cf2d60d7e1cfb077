//! Who moves first.

use crate::state::Tournament;

/// How strongly an entrant is due to move first: positive if they are, and negative if they are due
/// to move second.
pub fn claim(tournament: &Tournament, entrant: usize) -> i64 {
    let pairings = tournament.entrants[entrant].pairings.iter().map(|&it| &tournament.pairings[it]);
    let mut sides = pairings
        .filter(|it| !it.games.is_empty())
        .map(|it| if it.first == entrant { -1 } else { 1 });
    // The balance counts most, and then the latest game.
    2 * sides.clone().sum::<i64>() + sides.next_back().unwrap_or(0)
}

/// Puts first whoever has the stronger claim. Between equals it changes from one board to the next.
pub fn in_order(
    tournament: &Tournament,
    board: usize,
    higher: usize,
    lower: usize,
) -> (usize, Option<usize>) {
    let lead = claim(tournament, higher) - claim(tournament, lower);
    if lead > 0 || (lead == 0 && board.is_multiple_of(2)) {
        (higher, Some(lower))
    } else {
        (lower, Some(higher))
    }
}
