//! The lobby. One reading is shared by everyone, and watchers are told at most once a tick.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::{Lobby, OnlineGame};
use plummet_store::{Stage, Uptime};
use tokio::sync::Mutex;

use crate::error::ApiError;
use crate::matches::Summaries;
use crate::topics::{Numbered, Subscription, Topics};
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

pub type Snapshot = Numbered<Arc<Lobby>>;

#[derive(Default)]
pub struct LobbyBoard {
    changes: AtomicU64,
    latest: Mutex<Option<Reading>>,
    topic: Topics<Snapshot>,
    /// By player id, a number that rises when a game of theirs opens, begins or ends.
    own_games: Topics<u64>,
}

struct Reading {
    snapshot: Snapshot,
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

    pub fn watch_games_of(&self, player_id: &str) -> Subscription<u64> {
        self.own_games.subscribe(player_id)
    }
}

/// The lobby as it is now, and then as it changes.
pub async fn watch(arcade: &Arcade) -> Result<Subscription<Snapshot>, ApiError> {
    let is_first = !arcade.lobby.topic.has_subscribers(TOPIC);
    let subscription = arcade.lobby.topic.subscribe(TOPIC);
    // Later watchers start from what the others have, so a crowd arriving costs no more reads.
    if is_first {
        announce(arcade).await?;
    }
    Ok(subscription)
}

pub async fn announce(arcade: &Arcade) -> Result<(), ApiError> {
    if arcade.lobby.topic.has_subscribers(TOPIC) {
        arcade.lobby.topic.publish(TOPIC, &snapshot(arcade).await?);
    }
    Ok(())
}

pub async fn snapshot(arcade: &Arcade) -> Result<Snapshot, ApiError> {
    let mut latest = arcade.lobby.latest.lock().await;
    let (changes, at) = (arcade.lobby.changes.load(Ordering::SeqCst), arcade.clock.uptime());
    if let Some(last) =
        latest.as_ref().filter(|it| it.changes == changes && at - it.at < SHELF_LIFE)
    {
        return Ok(last.snapshot.clone());
    }
    let value = Arc::new(read(arcade).await?);
    let last = latest.as_ref().map(|last| &last.snapshot);
    let number = last.map_or(0, |last| last.number + u64::from(last.value != value));
    Ok(latest
        .insert(Reading { snapshot: Numbered { number, value }, changes, at })
        .snapshot
        .clone())
}

async fn read(arcade: &Arcade) -> Result<Lobby, ApiError> {
    let (mut waiting, mut playing) = (Summaries::default(), Vec::new());
    for game in OnlineGame::ALL {
        add_waiting_rooms(arcade, game, &mut waiting).await?;
        playing.extend(
            arcade.store.public_matches_of(game.id(), Stage::Playing, PLAYING_SHOWN).await?,
        );
    }
    let playing = Summaries::of(arcade, &playing).await?;
    let (online, online_count) = arcade.attendance.online(ONLINE_SHOWN);
    let queue_lengths = arcade.queue.lengths().await;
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
    for id in arcade.store.public_matches_of(game.id(), Stage::Waiting, WAITING_CONSIDERED).await? {
        let record = matches::load_any(arcade, &id).await?;
        if !arcade.attendance.has_player_at(record.entry()) {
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
