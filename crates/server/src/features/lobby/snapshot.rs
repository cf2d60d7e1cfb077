//! The lobby as its watchers are sent it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use plummet_protocol::{Lobby, LobbyChange, ServerMessage};

use crate::base::messages::{Text, text_of};
use crate::base::topics::Versioned;

pub struct Snapshot {
    pub number: u64,
    lobby: Arc<Lobby>,
    whole: OnceLock<Text>,
    /// From the snapshot before.
    change: Option<Text>,
}

impl Versioned for Arc<Snapshot> {
    fn version(&self) -> u64 {
        self.number
    }
}

impl Snapshot {
    /// Returns `None` if the lobby is as it was.
    pub fn after(last: Option<&Snapshot>, lobby: Arc<Lobby>) -> Option<Snapshot> {
        if last.is_some_and(|last| last.lobby == lobby) {
            return None;
        }
        let change =
            last.map(|last| ServerMessage::LobbyChange { change: change(&last.lobby, &lobby) });
        let (number, change) =
            (last.map_or(0, |last| last.number + 1), change.as_ref().map(text_of));
        Some(Snapshot { number, lobby, whole: OnceLock::new(), change })
    }

    /// For a watcher who takes changes, `known` is the number of the last snapshot that they had.
    pub fn text(&self, known: Option<u64>) -> Text {
        let change = self.change.as_ref().filter(|_| known.map(|it| it + 1) == Some(self.number));
        let whole = || text_of(&ServerMessage::Lobby { lobby: (*self.lobby).clone() });
        change.unwrap_or_else(|| self.whole.get_or_init(whole)).clone()
    }
}

fn change(old: &Lobby, new: &Lobby) -> LobbyChange {
    let mut gone = Vec::new();
    let added = Lobby {
        waiting: added(&old.waiting, &new.waiting, |it| &it.id, &mut gone),
        playing: added(&old.playing, &new.playing, |it| &it.id, &mut gone),
        waiting_matches: added(&old.waiting_matches, &new.waiting_matches, |it| &it.id, &mut gone),
        playing_matches: added(&old.playing_matches, &new.playing_matches, |it| &it.id, &mut gone),
        online: added(&old.online, &new.online, |it| &it.id, &mut gone),
        online_count: new.online_count,
        queue_length: new.queue_length,
        queue_lengths: new.queue_lengths.clone(),
    };
    LobbyChange { gone, added }
}

/// Returns what only `new` has, and adds to `gone` what only `old` has.
fn added<T: Clone + PartialEq>(
    old: &[T],
    new: &[T],
    id: fn(&T) -> &String,
    gone: &mut Vec<String>,
) -> Vec<T> {
    let mut left: HashMap<_, _> = old.iter().map(|it| (id(it), it)).collect();
    let mut added = Vec::new();
    for entry in new {
        match left.get(id(entry)) {
            Some(&known) if known == entry => _ = left.remove(id(entry)),
            _ => added.push(entry.clone()),
        }
    }
    gone.extend(left.into_keys().cloned());
    added
}
