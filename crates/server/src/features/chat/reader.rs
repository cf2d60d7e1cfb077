//! What one viewer has yet to be told of a chat.

use std::sync::Arc;

use plummet_protocol::limits::CHAT_LINES;
use plummet_protocol::{ChatLine, ServerMessage};
use plummet_room::Status;

use super::Lines;
use crate::base::ids::PlayerId;
use crate::base::messages::{Text, text_of};
use crate::base::time::UnixMillis;
use crate::matches::Match;

/// Which lines a viewer may see. By default it is all of them.
#[derive(Clone, Copy, Default)]
pub struct Audience {
    hides_spectators_from: Option<UnixMillis>,
}

impl Audience {
    /// Spectators could give moves away, so what they say during play reaches the players after it.
    pub fn at(game: &Match, viewer: Option<&PlayerId>) -> Audience {
        let is_seated = viewer.is_some_and(|viewer| game.overview.seat_of(viewer).is_some());
        let from = match game.overview.status {
            Status::Playing => game.started_at,
            // The room has moved on to a rematch, which the viewer may be playing.
            _ => game.overview.next_match.as_ref().map(|_| game.changed_at()),
        };
        Audience { hides_spectators_from: from.filter(|_| is_seated) }
    }

    pub fn visible(self, lines: &Lines) -> Vec<&ChatLine> {
        let is_hidden = |line: &ChatLine| {
            line.spectator && self.hides_spectators_from.is_some_and(|from| line.at >= from.0)
        };
        lines.as_deref().unwrap_or_default().iter().filter(|line| !is_hidden(line)).collect()
    }
}

pub struct ChatReader {
    told: Lines,
    audience: Audience,
}

impl Default for ChatReader {
    fn default() -> ChatReader {
        ChatReader { told: Some(Arc::default()), audience: Audience::default() }
    }
}

impl ChatReader {
    pub fn catch_up(&mut self, game: Option<&str>, lines: &Lines, audience: Audience) -> Vec<Text> {
        let told = std::mem::replace(&mut self.told, lines.clone());
        let (old, new) = (
            std::mem::replace(&mut self.audience, audience).visible(&told),
            audience.visible(lines),
        );
        let is_in = |lines: &[&ChatLine], id| lines.binary_search_by_key(&id, |it| it.id).ok();
        let fresh =
            new.iter().filter(|line| is_in(&old, line.id).is_none_or(|at| old[at] != **line));
        let fresh: Vec<_> = fresh.map(|&line| line.clone()).collect();
        let gone = old.iter().filter(|line| is_in(&new, line.id).is_none());
        let ids: Vec<_> =
            gone.filter(|line| !has_scrolled_away(line, &new)).map(|it| it.id).collect();

        let game = || game.map(str::to_owned);
        let switch = ServerMessage::ChatSwitched { on: lines.is_some() };
        let messages = [
            (told.is_some() != lines.is_some()).then_some(switch),
            (!ids.is_empty()).then(|| ServerMessage::ChatRemoved { game: game(), ids }),
            (!fresh.is_empty()).then(|| ServerMessage::Chat { game: game(), lines: fresh }),
        ];
        messages.iter().flatten().map(text_of).collect()
    }
}

fn has_scrolled_away(line: &ChatLine, shown: &[&ChatLine]) -> bool {
    shown.iter().filter(|it| it.spectator == line.spectator && it.id > line.id).count()
        >= CHAT_LINES
}
