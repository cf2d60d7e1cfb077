//! The lobby. However much happens, it is read at most once a tick, and shared by all who watch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::Lobby;
use plummet_store::Stage;
use tokio::sync::Mutex;

use crate::error::ApiError;
use crate::topics::{Numbered, Subscription, Topics};
use crate::{Arcade, matches};

const TOPIC: &str = "lobby";
const WAITING_SHOWN: u32 = 50;
const PLAYING_SHOWN: u32 = 20;
const ONLINE_SHOWN: usize = 50;

pub type Snapshot = Numbered<Arc<Lobby>>;

#[derive(Default)]
pub struct LobbyBoard {
    changes: AtomicU64,
    latest: Mutex<Option<Snapshot>>,
    topic: Topics<Snapshot>,
}

impl LobbyBoard {
    pub fn changed(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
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
    let number = arcade.lobby.changes.load(Ordering::SeqCst);
    if let Some(snapshot) = latest.as_ref().filter(|snapshot| snapshot.number == number) {
        return Ok(snapshot.clone());
    }
    let waiting = arcade.store.public_matches(Stage::Waiting, WAITING_SHOWN).await?;
    let playing = arcade.store.public_matches(Stage::Playing, PLAYING_SHOWN).await?;
    let (online, online_count) = arcade.attendance.online(ONLINE_SHOWN);
    let value = Arc::new(Lobby {
        waiting: matches::summaries(arcade, &waiting).await?,
        playing: matches::summaries(arcade, &playing).await?,
        online,
        online_count,
        queue_length: arcade.queue.len().await,
    });
    Ok(latest.insert(Numbered { number, value }).clone())
}
