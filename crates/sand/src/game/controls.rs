//! What each input does.

use plummet_blocks::{Direction, Keys, SoftDrop};
use plummet_replay::Time;

use super::{Game, State};
use crate::{Event, Input, Key, Solid};

/// How far one press or repeat of a direction moves the piece.
const KEY_STEP: i16 = Solid::BLOCK / 2;

impl Game {
    pub(super) fn apply_input(&mut self, input: Input) {
        match input {
            Input::Press(key) => self.press(key),
            Input::Release(key) => self.keys.release(key, self.now),
            Input::ReleaseAll => {
                self.keys.release_all();
                self.aim = None;
            }
            Input::Aim(x) => {
                self.aim = Some(x);
                self.follow_aim();
            }
            Input::StopAiming => self.aim = None,
            Input::Receive(rows) => self.receive(rows),
            Input::Retune(handling) => {
                (self.keys, self.aim) = (Keys::new(handling), None);
                self.hard_drop_guard = Time::from_millis(handling.hard_drop_guard_ms.into());
            }
        }
    }

    fn press(&mut self, key: Key) {
        if !self.keys.press(key, self.now) {
            return;
        }
        if let Some(direction) = key.direction() {
            self.aim = None;
            self.step(direction);
        }
        let Some(solid) = self.solid() else { return };
        if let Some(turned) = key.turn().and_then(|turn| solid.turned(turn, &self.field)) {
            self.keys.cut(self.now);
            self.replace_solid(turned, Event::Turned);
            self.follow_aim();
        } else if key == Key::HardDrop && self.now >= self.hard_drop_from {
            let landed = solid.dropped(&self.field);
            self.crumble(landed, solid.centre().1 - landed.centre().1);
        }
    }

    pub(super) fn next_repeat(&self) -> Option<(Time, Direction)> {
        self.keys.next_repeat(self.now, |direction| self.stepped(direction).is_some())
    }

    pub(super) fn repeat(&mut self, direction: Direction) {
        self.keys.repeated(self.now);
        self.step(direction);
    }

    fn step(&mut self, direction: Direction) {
        if let Some(stepped) = self.stepped(direction) {
            // Left in place, a resting mouse would pull the piece straight back.
            self.aim = None;
            self.replace_solid(stepped, Event::Slid);
        }
    }

    fn stepped(&self, direction: Direction) -> Option<Solid> {
        self.slid(self.solid()?.centre().0 + i16::from(direction.step()) * KEY_STEP)
    }

    pub(super) fn follow_aim(&mut self) {
        if let Some(slid) = self.aim.and_then(|x| self.slid(x)) {
            self.replace_solid(slid, Event::Slid);
        }
    }

    /// The piece moved towards `x`, if it can move at all.
    fn slid(&self, x: i16) -> Option<Solid> {
        let solid = self.solid()?;
        Some(solid.slid_towards(x, &self.field)).filter(|&slid| slid != solid)
    }

    fn replace_solid(&mut self, moved: Solid, event: Event) {
        if let State::Falling { solid, .. } = &mut self.state {
            *solid = moved;
            self.events.push(event);
        }
    }
}

impl SoftDrop for Game {
    const RELEASE_SOFT_DROP: Input = Input::Release(Key::SoftDrop);

    fn is_soft_dropping(&self) -> bool {
        self.keys.holds(Key::SoftDrop)
    }

    fn has_piece(&self) -> bool {
        self.solid().is_some()
    }

    fn has_moved_on_from(&self, earlier: &Game) -> bool {
        self.tally.pieces != earlier.tally.pieces
    }
}
