//! The lobby. One reading is shared by everyone, and is put into words once for all its watchers.

mod edition;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::{Lobby, OnlineGame};
use plummet_room::Status;
use plummet_store::{Stage, Uptime};
use tokio::sync::Mutex;

pub use self::edition::Edition;
use crate::error::ApiError;
use crate::matches::{AnyRecord, Summaries};
use crate::topics::{Subscription, Topics};
use crate::{Arcade, matches};

const TOPIC: &str = "lobby";
/// Time alone changes which hosts are still about, so a reading is good only for this long.
const SHELF_LIFE: Uptime = 5_000;
/// These three are for each game.
const WAITING_SHOWN: usize = 50;
const PLAYING_SHOWN: usize = 20;
const SHOWN_A_PLAYER: usize = 3;
/// How many of the newest matches are read for a list, at each try until it is full.
const WAITING_READ: [u32; 2] = [200, 2_000];
const PLAYING_READ: [u32; 2] = [20, 500];
const ONLINE_SHOWN: usize = 50;

#[derive(Default)]
pub struct LobbyBoard {
    changes: AtomicU64,
    latest: Mutex<Option<Reading>>,
    /// Held while an edition is made, so that each follows from the one before.
    press: Mutex<()>,
    topic: Topics<Arc<Edition>>,
    /// By player id, a number that rises when a game of theirs opens, begins or ends.
    own_games: Topics<u64>,
}

struct Reading {
    lobby: Arc<Lobby>,
    /// How many changes it takes in.
    changes: u64,
    at: Uptime,
}

impl LobbyBoard {
    pub fn changed(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
    }

    pub fn games_changed(&self, player_id: &str) {
        self.own_games.publish(player_id, &self.changes.fetch_add(1, Ordering::SeqCst));
    }

    pub fn everyones_games_changed(&self) {
        self.changed();
        let players = self.own_games.select(|player_id, _| Some(player_id.to_owned()));
        players.iter().for_each(|player_id| self.games_changed(player_id));
    }

    pub fn watch_games_of(&self, player_id: &str) -> Subscription<u64> {
        self.own_games.subscribe(player_id)
    }

    pub fn watchers(&self) -> usize {
        self.topic.subscribers(TOPIC)
    }
}

/// The lobby as it is now, and then as it changes.
pub async fn watch(arcade: &Arcade) -> Result<Subscription<Arc<Edition>>, ApiError> {
    let is_first = !arcade.lobby.topic.has_subscribers(TOPIC);
    let subscription = arcade.lobby.topic.subscribe(TOPIC);
    // Later watchers start from what the others have, so a crowd arriving costs no more reads.
    if is_first {
        announce(arcade).await?;
    }
    Ok(subscription)
}

pub async fn announce(arcade: &Arcade) -> Result<(), ApiError> {
    let (topic, _press) = (&arcade.lobby.topic, arcade.lobby.press.lock().await);
    if topic.has_subscribers(TOPIC) {
        let lobby = snapshot(arcade).await?;
        if let Some(edition) = Edition::after(topic.latest(TOPIC).as_deref(), lobby) {
            topic.publish(TOPIC, &Arc::new(edition));
        }
    }
    Ok(())
}

pub async fn snapshot(arcade: &Arcade) -> Result<Arc<Lobby>, ApiError> {
    let mut latest = arcade.lobby.latest.lock().await;
    let (changes, at) = (arcade.lobby.changes.load(Ordering::SeqCst), arcade.clock.uptime());
    match latest.as_ref().filter(|it| it.changes == changes && at - it.at < SHELF_LIFE) {
        Some(last) => Ok(last.lobby.clone()),
        None => {
            let lobby = Arc::new(read(arcade).await?);
            Ok(latest.insert(Reading { lobby, changes, at }).lobby.clone())
        }
    }
}

async fn read(arcade: &Arcade) -> Result<Lobby, ApiError> {
    let (mut waiting, mut playing) = (Summaries::default(), Summaries::default());
    for game in OnlineGame::ALL {
        // In this order, so that a game which starts meanwhile is not in both lists.
        list(arcade, game, Stage::Playing).await?.iter().for_each(|record| playing.add(record));
        list(arcade, game, Stage::Waiting).await?.iter().for_each(|record| waiting.add(record));
    }
    let (online, online_count) = arcade.attendance.online(ONLINE_SHOWN);
    let queue_lengths = arcade.queue.lengths();
    Ok(Lobby {
        waiting: waiting.games,
        playing: playing.games,
        waiting_matches: waiting.matches,
        playing_matches: playing.matches,
        online,
        online_count,
        queue_length: queue_lengths[&OnlineGame::Four],
        queue_lengths,
    })
}

/// Leaves out deserted rooms, and keeps one player from crowding out the rest.
async fn list(arcade: &Arcade, game: OnlineGame, stage: Stage) -> Result<Vec<AnyRecord>, ApiError> {
    let is_of_rooms = stage == Stage::Waiting;
    let (most, tries) =
        if is_of_rooms { (WAITING_SHOWN, WAITING_READ) } else { (PLAYING_SHOWN, PLAYING_READ) };
    let is_open = |record: &AnyRecord| {
        record.entry().listing.status == Status::Waiting
            && arcade.attendance.has_player_at(record.entry())
    };
    let mut shown = Vec::new();
    for limit in tries {
        let ids = arcade.store.public_matches(game.id(), stage, limit).await?;
        let records = matches::recall_all(arcade, &ids).await?.into_iter();
        let mut counts = HashMap::<String, usize>::new();
        let is_within_share = |record: &AnyRecord| {
            // A room counts against its host alone, so that nobody can hide one by joining it.
            let players = record.entry().listing.seats.iter().flatten();
            let players = players.take(if is_of_rooms { 1 } else { usize::MAX });
            let fits =
                players.clone().all(|id| counts.get(id).is_none_or(|&it| it < SHOWN_A_PLAYER));
            players.filter(|_| fits).for_each(|id| *counts.entry(id.clone()).or_default() += 1);
            fits
        };
        let records = records.filter(|record| !is_of_rooms || is_open(record));
        shown = records.filter(is_within_share).take(most).collect();
        if shown.len() == most || ids.len() < limit as usize {
            break;
        }
    }
    Ok(shown)
}
