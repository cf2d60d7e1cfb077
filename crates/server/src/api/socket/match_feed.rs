//! One viewer of one match: its state, its room's chat, who is there, and its live boards.

use std::sync::Arc;

use plummet_protocol::{RoomGame, ServerMessage};
use plummet_room::{Millis, Status};
use plummet_versus::Bulletin;
use tokio_stream::StreamExt;

use super::feeds::{Feed, Feeds};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId, SocketId};
use crate::base::messages::{Text, error_text, text_of};
use crate::features::chat::{Audience, ChatReader, Lines};
use crate::matches::live::{LiveMatch, RelayReply, RemoteViewer, Viewer, Watch};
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
    let (watch, local) = sources.live.watch(id, socket);
    let (remote, replies) = sources.live.watch_remotely(id, watch.clone()).unzip();
    feed.boards = Some(Box::new(Boards { watch, live: None, local: None, remote }));
    let replies = futures_util::StreamExt::flatten(tokio_stream::iter(replies));
    let updates = updates
        .merge(local.map(|live| Update::Boards(live.value)))
        .merge(replies.map(Update::Remote));
    Ok(Box::pin(updates.map(move |update| feed.messages(update))))
}

enum Update {
    Match(Arc<Match>),
    Chat(Lines),
    Presence,
    Boards(Arc<LiveMatch>),
    Remote(Option<RelayReply>),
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
    boards: Option<Box<Boards>>,
}

/// The ways to a falling match's boards: here, or on another node.
struct Boards {
    watch: Watch,
    live: Option<Arc<LiveMatch>>,
    local: Option<Viewer>,
    remote: Option<RemoteViewer>,
}

impl MatchFeed {
    fn messages(&mut self, update: Update) -> Vec<Text> {
        let is_new_state = matches!(update, Update::Match(_));
        match update {
            Update::Match(game) => {
                self.game = Some(game);
                self.renew_remote();
            }
            Update::Chat(lines) => self.lines = lines,
            Update::Presence => {}
            Update::Boards(live) => {
                if let Some(boards) = &mut self.boards {
                    (boards.live, boards.remote) = (Some(live), None);
                }
                return Vec::from_iter(self.local_bulletin());
            }
            Update::Remote(Some(reply)) => return Vec::from_iter(self.remote_bulletin(reply)),
            Update::Remote(None) => {
                self.renew_remote();
                return Vec::new();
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
        messages.extend(self.local_bulletin());
        messages
    }

    fn state_message(&mut self, game: &Match, absences: Vec<Millis>) -> Text {
        let shown = game.show(&absences, self.sources.clock.uptime());
        let after = std::mem::replace(&mut self.sent_seq, game.seq());
        self.sent_absences = absences;
        text_of(&match shown {
            RoomGame::Four(shown) => {
                ServerMessage::FourGame(Box::new(game.four_news(shown, after)))
            }
            RoomGame::Versus(shown) => ServerMessage::VersusMatch { game: Box::new(shown) },
        })
    }

    /// The match's status and the viewer's seat, once it has started: only then are seats final.
    fn status_and_seat(&self) -> Option<(Status, Option<usize>)> {
        let overview = &self.game.as_ref()?.overview;
        let seat = self.viewer.as_ref().and_then(|viewer| overview.seat_of(viewer));
        (overview.status != Status::Waiting).then_some((overview.status, seat))
    }

    fn renew_remote(&mut self) -> Option<()> {
        let (_, seat) = self.status_and_seat().filter(|&(status, _)| status == Status::Playing)?;
        self.boards.as_mut()?.remote.as_mut()?.renew(seat);
        Some(())
    }

    fn remote_bulletin(&mut self, reply: RelayReply) -> Option<Text> {
        match self.boards.as_mut()?.remote.as_mut()?.read(reply) {
            Ok(bulletin) => self.bulletin_message(bulletin?),
            Err(error) => Some(error_text(error)),
        }
    }

    fn local_bulletin(&mut self) -> Option<Text> {
        let (_, seat) = self.status_and_seat()?;
        let Boards { watch, live: Some(live), local, .. } = self.boards.as_deref_mut()? else {
            return None;
        };
        let viewer = local.get_or_insert_with(|| Viewer::new(live.clone(), watch.clone(), seat));
        let bulletin = viewer.bulletin(self.sources.clock.play_time())?;
        self.bulletin_message(Box::new(bulletin))
    }

    fn bulletin_message(&self, bulletin: Box<Bulletin>) -> Option<Text> {
        Some(text_of(&ServerMessage::Bulletin { game: self.game.as_ref()?.id.0.clone(), bulletin }))
    }
}
