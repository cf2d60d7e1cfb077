//! Acting on the store's log of changes, whichever node or command wrote them.

use plummet_protocol::Player;
use plummet_store::{Change, Store, StoreError};
use tokio::sync::{Mutex, Notify};

use crate::cluster::Notice;
use crate::error::ApiError;
use crate::topics::{Subscription, Topics};
use crate::{Arcade, chat, matches, personal_data};

pub struct Changes {
    /// The number of the last that has been acted on.
    read: Mutex<i64>,
    /// By player id.
    players: Topics<u64>,
    /// Another node has written one.
    pub rumour: Notify,
}

impl Changes {
    pub async fn from_now(store: &Store) -> Result<Changes, StoreError> {
        let read = Mutex::new(store.latest_change().await?);
        Ok(Changes { read, players: Topics::default(), rumour: Notify::new() })
    }

    /// A number that rises when a player's name, tokens or sanctions change.
    pub fn watch_player(&self, id: &str) -> Subscription<u64> {
        self.players.subscribe(id)
    }
}

/// Call after writing one. It only hastens what housekeeping would do, so it cannot fail.
pub async fn spread(arcade: &Arcade) {
    arcade.cluster.outbox.tell_all(|| Notice::Changed);
    _ = catch_up(arcade).await;
}

pub async fn catch_up(arcade: &Arcade) -> Result<(), ApiError> {
    let mut read = arcade.changes.read.lock().await;
    let changes = arcade.store.changes_after(*read).await?;
    for (index, (number, change)) in changes.iter().enumerate() {
        if changes.get(index + 1).is_none_or(|(_, next)| next != change) {
            act_on(arcade, *number, change).await?;
        }
        *read = *number;
    }
    Ok(())
}

async fn act_on(arcade: &Arcade, number: i64, change: &Change) -> Result<(), ApiError> {
    match change {
        Change::Chat(channel) => chat::announce(arcade, channel).await,
        Change::Settings => chat::read_switch(arcade).await,
        Change::Player(id) => reread_player(arcade, number, id).await,
        Change::Redacted(id) => {
            reread_player(arcade, number, id).await?;
            matches::reread_those_of(arcade, id).await?;
            chat::reread_those_of(arcade, id).await
        }
    }
}

async fn reread_player(arcade: &Arcade, number: i64, id: &str) -> Result<(), ApiError> {
    arcade.changes.players.publish(id, &(number as u64));
    match arcade.store.player(id).await? {
        Some(it) => arcade.attendance.rename(&Player { id: it.id, name: it.name }),
        None => arcade.attendance.rename(&personal_data::nameless(id)),
    }
    arcade.lobby.changed();
    Ok(())
}
