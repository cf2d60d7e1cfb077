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
use crate::matches::Summaries;
use crate::topics::{Subscription, Topics};
use crate::{Arcade, matches};

const TOPIC: &str = "lobby";
/// Time alone changes which hosts are still about, so a reading is good only for this long.
const SHELF_LIFE: Uptime = 5_000;
/// These three are for each game.
const WAITING_CONSIDERED: u32 = 200;
const WAITING_SHOWN: usize = 50;
const PLAYING_SHOWN: u32 = 20;
const ROOMS_A_HOST: usize = 3;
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
        let ids = arcade.store.public_matches(game.id(), Stage::Playing, PLAYING_SHOWN).await?;
        matches::recall_all(arcade, &ids).await?.iter().for_each(|record| playing.add(record));
        add_waiting_rooms(arcade, game, &mut waiting).await?;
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

/// Leaves out deserted rooms, and keeps one host from crowding out the rest.
async fn add_waiting_rooms(
    arcade: &Arcade,
    game: OnlineGame,
    rooms: &mut Summaries,
) -> Result<(), ApiError> {
    let (mut shown, mut counts) = (0, HashMap::new());
    let ids = arcade.store.public_matches(game.id(), Stage::Waiting, WAITING_CONSIDERED).await?;
    for record in matches::recall_all(arcade, &ids).await? {
        let is_waiting = record.entry().listing.status == Status::Waiting;
        if !is_waiting || !arcade.attendance.has_player_at(record.entry()) {
            continue;
        }
        let host = record.entry().listing.seats.iter().flatten().next().cloned();
        if *counts.entry(host).and_modify(|count| *count += 1).or_insert(1) <= ROOMS_A_HOST {
            rooms.add(&record);
            shown += 1;
        }
        if shown == WAITING_SHOWN {
            break;
        }
    }
    Ok(())
}
