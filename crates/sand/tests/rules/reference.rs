//! The automaton written plainly, a cell at a time.

use plummet_sand::{Coins, Grain};

pub type Cells = Vec<[Option<Grain>; 80]>;

pub fn step(cells: &mut Cells, damp: usize, coins: Coins) {
    for y in 1..cells.len() {
        let (lower, upper) = cells.split_at_mut(y);
        for (below, cell) in lower[y - 1].iter_mut().zip(&mut upper[0]) {
            if below.is_none() {
                *below = cell.take();
            }
        }
        let is_open =
            |x: usize| x < 80 && y >= damp && (1..=damp).all(|k| cells[y - k][x].is_none());
        let wish = |x: usize| {
            cells[y][x]?;
            match (is_open(x.wrapping_sub(1)), is_open(x + 1)) {
                (true, true) if coins.says_left(x, y) => Some(x - 1),
                (_, true) => Some(x + 1),
                (true, false) => Some(x - 1),
                (false, false) => None,
            }
        };
        let wishes: Vec<_> = (0..80).map(wish).collect();
        for target in 0..80 {
            let wants = |x: &usize| wishes.get(*x) == Some(&Some(target));
            let mut suitors = [target + 1, target.wrapping_sub(1)];
            if !coins.says_left(target, y) {
                suitors.reverse();
            }
            if let Some(x) = suitors.into_iter().find(wants) {
                cells[y - 1][target] = cells[y][x].take();
            }
        }
    }
}
