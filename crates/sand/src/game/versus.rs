//! Sending grey sand, and taking it. The `versus` crate's `balance` tests show how the numbers play.

use plummet_blocks::{Batch, MatchRules, Meter};
use plummet_replay::Time;

use super::Game;
use crate::{Colour, Event, Field, Grain};

/// Each cleared row adds its combo multiplier to the charge, up to this limit.
const MAX_CHARGE_PER_ROW: u32 = 3;
/// The charge that sends one row.
const CHARGE_PER_ATTACK: u32 = 5;
const STREAM_WIDTH: usize = 16;

impl Game {
    /// In a mode with opponents, the state of its grey sand, in rows.
    pub fn meter(&self) -> Option<Meter> {
        self.rules.versus.then(|| self.garbage.meter(self.now))
    }

    /// Standard, outside a match.
    pub fn match_rules(&self) -> MatchRules {
        self.rules.chosen
    }

    /// The sand is aimed where the pile is deepest now.
    pub(super) fn receive(&mut self, rows: u8) {
        if self.rules.versus && rows > 0 {
            let hole = self.peak() as i8;
            let delay = Time::from_millis(self.rules.chosen.garbage_delay_ms.into());
            self.garbage.receive(Batch { rows, ready_at: self.now + delay, hole });
            self.events.push(Event::Threatened { rows });
        }
    }

    pub(super) fn attack(&mut self, rows: u32, combo: u32) {
        if !self.rules.versus {
            return;
        }
        self.charge += rows * combo.min(MAX_CHARGE_PER_ROW);
        let percent = self.rules.chosen.percent_after(self.rules.played(self.now));
        let attack = self.garbage.multiplied(self.charge / CHARGE_PER_ATTACK, percent);
        self.charge %= CHARGE_PER_ATTACK;
        if attack > 0 {
            let sent = self.garbage.counter(attack);
            self.events.push(Event::Attacked { sent, cancelled: attack - sent });
        }
    }

    /// Drops all the garbage that is ready from above the line, as one loose stream at the oldest
    /// batch's column. Where sand clears by colour, it is all of one colour instead of grey.
    pub(super) fn pour_grey(&mut self) {
        let batches = self.garbage.take_ready(self.now, self.rules.chosen.garbage_cap as u8);
        let Some(&Batch { hole, .. }) = batches.first() else { return };
        let rows: u8 = batches.iter().map(|batch| batch.rows).sum();
        let left = hole as usize - STREAM_WIDTH / 2;
        let bottom = self.field.height().max(self.line() as usize);
        let mut grains = usize::from(rows) * Field::WIDTH;
        let colour =
            self.clears_by_colour().then(|| self.sand_rng.pick(self.rules.colours.colours()));
        for cell in 0.. {
            if self.sand_rng.below(3) > 0 {
                let grain = match colour {
                    Some(colour) => Grain { colour, shade: self.sand_rng.below(4) as u8 },
                    None => Grain { colour: self.sand_rng.pick(&Colour::ALL), shade: Grain::GREY },
                };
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
