//! Sending grey sand, and taking it. The `versus` crate's `balance` tests show how the numbers play.

use plummet_blocks::{Batch, Meter};
use plummet_replay::Time;

use super::Game;
use crate::{Colour, Event, Field, Grain};

/// Time enough to land a piece and see it clear.
const WARNING: Time = Time::from_millis(3_000);
/// A cleared row earns its combo, up to the limit. So much of that sends one row.
const MOST_CHARGE_A_ROW: u32 = 3;
const CHARGE_A_ROW_SENT: u32 = 5;
/// The most rows that pour after one piece.
const POUR_LIMIT: u8 = 8;
const STREAM_WIDTH: usize = 16;

impl Game {
    /// In a mode with opponents, the state of its grey sand, in rows.
    pub fn meter(&self) -> Option<Meter> {
        self.rules.versus.then(|| self.garbage.meter(self.now))
    }

    /// The sand is aimed where the pile is deepest now.
    pub(super) fn receive(&mut self, rows: u8) {
        if self.rules.versus && rows > 0 {
            let hole = self.peak() as i8;
            self.garbage.receive(Batch { rows, ready_at: self.now + WARNING, hole });
            self.events.push(Event::Threatened { rows });
        }
    }

    pub(super) fn attack(&mut self, rows: u32, combo: u32) {
        if !self.rules.versus {
            return;
        }
        self.charge += rows * combo.min(MOST_CHARGE_A_ROW);
        let attack = (self.charge / CHARGE_A_ROW_SENT) as u8;
        self.charge %= CHARGE_A_ROW_SENT;
        if attack > 0 {
            let sent = self.garbage.counter(attack);
            self.events.push(Event::Attacked { sent, cancelled: attack - sent });
        }
    }

    /// Lets go, above the line, of all that is ready, as one loose stream at the oldest batch's mark.
    pub(super) fn pour_grey(&mut self) {
        let batches = self.garbage.take_ready(self.now, POUR_LIMIT);
        let Some(&Batch { hole, .. }) = batches.first() else { return };
        let rows: u8 = batches.iter().map(|batch| batch.rows).sum();
        let left = hole as usize - STREAM_WIDTH / 2;
        let bottom = self.field.height().max(self.line() as usize);
        let mut grains = usize::from(rows) * Field::WIDTH;
        for cell in 0.. {
            if self.sand_rng.below(3) > 0 {
                let grain = Grain { colour: self.sand_rng.pick(&Colour::ALL), shade: Grain::GREY };
                self.field.put(left + cell % STREAM_WIDTH, bottom + cell / STREAM_WIDTH, grain);
                grains -= 1;
            }
            if grains == 0 {
                break;
            }
        }
        self.events.push(Event::Poured { rows });
    }

    /// The middle of the stream-wide part of the pile that holds most sand.
    fn peak(&self) -> usize {
        let depths = self.field.depths();
        let weights = depths.windows(STREAM_WIDTH).map(|part| part.iter().sum::<i16>());
        weights.enumerate().max_by_key(|&(_, weight)| weight).map_or(0, |(left, _)| left)
            + STREAM_WIDTH / 2
    }
}
