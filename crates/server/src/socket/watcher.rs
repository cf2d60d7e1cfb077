//! One viewer of one game. What they may hear, and who counts as a spectator, depend on the game.

use std::sync::Arc;

use plummet_protocol::{ChatLine, Player, ServerMessage};
use plummet_room::Status;
use plummet_versus::Bulletin;
use tokio_stream::StreamExt;

use super::chat_reader::ChatReader;
use super::feeds::Feed;
use super::{Text, refusal, text_of};
use crate::error::ApiError;
use crate::live::{Dispatch, Live, Remote, Vantage, Watch};
use crate::matches::{AnyRecord, Entry};
use crate::presence::{Company, Visit};
use crate::{Arcade, chat, matches};

pub async fn feed(
    arcade: &Arc<Arcade>,
    id: &str,
    socket_id: &str,
    viewer: Option<Player>,
    after: u32,
) -> Result<Feed, ApiError> {
    let (record, records) = matches::watch(arcade, id).await?;
    let talk = chat::watch(arcade, id).await?.map(|lines| Change::Chat(lines.value));
    let comings = arcade.attendance.watch(id).map(|_| Change::Presence);
    let changes = records.map(Change::Record).merge(talk).merge(comings);
    let mut watcher = Watcher {
        arcade: arcade.clone(),
        _visit: Visit::begin(arcade, id, viewer.as_ref()),
        viewer,
        record: None,
        sent: after,
        lines: Some(Arc::default()),
        reader: ChatReader::default(),
        company: None,
        boards: None,
    };
    if let AnyRecord::Four(_) = record {
        return Ok(Box::pin(changes.map(move |change| watcher.tell(change))));
    }
    let (watch, play) = arcade.lives.watch(id, socket_id, arcade.clock.uptime());
    let (remote, dispatches) =
        arcade.cluster.outbox.has_bus().then(|| Remote::open(arcade, id, watch.clone())).unzip();
    watcher.boards = Some(Box::new(Boards { watch, live: None, vantage: None, remote }));
    let dispatches = futures_util::StreamExt::flatten(tokio_stream::iter(dispatches));
    let changes = changes.merge(play.map(|live| Change::Play(live.value)));
    let changes = changes.merge(dispatches.map(Change::Remote));
    Ok(Box::pin(changes.map(move |change| watcher.tell(change))))
}

enum Change {
    Record(AnyRecord),
    Chat(Option<Arc<[ChatLine]>>),
    Presence,
    Play(Arc<Live>),
    Remote(Option<Dispatch>),
}

struct Watcher {
    arcade: Arc<Arcade>,
    viewer: Option<Player>,
    _visit: Visit,
    record: Option<AnyRecord>,
    sent: u32,
    lines: Option<Arc<[ChatLine]>>,
    reader: ChatReader,
    company: Option<Company>,
    boards: Option<Box<Boards>>,
}

/// The ways to a falling match's boards: here, or on another node.
struct Boards {
    watch: Watch,
    live: Option<Arc<Live>>,
    vantage: Option<Vantage>,
    remote: Option<Remote>,
}

impl Watcher {
    fn tell(&mut self, change: Change) -> Vec<Text> {
        let mut messages = Vec::new();
        match change {
            Change::Record(record) => {
                messages.push(self.news_of(&record));
                self.record = Some(record);
                self.attend();
            }
            Change::Chat(lines) => self.lines = lines,
            Change::Presence => {}
            Change::Play(live) => {
                if let Some(boards) = &mut self.boards {
                    (boards.live, boards.remote) = (Some(live), None);
                }
                return Vec::from_iter(self.bulletin());
            }
            Change::Remote(Some(dispatch)) => return Vec::from_iter(self.read(dispatch)),
            Change::Remote(None) => {
                self.attend();
                return messages;
            }
        }
        let Some(record) = &self.record else { return messages };
        let entry @ Entry { id, listing } = record.entry();
        let hears_spectators = chat::hears_spectators(listing, self.viewer.as_ref());
        messages.extend(self.reader.catch_up(Some(id), &self.lines, hears_spectators));
        let company = self.arcade.attendance.at(entry);
        if self.company.as_ref() != Some(&company) {
            let (game, company) = (id.to_owned(), self.company.insert(company).clone());
            messages.push(text_of(&match record {
                AnyRecord::Four(_) => ServerMessage::Presence { game, presence: company.into() },
                AnyRecord::Versus(_) => {
                    ServerMessage::VersusPresence { game, presence: company.into() }
                }
            }));
        }
        messages.extend(self.bulletin());
        messages
    }

    fn news_of(&mut self, record: &AnyRecord) -> Text {
        text_of(&match record {
            AnyRecord::Four(record) => {
                let after = std::mem::replace(&mut self.sent, record.seq());
                ServerMessage::FourGame(Box::new(record.news(after, self.arcade.clock.uptime())))
            }
            AnyRecord::Versus(record) => {
                ServerMessage::VersusMatch { game: Box::new(record.show()) }
            }
        })
    }

    /// The match's status and the viewer's seat, once it has started: only then are seats final.
    fn standing(&self) -> Option<(Status, Option<usize>)> {
        let listing = self.record.as_ref()?.entry().listing;
        let seat = self.viewer.as_ref().and_then(|viewer| listing.seat_of(&viewer.id));
        (listing.status != Status::Waiting).then_some((listing.status, seat))
    }

    fn attend(&mut self) -> Option<()> {
        let (_, seat) = self.standing().filter(|&(status, _)| status == Status::Playing)?;
        self.boards.as_mut()?.remote.as_mut()?.attend(seat);
        Some(())
    }

    fn read(&mut self, dispatch: Dispatch) -> Option<Text> {
        match self.boards.as_mut()?.remote.as_mut()?.read(dispatch) {
            Ok(bulletin) => self.wrap(bulletin?),
            Err(error) => Some(refusal(error)),
        }
    }

    fn bulletin(&mut self) -> Option<Text> {
        let (_, seat) = self.standing()?;
        let Boards { watch, live: Some(live), vantage, .. } = self.boards.as_deref_mut()? else {
            return None;
        };
        let vantage =
            vantage.get_or_insert_with(|| Vantage::new(live.clone(), watch.clone(), seat));
        let bulletin = vantage.bulletin(self.arcade.clock.steady())?;
        self.wrap(Box::new(bulletin))
    }

    fn wrap(&self, bulletin: Box<Bulletin>) -> Option<Text> {
        let game = self.record.as_ref()?.entry().id.to_owned();
        Some(text_of(&ServerMessage::Bulletin { game, bulletin }))
    }
}
