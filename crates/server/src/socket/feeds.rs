//! Turning topics into the messages that one viewer should get.

use std::pin::Pin;
use std::sync::Arc;

use plummet_protocol::{ChatLine, Player, Presence, ServerMessage};
use tokio_stream::{Stream, StreamExt};

use crate::error::ApiError;
use crate::matches::Record;
use crate::presence::Visit;
use crate::{Arcade, chat, lobby, matches, queue};

pub type Feed = Pin<Box<dyn Stream<Item = Vec<ServerMessage>> + Send>>;

pub async fn lobby(arcade: &Arcade, viewer: Option<&Player>) -> Result<Feed, ApiError> {
    let own_games = arcade.lobby.watch_games_of(viewer.map_or("", |viewer| &viewer.id));
    let own_games =
        tokio_stream::once(0).chain(own_games).map(|_| vec![ServerMessage::OwnGamesChanged]);
    let boards = lobby::watch(arcade).await?;
    let boards = boards.map(|board| vec![ServerMessage::Lobby { lobby: (*board.value).clone() }]);
    let mut reader = ChatReader::default();
    let talk = chat::watch(arcade, chat::LOBBY).await?;
    let talk = talk.map(move |lines| Vec::from_iter(reader.catch_up(None, &lines.value, true)));
    Ok(Box::pin(boards.merge(talk).merge(own_games)))
}

pub async fn queue(arcade: &Arcade, player: &Player) -> Result<Feed, ApiError> {
    let states = queue::watch(arcade, &player.id).await?;
    Ok(Box::pin(states.map(|state| vec![ServerMessage::Queue { queue: state.value }])))
}

pub async fn game(
    arcade: &Arc<Arcade>,
    id: &str,
    viewer: Option<&Player>,
    after: u32,
) -> Result<Feed, ApiError> {
    let records = matches::watch(arcade, id).await?.map(Change::Record);
    let talk = chat::watch(arcade, id).await?.map(|lines| Change::Chat(lines.value));
    let comings = arcade.attendance.watch(id).map(|_| Change::Presence);
    let mut watcher = Watcher {
        arcade: arcade.clone(),
        viewer: viewer.cloned(),
        _visit: Visit::begin(arcade, id, viewer),
        record: None,
        sent: after,
        lines: Arc::default(),
        reader: ChatReader::default(),
        presence: None,
    };
    Ok(Box::pin(records.merge(talk).merge(comings).map(move |change| watcher.tell(change))))
}

enum Change {
    Record(Arc<Record>),
    Chat(Arc<[ChatLine]>),
    Presence,
}

/// One viewer of one game. What they may hear, and who counts as a spectator, depend on the game.
struct Watcher {
    arcade: Arc<Arcade>,
    viewer: Option<Player>,
    _visit: Visit,
    record: Option<Arc<Record>>,
    sent: u32,
    lines: Arc<[ChatLine]>,
    reader: ChatReader,
    presence: Option<Presence>,
}

impl Watcher {
    fn tell(&mut self, change: Change) -> Vec<ServerMessage> {
        let mut messages = Vec::new();
        match change {
            Change::Record(record) => {
                let news = record.news(self.sent, self.arcade.clock.uptime());
                messages.push(ServerMessage::FourGame(Box::new(news)));
                self.sent = record.seq();
                self.record = Some(record);
            }
            Change::Chat(lines) => self.lines = lines,
            Change::Presence => {}
        }
        let Some(record) = &self.record else { return messages };
        let hears_spectators = chat::hears_spectators(record, self.viewer.as_ref());
        messages.extend(self.reader.catch_up(Some(record.id()), &self.lines, hears_spectators));
        let presence = self.arcade.attendance.at(record);
        if self.presence.replace(presence.clone()).as_ref() != Some(&presence) {
            messages.push(ServerMessage::Presence { game: record.id().to_owned(), presence });
        }
        messages
    }
}

/// The last line sent of each kind. Spectators' lines may be held back and sent later.
#[derive(Default)]
struct ChatReader {
    players: i64,
    spectators: i64,
}

impl ChatReader {
    fn catch_up(
        &mut self,
        game: Option<&str>,
        lines: &[ChatLine],
        hears_spectators: bool,
    ) -> Option<ServerMessage> {
        let mut fresh = Vec::new();
        for line in lines.iter().filter(|line| hears_spectators || !line.spectator) {
            let sent = if line.spectator { &mut self.spectators } else { &mut self.players };
            if line.id > *sent {
                *sent = line.id;
                fresh.push(line.clone());
            }
        }
        let game = game.map(str::to_owned);
        (!fresh.is_empty()).then_some(ServerMessage::Chat { game, lines: fresh })
    }
}
