//! Which move to search first. A poor guess costs time, and never changes a score.

use super::moves::{LANES, Lanes, Moves};
use crate::Position;
use crate::bits::{self, ACROSS, BOARD, Cells, FALLING, RISING, line_starts};

const FEATURES: usize = 20;

/// What each feature of a move is worth: to the first player and then the second when they must
/// win, and to the same two when they must hold. Fitted by simultaneous perturbation (SPSA) to
/// the nodes needed to solve random openings.
#[rustfmt::skip]
const WEIGHTS: [[i32; 4]; FEATURES] = [
    [  71,   89,  121,   79], // New threats on the mover's own rows
    [ 146,   76,   26,   37], // New threats on the other rows
    [ 347,  294,  346,  309], // New threats that must be blocked at once
    [ 141,  123,  119,  135], // New threats one cell short of that
    [ -70, -108,  -31,   13], // An old threat, given away
    [  48,   45,   74,   36], // One threat on top of another
    [  52,   25,   38,   17], // The cell two above is the mover's threat
    [   6,    8,   10,    5], // Through the cell: the mover's open lines
    [  12,   13,   20,    7], //   begun ones
    [  12,    9,    3,    3], //   natural ones
    [  10,    7,   -1,    3], //   the opponent's open lines
    [   5,    3,   23,   19], //   begun ones
    [  -7,    6,    3,   20], //   natural ones
    [  -7,  -10,    2,    3], // Through the cell above: the mover's open lines
    [   4,  -16,    3,    3], //   natural ones
    [   1,    6,    3,    7], //   the opponent's open lines
    [  -7,    6,    5,   12], //   natural ones
    [  31,   17,   17,   28], // An even row
    [   4,    5,   10,    7], // Height
    [   9,   15,   14,   16], // Nearness to the middle
];

/// The lines that are not upright, a bit for each: level ones in the low half, by their first
/// cells, and slanting ones in the high half.
type Lines = u64;

#[inline(always)]
fn lines_within(cells: Cells) -> Lines {
    line_starts(cells, ACROSS) | (line_starts(cells, FALLING) | line_starts(cells, RISING)) << 32
}

/// By a cell's bit number.
static LINES_THROUGH: [Lines; 64] = {
    const fn starts_through(cell: Cells, step: u32) -> Cells {
        let near = cell | cell >> step | cell >> (2 * step) | cell >> (3 * step);
        near & line_starts(BOARD, step)
    }
    let mut lines = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        let cell = 1 << bit & BOARD;
        let slanting = starts_through(cell, FALLING) | starts_through(cell, RISING);
        lines[bit] = starts_through(cell, ACROSS) | slanting << 32;
        bit += 1;
    }
    lines
};

/// The lines that one side could still make.
struct PossibleLines {
    open: Lines,
    /// With a token in them already.
    begun: Lines,
    /// Needing only playable cells, and cells on the rows that the side gets if the board fills.
    natural: Lines,
}

impl PossibleLines {
    #[inline(always)]
    fn of(tokens: Cells, filled: Cells, own_rows: Cells) -> PossibleLines {
        let empty = BOARD ^ filled;
        let open = lines_within(tokens | empty);
        let natural = lines_within(tokens | empty & own_rows | bits::playable(filled));
        PossibleLines { open, begun: open & !lines_within(empty), natural }
    }
}

/// A number for each move that is greater the sooner it should be tried, and ends in its lane.
/// A lane with no move has 0.
#[inline(always)]
pub(super) fn ranks(position: &Position, moves: &Moves, target: i32) -> Lanes<i32> {
    let role = usize::from(!position.is_first_to_move()) + 2 * usize::from(target <= 0);
    let filled = position.filled();
    let my_rows = if position.is_first_to_move() { bits::ODD_ROWS } else { bits::EVEN_ROWS };
    let mine = PossibleLines::of(position.mine, filled, my_rows);
    let theirs = PossibleLines::of(position.theirs, filled, !my_rows);

    let mut ranks = [0; LANES];
    for lane in (0..7).filter(|&lane| moves.cells[lane] != 0) {
        let (cell, threats) = (moves.cells[lane], moves.threats[lane]);
        let bit = cell.trailing_zeros() as usize;
        let (here, over) = (LINES_THROUGH[bit % 64], LINES_THROUGH[(bit + 1) % 64]);
        let playable = bits::playable(filled | cell);
        // A threat just above one of the opponent's seldom comes to anything.
        let new = threats & !position.my_threats & !(position.their_threats << 1);
        let features: [u32; FEATURES] = [
            (new & !playable & my_rows).count_ones(),
            (new & !playable & !my_rows).count_ones(),
            (new & playable).count_ones(),
            (new & playable << 1).count_ones(),
            (position.my_threats & playable).count_ones(),
            u32::from(threats & threats << 1 != 0),
            u32::from(cell << 2 & position.my_threats != 0),
            (mine.open & here).count_ones(),
            (mine.begun & here).count_ones(),
            (mine.natural & here).count_ones(),
            (theirs.open & here).count_ones(),
            (theirs.begun & here).count_ones(),
            (theirs.natural & here).count_ones(),
            (mine.open & over).count_ones(),
            (mine.natural & over).count_ones(),
            (theirs.open & over).count_ones(),
            (theirs.natural & over).count_ones(),
            bit as u32 % 2,
            bit as u32 % 8,
            3 - lane.abs_diff(3) as u32,
        ];
        let worth = (0..FEATURES).map(|at| features[at] as i32 * WEIGHTS[at][role]).sum::<i32>();
        ranks[lane] = (worth + (1 << 20)) * LANES as i32 + lane as i32;
    }
    ranks
}

/// Picking moves one by one beats sorting them, since the first is usually enough.
#[inline(always)]
pub(super) fn take_best(ranks: &mut Lanes<i32>) -> Option<usize> {
    let best = ranks.iter().copied().fold(0, i32::max);
    *ranks = ranks.map(|rank| if rank == best { 0 } else { rank });
    (best != 0).then_some(best as usize % LANES)
}

/// A cheap heuristic value of a cell: the open lines through it, with begun ones counted twice.
pub fn cell_value(position: &Position, cell: Cells) -> u32 {
    let through = LINES_THROUGH[cell.trailing_zeros() as usize % 64];
    let count = |tokens: Cells| {
        let PossibleLines { open, begun, .. } = PossibleLines::of(tokens, position.filled(), BOARD);
        (open & through).count_ones() + (begun & through).count_ones()
    };
    count(position.mine) + count(position.theirs)
}
