//! What each input does.

use super::{Game, State};
use crate::{Event, Input, Key, Keys};

impl Game {
    pub(super) fn obey(&mut self, input: Input) {
        match input {
            Input::Press(key) => self.press(key),
            Input::Release(key) => self.keys.release(key, self.now),
            Input::ReleaseAll => self.keys.release_all(),
            Input::StepDown => self.lower(true),
            Input::Undo => self.undo(),
            Input::Receive(rows) => self.receive(rows),
            Input::Retune(handling) => (self.handling, self.keys) = (handling, Keys::new(handling)),
        }
    }

    fn press(&mut self, key: Key) {
        if !self.keys.press(key, self.now) {
            return;
        }
        if let Some(direction) = key.direction() {
            self.count_press();
            self.shift(direction);
        } else if let Some(turn) = key.turn() {
            self.count_press();
            self.turn(turn);
        } else if key == Key::Hold {
            self.hold();
        } else if key == Key::HardDrop && self.now >= self.hard_drop_from {
            self.hard_drop();
        }
    }

    fn count_press(&mut self) {
        if let State::Falling(falling) = &mut self.state {
            falling.presses += 1;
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
            self.count_press();
            self.turn(turn);
        }
    }

    fn undo(&mut self) {
        // The newest entry is the present piece's own, unless the last lock ended the game first.
        let placed = self.table.tally.pieces;
        let Some(index) = self.history.iter().rposition(|table| table.tally.pieces < placed) else {
            return;
        };
        self.table = self.history[index].clone();
        self.history.truncate(index);
        self.events.push(Event::Undone);
        self.deal();
    }
}
