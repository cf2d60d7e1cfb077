use plummet_replay::Time;

const DELAY: Time = Time::from_millis(500);
const MOVE_LIMIT: u8 = 15;

/// How long a piece may still rest on the stack before it locks.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct LockDelay {
    rested: Time,
    moves: u8,
    lowest_row: i8,
    /// Whether the piece has been on the ground since it reached `lowest_row`.
    touched: bool,
}

impl LockDelay {
    pub fn new(row: i8) -> LockDelay {
        LockDelay { rested: Time::ZERO, moves: 0, lowest_row: row, touched: false }
    }

    /// Notes a shift or turn that succeeded.
    pub fn moved(&mut self) {
        self.rested = Time::ZERO;
        self.moves = self.moves.saturating_add(u8::from(self.touched));
    }

    /// Notes where the piece is after any move.
    pub fn arrived(&mut self, row: i8, grounded: bool) {
        if row < self.lowest_row {
            *self = LockDelay::new(row);
        }
        self.touched |= grounded;
    }

    /// Notes time spent on the ground.
    pub fn rest(&mut self, span: Time) {
        self.rested += span;
    }

    /// The time until a piece that stays on the ground locks.
    pub fn remaining(&self) -> Time {
        if self.moves >= MOVE_LIMIT { Time::ZERO } else { DELAY - self.rested }
    }

    pub fn percent_spent(&self) -> u8 {
        (self.rested.micros() * 100 / DELAY.micros()) as u8
    }
}
