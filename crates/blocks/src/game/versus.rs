//! Sending garbage, and taking it.

use plummet_replay::Time;

use super::Game;
use crate::{Batch, Clear, Ending, Event, Field, Meter};

/// Twenty frames.
const GARBAGE_DELAY: Time = Time::from_micros(333_333);

impl Game {
    /// The most rows that rise after one lock.
    pub const RISE_LIMIT: u8 = 8;

    /// In a mode with opponents, the state of its garbage.
    pub fn meter(&self) -> Option<Meter> {
        self.rules.versus.then(|| self.garbage.meter(self.now))
    }

    pub(super) fn receive(&mut self, rows: u8) {
        if self.rules.versus && rows > 0 {
            let hole = self.holes.below(Field::WIDTH as usize) as i8;
            self.garbage.receive(Batch { rows, ready_at: self.now + GARBAGE_DELAY, hole });
            self.events.push(Event::Threatened { rows });
        }
    }

    pub(super) fn attack(&mut self, clear: Clear) {
        let attack = clear.attack();
        if self.rules.versus && attack > 0 {
            let sent = self.garbage.counter(attack);
            self.events.push(Event::Attacked { sent, cancelled: attack - sent });
        }
    }

    pub(super) fn raise_garbage(&mut self) {
        let mut rows = 0;
        for batch in self.garbage.take_ready(self.now, Game::RISE_LIMIT) {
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
