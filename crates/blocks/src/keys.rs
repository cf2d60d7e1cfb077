use plummet_replay::Time;

use crate::{Direction, Handling, Key};

/// Which keys are down, and when a held direction repeats.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Keys {
    handling: Handling,
    held: [bool; Key::ALL.len()],
    /// The held direction that repeats, and the time of its next repeat.
    active: Option<(Direction, Time)>,
    /// The other direction if it is held too, and the wait that it had left when it was overridden.
    overridden: Option<(Direction, Time)>,
    cut_until: Time,
}

impl Keys {
    pub fn new(handling: Handling) -> Keys {
        Keys {
            handling,
            held: Default::default(),
            active: None,
            overridden: None,
            cut_until: Time::ZERO,
        }
    }

    pub fn holds(&self, key: Key) -> bool {
        self.held[key as usize]
    }

    /// Returns `false` if the key was already down, in which case the press is ignored. Otherwise
    /// the caller acts on it, which for a direction is the first shift.
    pub fn press(&mut self, key: Key, now: Time) -> bool {
        let is_fresh = !std::mem::replace(&mut self.held[key as usize], true);
        if is_fresh && let Some(direction) = key.direction() {
            self.overridden = self.active.map(|(other, due)| (other, due - now));
            self.active = Some((direction, now + self.delay()));
        }
        is_fresh
    }

    pub fn release(&mut self, key: Key, now: Time) {
        self.held[key as usize] = false;
        let is_released = |(direction, _): (Direction, Time)| Some(direction) == key.direction();
        if self.active.is_some_and(is_released) {
            self.active = self.overridden.take().map(|(other, wait)| {
                (other, now + if self.handling.das_cancel { self.delay() } else { wait })
            });
        } else {
            self.overridden.take_if(|&mut overridden| is_released(overridden));
        }
    }

    pub fn release_all(&mut self) {
        *self = Keys { cut_until: self.cut_until, ..Keys::new(self.handling) };
    }

    /// Delays repeats after a spawn or turn (DAS cut).
    pub fn cut(&mut self, now: Time) {
        self.cut_until = now + Time::from_millis(self.handling.das_cut_ms.into());
    }

    /// The next repeat. With an ARR of 0 there is one only while the piece can move that way.
    pub fn next_repeat(
        &self,
        now: Time,
        is_open: impl FnOnce(Direction) -> bool,
    ) -> Option<(Time, Direction)> {
        let (direction, due) = self.active?;
        (self.handling.arr_ms > 0 || is_open(direction))
            .then_some((due.max(self.cut_until).max(now), direction))
    }

    /// Notes that a repeat came due, whether or not the piece could move.
    pub fn repeated(&mut self, now: Time) {
        if let Some((_, due)) = &mut self.active {
            *due = now + Time::from_millis(self.handling.arr_ms.into());
        }
    }

    fn delay(&self) -> Time {
        Time::from_millis(self.handling.das_ms.into())
    }
}
