//! The fixed tick, 125 times a second: sand flows, the piece falls, and rows clear.

use plummet_replay::Time;

use super::{Game, State};
use crate::rules::{Clearing, Pace};
use crate::{Coins, Ending, Event, Field, Key, Solid};

const TICK_MS: u32 = 8;
const ENTRY_DELAY: Time = Time::from_millis(200);
/// Steps in each tick while sand at the line keeps the next piece waiting.
const CATCH_UP_STEPS: u32 = 4;
/// Added to the speed of the fall, in grains a second.
const SOFT_DROP_SPEED: u32 = 140;

impl Game {
    pub(super) fn tick(&mut self) {
        self.next_tick += Time::from_millis(TICK_MS);
        if self.rules.time_limit.is_some_and(|limit| self.now >= limit) {
            return self.end(Ending::TimeUp);
        }
        if self.now.millis().is_multiple_of(1000) {
            self.on_second();
        }
        let is_held_up = self.field.height() as u32 >= self.line();
        for _ in 0..if is_held_up { CATCH_UP_STEPS } else { 1 } {
            if !self.resting && self.ending().is_none() {
                self.move_sand();
            }
        }
        match self.state {
            State::Falling { solid, progress } => self.fall(solid, progress),
            State::Waiting { until } if self.now >= until => self.deal_or_end(),
            State::Waiting { .. } | State::Over(_) => {}
        }
        self.follow_aim();
    }

    fn on_second(&mut self) {
        let countdown = self.rules.countdown;
        if let Some(number) =
            countdown.checked_sub(self.now.millis() / 1000).filter(|_| countdown > 0)
        {
            self.events.push(Event::Counted { number });
        } else if self.rules.pace == Pace::Seconds {
            self.raise_difficulty();
        }
    }

    fn move_sand(&mut self) {
        let damp = self.rules.damp(self.steps) as usize;
        let moved = self.field.flow(damp, Coins(self.sand_rng.next_u64()));
        let spans = match self.rules.clearing {
            Clearing::FullRows => self.field.clear_rows(),
            Clearing::ColourBridges if self.bridge_detector.may_have_bridge(&self.field) => {
                self.field.clear_bridges()
            }
            Clearing::ColourBridges => Vec::new(),
        };
        self.resting = !moved && spans.is_empty();
        self.revision = self.revision.wrapping_add(u32::from(!self.resting));
        if spans.is_empty() {
            return;
        }
        let grains: u32 = spans.iter().map(|span| u32::from(span.length)).sum();
        let combo = self.combo.cleared(self.now, self.tally.pieces);
        let level = if self.rules.scores_by_level { self.rules.level(self.steps) } else { 1 };
        let points = grains * combo * level;
        self.tally.score += u64::from(points);
        self.tally.grains_cleared += grains;
        self.tally.best_combo = self.tally.best_combo.max(combo);
        self.events.push(Event::Cleared { spans, points, combo });
        self.attack(grains / Field::WIDTH as u32, combo);
        self.clears += u32::from(self.clears_by_colour());
        if self.rules.goal == Some(self.clears) {
            self.end(Ending::Finished);
        }
    }

    fn fall(&mut self, solid: Solid, mut progress: u32) {
        let soft_drop = if self.keys.holds(Key::SoftDrop) { SOFT_DROP_SPEED } else { 0 };
        progress += (self.rules.speed(self.steps, self.now) + soft_drop) * TICK_MS;
        let mut solid = solid.lifted_clear(&self.field);
        while let Some(lower) = solid.lowered(&self.field) {
            if progress < 1000 {
                self.state = State::Falling { solid, progress };
                return;
            }
            (solid, progress) = (lower, progress - 1000);
        }
        self.hard_drop_from = self.now + ENTRY_DELAY + self.hard_drop_guard;
        self.crumble(solid, 0);
    }

    pub(super) fn crumble(&mut self, solid: Solid, plunge: i16) {
        solid.crumble(&mut self.field, &mut self.sand_rng);
        self.resting = false;
        self.revision = self.revision.wrapping_add(1);
        self.state = State::Waiting { until: self.now + ENTRY_DELAY };
        self.events.push(Event::Crumbled {
            blocks: solid.blocks(),
            colour: solid.colour(),
            plunge,
        });
        self.tally.pieces += 1;
        if self.rules.pace == Pace::Pieces {
            self.raise_difficulty();
        }
        self.pour_grey();
    }

    fn raise_difficulty(&mut self) {
        let (before, after) = (self.steps, self.steps + 1);
        self.steps = after;
        if self.rules.level(after) > self.rules.level(before) {
            self.events.push(Event::LevelledUp { level: self.rules.level(after) });
        }
        if self.rules.line(after) < self.rules.line(before) {
            self.events.push(Event::LineLowered);
        }
    }

    /// Sand at the line is given time to run off. Only if it comes to rest there is the game lost.
    fn deal_or_end(&mut self) {
        let line = self.line();
        if (self.field.height() as u32) < line {
            let solid = Solid::new(self.dealer.deal(), self.colours.deal(), line as i16);
            self.state = State::Falling { solid, progress: 0 };
            self.keys.cut(self.now);
        } else if self.resting {
            self.end(Ending::Buried);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.state = State::Over(ending);
        self.events.push(Event::Ended { ending });
    }
}
