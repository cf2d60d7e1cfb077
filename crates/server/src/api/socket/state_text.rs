//! A match's state as a message, written once for all the watchers who are woken together.

use std::sync::{Arc, Mutex, Weak};

use plummet_protocol::{RoomGame, ServerMessage};
use plummet_room::Millis;

use crate::base::locks::lock;
use crate::base::messages::{Text, text_of};
use crate::base::time::Uptime;
use crate::matches::Match;

/// Remembers the last message alone, since a match's watchers run one straight after another.
#[derive(Default)]
pub struct StateTexts(Mutex<Option<Written>>);

/// A message, with all that it depends on.
struct Written {
    game: Weak<Match>,
    after: u32,
    absences: Vec<Millis>,
    now: Uptime,
    text: Text,
}

impl StateTexts {
    /// For a watcher who has the events up to `after`.
    pub fn text(&self, game: &Arc<Match>, after: u32, absences: &[Millis], now: Uptime) -> Text {
        if let Some(last) = &*lock(&self.0)
            && last.game.as_ptr() == Arc::as_ptr(game)
            && (last.after, &*last.absences, last.now) == (after, absences, now)
        {
            return last.text.clone();
        }
        let text = text_of(&match game.show(absences, now) {
            RoomGame::Four(shown) => {
                ServerMessage::FourGame(Box::new(game.four_news(shown, after)))
            }
            RoomGame::Versus(shown) => ServerMessage::VersusMatch { game: Box::new(shown) },
        });
        let (game, absences) = (Arc::downgrade(game), absences.to_vec());
        *lock(&self.0) = Some(Written { game, after, absences, now, text: text.clone() });
        text
    }
}
