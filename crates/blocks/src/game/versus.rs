//! Sending garbage, and taking it.

use plummet_replay::Time;

use super::Game;
use crate::{Batch, Chains, Clear, Ending, Event, Field, MatchRules, Meter, Tile};

/// Added to the delay, so that Standard's 333 ms are exactly twenty frames.
const THIRD_OF_A_MILLISECOND: Time = Time::from_micros(333);

impl Game {
    /// The most rows that rise after one lock, under Standard rules.
    pub const RISE_LIMIT: u8 = 8;

    /// In a mode with opponents, the state of its garbage.
    pub fn meter(&self) -> Option<Meter> {
        self.rules.versus.then(|| self.garbage.meter(self.now))
    }

    /// Standard, outside a match.
    pub fn match_rules(&self) -> MatchRules {
        self.rules.chosen
    }

    /// The level of gravity that the match's rules give now.
    pub fn match_gravity(&self) -> u32 {
        self.rules.chosen.gravity_after(self.now - self.start_time())
    }

    pub(super) fn receive(&mut self, rows: u8) {
        if !self.rules.versus || rows == 0 {
            return;
        }
        let MatchRules { garbage_delay_ms, messiness_percent, .. } = self.rules.chosen;
        let delay = Time::from_millis(garbage_delay_ms.into()) + THIRD_OF_A_MILLISECOND;
        let hole = self.holes.below(Field::WIDTH as usize) as i8;
        let mut batch = Batch { rows: 1, ready_at: self.now + delay, hole };
        for _ in 1..rows {
            if messiness_percent > 0 && self.holes.below(100) < messiness_percent.into() {
                self.garbage.receive(batch);
                let step = 1 + self.holes.below(Field::WIDTH as usize - 1) as i8;
                batch = Batch { rows: 0, hole: (batch.hole + step) % Field::WIDTH, ..batch };
            }
            batch.rows += 1;
        }
        self.garbage.receive(batch);
        self.events.push(Event::Threatened { rows });
    }

    /// Call it while the full rows are still in the stack.
    pub(super) fn attack(&mut self, clear: Clear, before: Chains) {
        if !self.rules.versus || clear.rows == 0 {
            return;
        }
        let stack = &self.position.stack;
        let is_garbage = |y: u8| stack.rows()[usize::from(y)].contains(&Tile::Grey);
        let clears_garbage = stack.full_rows().into_iter().any(is_garbage);
        let percent = self.rules.chosen.percent_after(self.now - self.start_time());
        for rows in self.rules.chosen.attack.attacks(clear, before, clears_garbage) {
            let attack = self.garbage.multiplied(rows, percent);
            if attack > 0 {
                let sent = self.garbage.counter(attack);
                self.events.push(Event::Attacked { sent, cancelled: attack - sent });
            }
        }
    }

    pub(super) fn raise_garbage(&mut self) {
        let mut rows = 0;
        for batch in self.garbage.take_ready(self.now, self.rules.chosen.garbage_cap as u8) {
            if !self.position.stack.raise(batch.rows, batch.hole) {
                return self.end(Ending::TopOut);
            }
            rows += batch.rows;
        }
        if rows > 0 {
            self.events.push(Event::Raised { rows });
        }
    }
}
