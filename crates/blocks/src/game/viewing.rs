//! Builds the [`View`] that a screen draws.

use super::{Game, State};
use crate::rules::{Goal, Locking};
use crate::{Ending, Measure, Phase, Shape, View, finesse};

/// The stack is in danger when it is this close to the top.
const DANGER_ROWS: i8 = 4;

impl Game {
    pub fn view(&self) -> View {
        let position = &self.position;
        View {
            phase: self.phase(),
            visible_rows: self.rules.visible_rows,
            rows: (0..position.stack.rows().len()).map(|y| position.stack.row_text(y)).collect(),
            hold: position.hold.map(Shape::from),
            can_hold: self.can_hold(),
            has_hold: self.rules.hold,
            next: self.previews().map(Shape::from).collect(),
            tally: position.tally,
            level: self.level(),
            elapsed_ms: self.elapsed_ms(),
            time_left_ms: self
                .deadline()
                .map(|end| (end - self.now.max(self.start_time())).millis()),
            rows_left: self.rows_left(),
            danger: position.stack.field().height() >= self.rules.visible_rows - DANGER_ROWS,
            result: self.measure(),
            meter: self.meter(),
            stored_attack: Some(self.rules.chosen.attack.stored(position.chains))
                .filter(|&rows| rows > 0),
        }
    }

    /// Time played, which leaves out the countdown and stops at the end.
    pub fn elapsed_ms(&self) -> u32 {
        (self.now - self.start_time()).millis()
    }

    fn phase(&self) -> Phase {
        let field = self.position.stack.field();
        match self.state {
            State::Countdown { .. } => Phase::Countdown,
            State::Falling(falling) => {
                let landing = falling.pose.dropped(field);
                let locking = falling.grounded && self.rules.locking == Locking::AfterDelay;
                let hinted = self.rules.undo;
                Phase::Falling {
                    piece: falling.pose.piece,
                    cells: falling.pose.cells(),
                    ghost: self.rules.ghost.then(|| landing.cells()),
                    lock_percent: locking.then(|| falling.lock_delay.percent_spent()),
                    hint: hinted.then(|| finesse::route(falling.start, landing, field)).flatten(),
                }
            }
            State::Clearing { until } => {
                let left = (until - self.now).micros() * 100 / self.rules.clear_delay.micros();
                Phase::Clearing { rows: self.position.stack.full_rows(), percent: 100 - left as u8 }
            }
            State::Over(ending) => Phase::Over { ending },
        }
    }

    pub(crate) fn measure(&self) -> Option<Measure> {
        match self.rules.goal {
            Goal::Survive | Goal::TimeLimit(_) => Some(Measure::Points(self.position.tally.score)),
            Goal::Lines(_) | Goal::ClearGarbage => {
                matches!(self.state, State::Over(Ending::Finished))
                    .then(|| Measure::Millis(self.elapsed_ms()))
            }
            Goal::None => None,
        }
    }
}
