//! Turning topics into the messages that one viewer should get.

use std::pin::Pin;
use std::sync::Arc;

use plummet_protocol::{OnlineGame, ServerMessage};
use tokio_stream::{Stream, StreamExt};

use super::state_text::StateTexts;
use crate::base::auth::Requester;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{PlayerId, TournamentId};
use crate::base::live_lists::{List, LiveLists};
use crate::base::messages::{Text, text_of};
use crate::base::settings::Settings;
use crate::cluster::ChangeLog;
use crate::features::chat::{self, Audience, Chat, ChatReader};
use crate::features::lobby::Lobby;
use crate::features::player_news::PlayerTopics;
use crate::features::queue::{Queue, QueueKey};
use crate::features::tournaments::Tournaments;
use crate::matches::Matches;
use crate::matches::live::LiveMatches;
use crate::matches::presence::Presence;

pub type Feed = Pin<Box<dyn Stream<Item = Vec<Text>> + Send>>;

/// All that a socket can watch.
pub struct Feeds {
    pub clock: ServerClock,
    pub presence: Arc<Presence>,
    pub matches: Arc<Matches>,
    pub live: Arc<LiveMatches>,
    pub chat: Arc<Chat>,
    pub lobby: Arc<Lobby>,
    pub queue: Arc<Queue>,
    pub player_topics: Arc<PlayerTopics>,
    pub settings: Arc<Settings>,
    pub changes: Arc<ChangeLog>,
    pub live_lists: Arc<LiveLists>,
    pub tournaments: Arc<Tournaments>,
    pub state_texts: StateTexts,
}

impl Feeds {
    pub(super) async fn lobby(
        &self,
        viewer: Option<PlayerId>,
        takes_changes: bool,
    ) -> Result<Feed, ApiError> {
        let own_games = self.player_topics.signals.subscribe(viewer.as_deref().unwrap_or_default());
        let own_games = tokio_stream::once(0).chain(own_games);
        let own_games = own_games.map(|_| vec![text_of(&ServerMessage::OwnGamesChanged)]);
        let mut known = None;
        let snapshots = self.lobby.watch().await?.map(move |snapshot| {
            vec![snapshot.text(known.replace(snapshot.number).filter(|_| takes_changes))]
        });
        let mut reader = ChatReader::default();
        let lines = self.chat.watch(chat::LOBBY).await?;
        let lines =
            lines.map(move |lines| reader.catch_up(None, &lines.value, Audience::default()));
        Ok(Box::pin(snapshots.merge(lines).merge(own_games)))
    }

    pub(super) async fn queue(&self, game: OnlineGame, player: PlayerId) -> Result<Feed, ApiError> {
        let states = self.queue.watch(&QueueKey { game, player }).await?;
        Ok(Box::pin(
            states.map(move |it| vec![text_of(&ServerMessage::Queue { game, queue: it.value })]),
        ))
    }

    pub(super) fn arcade(&self, viewer: Option<PlayerId>, playing: Option<OnlineGame>) -> Feed {
        let own_changes =
            self.changes.watch_player(&viewer.clone().unwrap_or(PlayerId(String::new())));
        let (page, clock) =
            (viewer.map(|id| self.presence.open_page(id, playing)), self.clock.clone());
        let states = self.settings.watch().map(move |settings| ServerMessage::Arcade {
            arcade: settings.show(page.is_some(), clock.steady()),
        });
        let news = states.merge(own_changes.map(|_| ServerMessage::SessionChanged));
        Box::pin(news.map(|message| vec![text_of(&message)]))
    }

    pub(super) fn list(&self, list: List) -> Feed {
        let message = text_of(&match list {
            List::Console => ServerMessage::HostChanged,
            List::Public(list) => ServerMessage::ListChanged { list },
        });
        Box::pin(self.live_lists.watch(list).map(move |_| vec![message.clone()]))
    }

    pub(super) async fn tournament(
        &self,
        id: &TournamentId,
        viewer: Requester,
    ) -> Result<Feed, ApiError> {
        let views = self.tournaments.watch(id, viewer).await?;
        Ok(Box::pin(
            views.map(|view| {
                vec![text_of(&ServerMessage::Tournament { tournament: Box::new(view) })]
            }),
        ))
    }

    pub(super) fn entries(&self, player: PlayerId) -> Feed {
        let lists = self.tournaments.watch_entries(player);
        Box::pin(lists.map(|entries| vec![text_of(&ServerMessage::Entries { entries })]))
    }

    pub(super) fn player(&self, player: PlayerId) -> Feed {
        let news = self.player_topics.watch(player);
        Box::pin(news.map(|news| vec![text_of(&ServerMessage::PlayerNews { news })]))
    }
}
