//! What one viewer has yet to be told of a chat.

use std::sync::Arc;

use plummet_protocol::limits::CHAT_LINES;
use plummet_protocol::{ChatLine, ServerMessage};

use super::{Text, text_of};

pub struct ChatReader {
    /// As in [`crate::chat::Lines`].
    told: Option<Arc<[ChatLine]>>,
    /// Spectators' lines may be held back, and sent later.
    heard_spectators: bool,
}

impl Default for ChatReader {
    fn default() -> ChatReader {
        ChatReader { told: Some(Arc::default()), heard_spectators: false }
    }
}

impl ChatReader {
    pub fn catch_up(
        &mut self,
        game: Option<&str>,
        lines: &Option<Arc<[ChatLine]>>,
        hears_spectators: bool,
    ) -> Vec<Text> {
        let told = std::mem::replace(&mut self.told, lines.clone());
        let heard_spectators = std::mem::replace(&mut self.heard_spectators, hears_spectators);
        let (old, new) = (audible(&told, heard_spectators), audible(lines, hears_spectators));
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

fn audible(lines: &Option<Arc<[ChatLine]>>, hears_spectators: bool) -> Vec<&ChatLine> {
    let lines = lines.as_deref().unwrap_or_default();
    lines.iter().filter(|line| hears_spectators || !line.spectator).collect()
}

fn has_scrolled_away(line: &ChatLine, shown: &[&ChatLine]) -> bool {
    shown.iter().filter(|it| it.spectator == line.spectator && it.id > line.id).count()
        >= CHAT_LINES
}
