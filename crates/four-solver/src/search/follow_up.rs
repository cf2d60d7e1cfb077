//! Bounds without search, from one strategy: always play on top of the opponent's last token.
//!
//! A defender who does so claims every other cell of each column. Columns whose playable cell is
//! one that the defender should get are paired off: when the attacker takes one such cell, the
//! defender takes another. If the attacker has no line outside the claimed cells, the attacker
//! cannot win; if the defender has one among them too, the defender wins.

use super::moves::{LANES, Moves};
use crate::Position;
use crate::bits::{self, BOARD, Cells, EVEN_ROWS, ODD_ROWS, above, line_starts};

/// A bound below `target`, if following up holds the side to move to one.
#[inline(always)]
pub fn bound(position: &Position, target: i32) -> Option<i32> {
    let loss = target.min(0) - 1;
    if !position.is_first_to_move() {
        return (target >= -1 && loses_to_odd_threat(position, target)).then_some(loss);
    }
    match claim_even_rows(position, target) {
        (0, 1..) if target >= -2 => Some(loss),
        (0, _) if target > 0 => Some(0),
        _ => None,
    }
}

/// A bound at or above `target`, if the side to move earns one by moving and then following up.
#[inline(always)]
pub fn bound_by_move(position: &Position, moves: &Moves, target: i32) -> Option<i32> {
    let win = target.max(1);
    if position.is_first_to_move() {
        // As an iterator's `any`, this is not inlined, and so goes without the wider instructions.
        for lane in 0..7 {
            if target <= 2
                && moves.threats[lane] & ODD_ROWS != 0
                && moves.cells[lane] != 0
                && loses_to_odd_threat(&moves.child(position, lane), 1 - target)
            {
                return Some(win);
            }
        }
        return None;
    }
    if target > 3 {
        return None;
    }
    let (mut holding, mut winning) = (0, 0);
    for lane in 0..LANES {
        let (attacks, defences) = claim_even_rows(&moves.child(position, lane), 1 - target);
        let holds = if attacks == 0 { moves.cells[lane] } else { 0 };
        holding |= holds;
        winning |= if defences == 0 { 0 } else { holds };
    }
    (winning != 0).then_some(win).or((holding != 0 && target <= 0).then_some(0))
}

/// With the first player to move, the second can claim the even rows. Returns the starts of the
/// lines that the first could still make, and of those that the second would, soon enough to keep
/// the first below `target`.
#[inline(always)]
fn claim_even_rows(position: &Position, target: i32) -> (Cells, Cells) {
    let claimed = EVEN_ROWS & !position.filled() & !bits::playable(position.filled());
    let defender = position.theirs | claimed;
    let attacker = unclaimed(position, claimed);
    let in_time = position.theirs | claimed & rows_in_time(target);

    let (mut attacks, mut defences) = (line_starts(attacker, bits::UP), 0);
    for step in bits::SIDEWAYS {
        // Of two parallel lines in the same columns, the lower is finished first.
        attacks |= line_starts(attacker, step) & !above(line_starts(defender, step));
        defences |= line_starts(in_time, step);
    }
    (attacks, defences)
}

/// With the second player to move, one column is left unpaired, and there the first claims the odd
/// rows. That must end in a win before the column fills, so it needs a threat on one of them.
#[inline(always)]
fn loses_to_odd_threat(position: &Position, target: i32) -> bool {
    let waiting = !position.filled() & !bits::playable(position.filled());
    let threats = position.their_threats & ODD_ROWS & waiting & rows_in_time(target);
    let mut lowest = threats & !above(threats);
    while lowest != 0 {
        let column = bits::column(lowest.trailing_zeros() as usize / 8);
        lowest &= !column;
        if bits::in_lines(unclaimed(position, waiting & (EVEN_ROWS ^ column))) == 0 {
            return true;
        }
    }
    false
}

/// The cells that the attacker has or could get.
#[inline(always)]
fn unclaimed(position: &Position, claimed: Cells) -> Cells {
    BOARD & !position.theirs & !claimed & !above(position.their_threats & claimed)
}

/// The attacker can put a loss off until only the cells above it are empty, so each point by which
/// the defender must win rules out two more rows.
#[inline(always)]
fn rows_in_time(target: i32) -> Cells {
    bits::lowest_rows((6 + 2 * target.clamp(-3, 0)) as u32)
}
