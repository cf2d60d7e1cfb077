//! What each input does.

use super::{Game, State};
use crate::{Input, Key, Keys, SoftDrop};

impl Game {
    pub(super) fn apply_input(&mut self, input: Input) {
        match input {
            Input::Press(key) => self.press(key),
            Input::Release(key) => self.release(key),
            Input::ReleaseAll => self.keys.release_all(),
            Input::StepDown => self.lower(true),
            Input::Undo => self.undo(),
            Input::Redo => self.redo(),
            Input::Edit(edit) => self.edit(edit),
            Input::Receive(rows) => self.receive(rows),
            Input::Retune(handling) => (self.handling, self.keys) = (handling, Keys::new(handling)),
        }
    }

    fn press(&mut self, key: Key) {
        let gesture = (self.gesture_mark.take() == Some((key, self.now))).then_some(key);
        if !self.keys.press(key, self.now) {
            return;
        }
        if let Some(direction) = key.direction() {
            self.count_press(gesture);
            self.shift(direction);
        } else if let Some(turn) = key.turn() {
            self.count_press(gesture);
            self.turn(turn);
        } else if key == Key::Hold {
            self.hold();
        } else if key == Key::HardDrop && self.now >= self.hard_drop_from {
            self.hard_drop();
        }
    }

    fn release(&mut self, key: Key) {
        self.gesture_mark = (!self.keys.holds(key)).then_some((key, self.now));
        self.keys.release(key, self.now);
    }

    /// Gestures have no held key and turn only one way, so a run of one gesture is one press.
    fn count_press(&mut self, gesture: Option<Key>) {
        if let State::Falling(falling) = &mut self.state {
            falling.presses += u32::from(gesture.is_none() || gesture != falling.last_gesture);
            falling.last_gesture = gesture;
        }
    }

    /// Lets keys that are already down act on a piece just dealt, hold first.
    pub(super) fn take_initial_actions(&mut self) {
        if !self.handling.initial_actions {
            return;
        }
        let keys = self.keys;
        if keys.holds(Key::Hold) {
            self.hold();
        }
        if let Some(turn) = Key::ALL.into_iter().filter(|&key| keys.holds(key)).find_map(Key::turn)
        {
            self.count_press(None);
            self.turn(turn);
        }
    }
}

impl SoftDrop for Game {
    const RELEASE_SOFT_DROP: Input = Input::Release(Key::SoftDrop);

    fn is_soft_dropping(&self) -> bool {
        self.keys.holds(Key::SoftDrop)
    }

    fn has_piece(&self) -> bool {
        self.falling().is_some()
    }

    fn has_moved_on_from(&self, earlier: &Game) -> bool {
        self.tally().pieces != earlier.tally().pieces || (earlier.can_hold() && !self.can_hold())
    }
}
