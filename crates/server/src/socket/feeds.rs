//! Turning topics into the messages that one viewer should get.

use std::pin::Pin;
use std::sync::Arc;

use plummet_protocol::{ChatLine, OnlineGame, Player, ServerMessage};
use plummet_room::Status;
use tokio_stream::{Stream, StreamExt};

use crate::error::ApiError;
use crate::live::{Live, Vantage, Watch};
use crate::matches::{AnyRecord, Entry};
use crate::presence::{Company, Visit};
use crate::queue::Place;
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

pub async fn queue(arcade: &Arcade, game: OnlineGame, player: &Player) -> Result<Feed, ApiError> {
    let states = queue::watch(arcade, Place { game, player_id: &player.id }).await?;
    Ok(Box::pin(states.map(move |state| vec![ServerMessage::Queue { game, queue: state.value }])))
}

pub async fn game(
    arcade: &Arc<Arcade>,
    id: &str,
    socket_id: &str,
    viewer: Option<&Player>,
    after: u32,
) -> Result<Feed, ApiError> {
    let records = matches::watch(arcade, id).await?.map(Change::Record);
    let talk = chat::watch(arcade, id).await?.map(|lines| Change::Chat(lines.value));
    let comings = arcade.attendance.watch(id).map(|_| Change::Presence);
    let (watch, play) = arcade.lives.watch(id, socket_id);
    let play = play.map(|live| Change::Play(live.value));
    let mut watcher = Watcher {
        arcade: arcade.clone(),
        watch,
        viewer: viewer.cloned(),
        _visit: Visit::begin(arcade, id, viewer),
        record: None,
        sent: after,
        lines: Arc::default(),
        reader: ChatReader::default(),
        company: None,
        live: None,
        vantage: None,
    };
    let changes = records.merge(talk).merge(comings).merge(play);
    Ok(Box::pin(changes.map(move |change| watcher.tell(change))))
}

enum Change {
    Record(AnyRecord),
    Chat(Arc<[ChatLine]>),
    Presence,
    Play(Arc<Live>),
}

/// One viewer of one game. What they may hear, and who counts as a spectator, depend on the game.
struct Watcher {
    arcade: Arc<Arcade>,
    watch: Watch,
    viewer: Option<Player>,
    _visit: Visit,
    record: Option<AnyRecord>,
    sent: u32,
    lines: Arc<[ChatLine]>,
    reader: ChatReader,
    company: Option<Company>,
    live: Option<Arc<Live>>,
    vantage: Option<Vantage>,
}

impl Watcher {
    fn tell(&mut self, change: Change) -> Vec<ServerMessage> {
        let mut messages = Vec::new();
        match change {
            Change::Record(record) => {
                messages.push(self.news_of(&record));
                self.record = Some(record);
            }
            Change::Chat(lines) => self.lines = lines,
            Change::Presence => {}
            Change::Play(live) => {
                self.live = Some(live);
                return Vec::from_iter(self.bulletin());
            }
        }
        let Some(record) = &self.record else { return messages };
        let entry @ Entry { id, listing } = record.entry();
        let hears_spectators = chat::hears_spectators(listing, self.viewer.as_ref());
        messages.extend(self.reader.catch_up(Some(id), &self.lines, hears_spectators));
        let (game, company) = (id.to_owned(), self.arcade.attendance.at(entry));
        if self.company.replace(company.clone()).as_ref() != Some(&company) {
            messages.push(match record {
                AnyRecord::Four(_) => ServerMessage::Presence { game, presence: company.into() },
                AnyRecord::Versus(_) => {
                    ServerMessage::VersusPresence { game, presence: company.into() }
                }
            });
        }
        messages.extend(self.bulletin());
        messages
    }

    fn news_of(&mut self, record: &AnyRecord) -> ServerMessage {
        match record {
            AnyRecord::Four(record) => {
                let after = std::mem::replace(&mut self.sent, record.seq());
                ServerMessage::FourGame(Box::new(record.news(after, self.arcade.clock.uptime())))
            }
            AnyRecord::Versus(record) => {
                ServerMessage::VersusMatch { game: Box::new(record.show()) }
            }
        }
    }

    /// Waits for the record that has the start in it, since only then are seats' numbers final.
    fn bulletin(&mut self) -> Option<ServerMessage> {
        let entry = self.record.as_ref()?.entry();
        let live = self.live.as_ref().filter(|_| entry.listing.status != Status::Waiting)?;
        let vantage = self.vantage.get_or_insert_with(|| {
            let seat = self.viewer.as_ref().and_then(|viewer| entry.listing.seat_of(&viewer.id));
            Vantage::new(live.clone(), self.watch.clone(), seat)
        });
        let bulletin = Box::new(vantage.bulletin(self.arcade.clock.uptime())?);
        Some(ServerMessage::Bulletin { game: entry.id.to_owned(), bulletin })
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
