//! Timers: gravity, locking, key repeat and the countdown. Time jumps from one due timer to the
//! next, so there are no frames.

use plummet_replay::Time;

use super::{Falling, Game, State};
use crate::gravity::{Speed, row_time};
use crate::rules::{Goal, Gravity, Locking};
use crate::{Direction, Ending, Event, Key};

/// Where a blocked fall locks, an instant soft drop would be a hard drop.
const FIXED_SOFT_DROP_FACTOR: u16 = 12;

enum Timer {
    TimeUp,
    Count(u8),
    Collapse,
    SpeedUp,
    Repeat(Direction),
    Fall,
    Lock,
}

impl Game {
    pub(super) fn run_until(&mut self, time: Time) {
        while !self.is_over() {
            let Some((due, timer)) = self.next_timer().filter(|&(due, _)| due <= time) else {
                return self.elapse_to(time);
            };
            self.elapse_to(due);
            self.fire(timer);
        }
    }

    /// When the countdown ends.
    pub(super) fn start_time(&self) -> Time {
        Time::from_millis(u32::from(self.rules.countdown) * self.rules.countdown_step_ms)
    }

    pub(super) fn deadline(&self) -> Option<Time> {
        match self.rules.goal {
            Goal::TimeLimit(limit) => Some(self.start_time() + limit),
            _ => None,
        }
    }

    fn next_timer(&self) -> Option<(Time, Timer)> {
        let falling = self.falling();
        let field = self.position.stack.field();
        let is_open = |direction| falling.and_then(|f| f.pose.shifted(direction, field)).is_some();
        let pause = match self.state {
            State::Countdown { next } => {
                let early = Time::from_millis(u32::from(next) * self.rules.countdown_step_ms);
                Some((self.start_time() - early, Timer::Count(next)))
            }
            State::Clearing { until } => Some((until, Timer::Collapse)),
            State::Falling(_) | State::Over(_) => None,
        };
        // Of timers due together the first listed wins, so shifts come before gravity.
        let timers = [
            self.deadline().map(|due| (due, Timer::TimeUp)),
            pause,
            self.speed_up_at.map(|due| (due, Timer::SpeedUp)),
            self.keys.next_repeat(self.now, is_open).map(|(due, to)| (due, Timer::Repeat(to))),
            falling.and_then(|falling| self.piece_timer(falling)),
        ];
        timers.into_iter().flatten().min_by_key(|&(due, _)| due)
    }

    fn piece_timer(&self, falling: Falling) -> Option<(Time, Timer)> {
        if self.is_resting(falling) {
            (self.rules.locking == Locking::AfterDelay)
                .then(|| (self.now + falling.lock_delay.remaining(), Timer::Lock))
        } else {
            let wait = falling.progress.until_next_row(self.speed())?;
            Some((self.now + wait, if falling.grounded { Timer::Lock } else { Timer::Fall }))
        }
    }

    /// Whether the piece is on the ground with gravity suspended.
    pub(super) fn is_resting(&self, falling: Falling) -> bool {
        falling.grounded && self.rules.locking != Locking::OnBlockedFall
    }

    fn elapse_to(&mut self, time: Time) {
        let span = time - self.now;
        self.now += span;
        let Some(mut falling) = self.falling() else { return };
        if !self.is_resting(falling) {
            falling.progress.elapse(span, self.speed());
        } else if self.rules.locking == Locking::AfterDelay {
            falling.lock_delay.rest(span);
        }
        self.state = State::Falling(falling);
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::TimeUp => self.end(Ending::TimeUp),
            Timer::Count(number) => {
                if self.rules.countdown > 0 {
                    self.events.push(Event::Counted { number });
                }
                match number.checked_sub(1) {
                    Some(next) => self.state = State::Countdown { next },
                    None => self.deal(),
                }
            }
            Timer::Collapse => self.collapse(),
            Timer::SpeedUp => self.speed_up(),
            Timer::Repeat(direction) => {
                self.keys.repeated(self.now);
                self.shift(direction);
            }
            Timer::Fall => {
                let speed = self.speed();
                if let State::Falling(falling) = &mut self.state {
                    falling.progress.spend_row(speed);
                }
                self.lower(self.keys.holds(Key::SoftDrop));
            }
            Timer::Lock => {
                let guard = Time::from_millis(self.handling.hard_drop_guard_ms.into());
                self.hard_drop_from = self.now + guard;
                self.lock();
            }
        }
    }

    fn speed_up(&mut self) {
        let gap = Time::from_millis(u32::from(self.rules.chosen.gravity_rise_s) * 1_000);
        self.rules.gravity = Gravity::at_level(self.match_gravity());
        self.speed_up_at = Some(self.now + gap);
    }

    fn speed(&self) -> Speed {
        let row_time = match self.rules.gravity {
            Gravity::Fixed(time) => time,
            Gravity::Rising(_) | Gravity::Off => row_time(self.level()),
        };
        let factor = match self.keys.holds(Key::SoftDrop) {
            false if self.rules.gravity == Gravity::Off => return Speed::Still,
            false => Some(1),
            true if self.rules.locking == Locking::OnBlockedFall => Some(FIXED_SOFT_DROP_FACTOR),
            true => self.handling.soft_drop_factor,
        };
        factor.map_or(Speed::Instant, |factor| Speed::Steady {
            row_time,
            factor: factor.max(1).into(),
        })
    }
}
