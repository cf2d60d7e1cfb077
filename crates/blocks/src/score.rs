use serde::Serialize;

use crate::Spin;

/// What one locked piece earned. A spin can score with no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct Clear {
    pub rows: u8,
    pub spin: Spin,
    /// It took four rows, or some rows with a spin.
    pub difficult: bool,
    /// How many clearing pieces came directly before this one.
    pub combo: u32,
    /// How many difficult clears came directly before this one, if it is difficult too.
    pub back_to_back: u32,
    pub perfect: bool,
    pub points: u64,
}

impl Clear {
    /// The rows that it sends in versus, before any cancelling.
    #[inline]
    pub fn attack(self) -> u8 {
        const COMBO_BONUS: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        let base = match (self.rows, self.spin) {
            (0, _) => return 0,
            (rows, Spin::Full) => 2 * rows,
            (4, _) => 4,
            (rows, _) => rows - 1,
        };
        let combo = COMBO_BONUS[(self.combo as usize).min(COMBO_BONUS.len() - 1)];
        base + combo + u8::from(self.back_to_back > 0) + 10 * u8::from(self.perfect)
    }
}

/// The runs of clears that raise the next one's score and attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chains {
    /// How many pieces in a row have cleared something.
    pub clears: u32,
    /// How many clears in a row have been difficult.
    pub difficult_clears: u32,
}

impl Chains {
    #[inline]
    pub fn score(&mut self, rows: u8, spin: Spin, perfect: bool, level: u32) -> Clear {
        let (mut combo, mut back_to_back) = (0, 0);
        let difficult = rows == 4 || (rows > 0 && spin != Spin::None);
        if rows == 0 {
            self.clears = 0;
        } else {
            combo = self.clears;
            self.clears += 1;
            if difficult {
                back_to_back = self.difficult_clears;
                self.difficult_clears += 1;
            } else {
                self.difficult_clears = 0;
            }
        }
        let base = base_points(rows, spin) * if back_to_back > 0 { 3 } else { 2 } / 2;
        let bonus = if perfect { perfect_bonus(rows, back_to_back > 0) } else { 0 };
        let points = u64::from(level) * (base + 50 * u64::from(combo) + bonus);
        Clear { rows, spin, difficult, combo, back_to_back, perfect, points }
    }
}

fn base_points(rows: u8, spin: Spin) -> u64 {
    match (rows, spin) {
        (0, Spin::None) => 0,
        (1, Spin::None) => 100,
        (2, Spin::None) => 300,
        (3, Spin::None) => 500,
        (_, Spin::None) => 800,
        (0, Spin::Mini) => 100,
        (1, Spin::Mini) => 200,
        (_, Spin::Mini) => 400,
        (rows, Spin::Full) => 400 * (u64::from(rows) + 1),
    }
}

fn perfect_bonus(rows: u8, back_to_back: bool) -> u64 {
    match rows {
        1 => 800,
        2 => 1200,
        3 => 1800,
        _ if back_to_back => 3200,
        _ => 2000,
    }
}

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Pieces placed with more presses than they needed.
    pub faults: u32,
    pub quads: u32,
    pub spins: u32,
    pub best_combo: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, clear: Clear) {
        self.score += clear.points;
        self.lines += u32::from(clear.rows);
        self.pieces += 1;
        self.quads += u32::from(clear.rows == 4);
        self.spins += u32::from(clear.spin != Spin::None);
        self.best_combo = self.best_combo.max(clear.combo);
    }
}
