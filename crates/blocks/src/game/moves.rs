//! How a piece appears and moves.

use super::{Falling, Game, State};
use crate::gravity::FallProgress;
use crate::lock_delay::LockDelay;
use crate::rules::Ceiling;
use crate::{Direction, Ending, Event, Piece, Pose, Spin, SpinRule, Turn};

const UNDO_LIMIT: usize = 500;

impl Game {
    /// Brings in the next piece of the queue.
    pub(super) fn deal(&mut self) {
        if self.rules.undo {
            if self.history.len() > UNDO_LIMIT {
                self.history.pop_front();
            }
            self.history.push_back(self.position.clone());
        }
        let piece = self.position.dealer.deal();
        self.spawn(piece, false);
        self.take_initial_actions();
    }

    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.falling().is_some_and(|falling| falling.from_hold)
    }

    pub(super) fn hold(&mut self) {
        let Some(pose) = self.pose().filter(|_| self.can_hold()) else { return };
        let piece =
            self.position.hold.replace(pose.piece).unwrap_or_else(|| self.position.dealer.deal());
        self.events.push(Event::Held);
        self.spawn(piece, true);
    }

    pub(super) fn spawn(&mut self, piece: Piece, from_hold: bool) {
        let field = self.position.stack.field();
        let mut pose = Pose::spawn(self.rules.rotation, piece, self.rules.visible_rows);
        if !pose.fits(field) {
            return self.end(Ending::BlockOut);
        }
        // Nothing is drawn above a closed ceiling, so there the whole piece steps into view.
        let steps = match self.rules.ceiling {
            Ceiling::Open => 1,
            Ceiling::Closed => pose.top() - pose.bottom() + 1,
        };
        for _ in 0..steps {
            pose = pose.lowered(field).unwrap_or(pose);
        }
        self.keys.cut(self.now);
        self.set_falling(Falling {
            pose,
            start: pose,
            grounded: false,
            progress: FallProgress::default(),
            lock_delay: LockDelay::new(pose.bottom()),
            spin: Spin::None,
            presses: 0,
            last_gesture: None,
            from_hold,
        });
    }

    pub(super) fn shift(&mut self, direction: Direction) {
        let Some(mut falling) = self.falling() else { return };
        let Some(pose) = falling.pose.shifted(direction, self.position.stack.field()) else {
            return;
        };
        falling.lock_delay.moved();
        self.events.push(Event::Shifted);
        self.set_falling(Falling { pose, spin: Spin::None, ..falling });
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let Some(mut falling) = self.falling() else { return };
        let field = self.position.stack.field();
        let Some((pose, test)) = falling.pose.turned(turn, field) else { return };
        let rule = if self.rules.bonuses { self.rules.chosen.spins } else { SpinRule::None };
        let spin = rule.judge(pose, turn, test, field);
        falling.lock_delay.moved();
        self.keys.cut(self.now);
        self.events.push(Event::Turned { spin });
        self.set_falling(Falling { pose, spin, ..falling });
    }

    pub(super) fn lower(&mut self, soft_drop: bool) {
        let Some(falling) = self.falling() else { return };
        let Some(pose) = falling.pose.lowered(self.position.stack.field()) else { return };
        if soft_drop {
            self.position.tally.score += 1;
            self.events.push(Event::SoftDropped);
        }
        self.set_falling(Falling { pose, spin: Spin::None, ..falling });
    }

    pub(super) fn hard_drop(&mut self) {
        let Some(falling) = self.falling() else { return };
        let pose = falling.pose.dropped(self.position.stack.field());
        let rows = (falling.pose.bottom() - pose.bottom()) as u8;
        if rows > 0 {
            self.set_falling(Falling { pose, spin: Spin::None, ..falling });
        }
        self.position.tally.score += 2 * u64::from(rows);
        self.events.push(Event::HardDropped { piece: pose.piece, cells: pose.cells(), rows });
        self.lock();
    }

    fn set_falling(&mut self, mut falling: Falling) {
        falling.grounded = falling.pose.lowered(self.position.stack.field()).is_none();
        falling.lock_delay.arrived(falling.pose.bottom(), falling.grounded);
        if self.is_resting(falling) {
            falling.progress = FallProgress::default();
        }
        self.state = State::Falling(falling);
    }
}
