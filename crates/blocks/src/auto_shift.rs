use plummet_replay::Time;

use crate::{Direction, Handling};

/// When a held direction repeats.
#[derive(Clone, Copy, Debug, Hash)]
pub struct AutoShift {
    handling: Handling,
    /// The direction in charge, and the moment of its next repeat.
    leader: Option<(Direction, Time)>,
    /// The other direction if it is held too, and the wait that it had left when it lost the lead.
    overridden: Option<(Direction, Time)>,
    cut_until: Time,
}

impl AutoShift {
    pub fn new(handling: Handling) -> AutoShift {
        AutoShift { handling, leader: None, overridden: None, cut_until: Time::ZERO }
    }

    /// Notes a fresh press. The caller makes the first shift.
    pub fn press(&mut self, direction: Direction, now: Time) {
        self.overridden = self.leader.map(|(other, due)| (other, due - now));
        self.leader = Some((direction, now + self.delay()));
    }

    pub fn release(&mut self, direction: Direction, now: Time) {
        if self.leader.is_some_and(|(leader, _)| leader == direction) {
            self.leader = self.overridden.take().map(|(other, wait)| {
                (other, now + if self.handling.das_cancel { self.delay() } else { wait })
            });
        } else {
            self.overridden.take_if(|(other, _)| *other == direction);
        }
    }

    pub fn release_all(&mut self) {
        (self.leader, self.overridden) = (None, None);
    }

    /// Holds repeats back after a spawn or turn.
    pub fn cut(&mut self, now: Time) {
        self.cut_until = now + Time::from_millis(self.handling.das_cut_ms.into());
    }

    /// The next repeat. With no time between repeats there is one only while the way is open.
    pub fn next_repeat(
        &self,
        now: Time,
        is_open: impl FnOnce(Direction) -> bool,
    ) -> Option<(Time, Direction)> {
        let (direction, due) = self.leader?;
        (self.handling.arr_ms > 0 || is_open(direction))
            .then_some((due.max(self.cut_until).max(now), direction))
    }

    /// Notes that a repeat came due, whether or not the piece could move.
    pub fn repeated(&mut self, now: Time) {
        if let Some((_, due)) = &mut self.leader {
            *due = now + Time::from_millis(self.handling.arr_ms.into());
        }
    }

    fn delay(&self) -> Time {
        Time::from_millis(self.handling.das_ms.into())
    }
}
