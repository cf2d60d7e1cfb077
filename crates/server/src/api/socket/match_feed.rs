//! One viewer of one match: its state, its room's chat, who is there, and its live boards.

use std::sync::Arc;

use plummet_protocol::ServerMessage;
use plummet_room::Millis;
use plummet_versus::Bulletin;
use tokio_stream::StreamExt;

use super::board_feed::{BoardFeed, BoardUpdate};
use super::feeds::{Feed, Feeds};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId, SocketId};
use crate::base::messages::{Text, error_text, text_of};
use crate::features::chat::{Audience, ChatReader, Lines};
use crate::matches::presence::{RoomPresence, Visit};
use crate::matches::{Kind, Match};

pub async fn feed(
    sources: &Arc<Feeds>,
    id: &MatchId,
    socket: &SocketId,
    viewer: Option<PlayerId>,
    after: u32,
) -> Result<Feed, ApiError> {
    let (game, states) = sources.matches.watch(id).await?;
    let lines = sources.chat.watch(game.room_id()).await?.map(|lines| Update::Chat(lines.value));
    let presence = sources.presence.watch(id).map(|_| Update::Presence);
    let updates = states.map(Update::Match).merge(lines).merge(presence);
    let mut feed = MatchFeed {
        sources: sources.clone(),
        _visit: sources.presence.enter(id, viewer.as_ref()),
        viewer,
        game: None,
        sent_seq: after,
        sent_absences: Vec::new(),
        sent_presence: None,
        lines: Some(Arc::default()),
        reader: ChatReader::default(),
        boards: None,
    };
    if game.overview.kind() == Kind::Four {
        return Ok(Box::pin(updates.map(move |update| feed.messages(update))));
    }
    let (boards, board_updates) = BoardFeed::open(sources, id, socket);
    feed.boards = Some(boards);
    let updates = updates.merge(board_updates.map(Update::Boards));
    Ok(Box::pin(updates.map(move |update| feed.messages(update))))
}

enum Update {
    Match(Arc<Match>),
    Chat(Lines),
    Presence,
    Boards(BoardUpdate),
}

struct MatchFeed {
    sources: Arc<Feeds>,
    viewer: Option<PlayerId>,
    _visit: Visit,
    game: Option<Arc<Match>>,
    sent_seq: u32,
    /// Those by which the permitted actions were last worked out.
    sent_absences: Vec<Millis>,
    sent_presence: Option<RoomPresence>,
    lines: Lines,
    reader: ChatReader,
    boards: Option<Box<BoardFeed>>,
}

impl MatchFeed {
    fn messages(&mut self, update: Update) -> Vec<Text> {
        let is_new_state = matches!(update, Update::Match(_));
        match update {
            Update::Match(game) => {
                self.boards
                    .iter_mut()
                    .for_each(|boards| boards.follow(&game, self.viewer.as_ref()));
                self.game = Some(game);
            }
            Update::Chat(lines) => self.lines = lines,
            Update::Presence => {}
            Update::Boards(update) => {
                let news = self.boards.as_mut().and_then(|boards| boards.take(update).transpose());
                return Vec::from_iter(news.and_then(|news| match news {
                    Ok(bulletin) => self.bulletin_message(bulletin),
                    Err(error) => Some(error_text(error)),
                }));
            }
        }
        let Some(game) = self.game.clone() else { return Vec::new() };
        let (presence, mut messages) = (self.sources.presence.at(&game), Vec::new());
        let absences = presence.absences(&game);
        let permitted =
            |absences| self.viewer.as_ref().map(|it| game.permitted_commands(it, absences));
        if is_new_state || permitted(&absences) != permitted(&self.sent_absences) {
            messages.push(self.state_message(&game, absences));
        }
        let audience = Audience::at(&game, self.viewer.as_ref());
        messages.extend(self.reader.catch_up(Some(&game.id), &self.lines, audience));
        if self.sent_presence.as_ref() != Some(&presence) {
            let (id, presence) = (game.id.0.clone(), self.sent_presence.insert(presence).clone());
            messages.push(text_of(&match game.overview.kind() {
                Kind::Four => ServerMessage::Presence { game: id, presence: presence.into() },
                Kind::Versus => {
                    ServerMessage::VersusPresence { game: id, presence: presence.into() }
                }
            }));
        }
        let bulletin = self.boards.as_mut().and_then(|boards| boards.local_bulletin());
        messages.extend(bulletin.and_then(|bulletin| self.bulletin_message(bulletin)));
        messages
    }

    fn state_message(&mut self, game: &Arc<Match>, absences: Vec<Millis>) -> Text {
        let after = std::mem::replace(&mut self.sent_seq, game.seq());
        self.sent_absences = absences;
        self.sources.state_texts.text(game, after, &self.sent_absences, self.sources.clock.uptime())
    }

    fn bulletin_message(&self, bulletin: Box<Bulletin>) -> Option<Text> {
        Some(text_of(&ServerMessage::Bulletin { game: self.game.as_ref()?.id.0.clone(), bulletin }))
    }
}
