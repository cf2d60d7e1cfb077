use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::{ChatLine, Player};
use plummet_room::Status;
use plummet_store::{NewLine, Said, StoredLine};

use crate::error::ApiError;
use crate::matches::Listing;
use crate::topics::{Numbered, Subscription, Topics};
use crate::{Arcade, text};

/// The lobby's channel. A game's is its id.
pub const LOBBY: &str = "lobby";
const LINES_SHOWN: u32 = 100;
const ALLOWANCE: u32 = 5;
const WINDOW_MS: i64 = 10_000;

/// A channel's latest lines, numbered by when they were read.
pub type Lines = Numbered<Arc<[ChatLine]>>;

#[derive(Default)]
pub struct Channels {
    topics: Topics<Lines>,
    readings: AtomicU64,
}

pub async fn load(arcade: &Arcade, channel: &str) -> Result<Lines, ApiError> {
    // Taken first: a reading that begins later holds all that an earlier one was waiting for.
    let number = arcade.chats.readings.fetch_add(1, Ordering::SeqCst);
    let stored = arcade.store.chat(channel, LINES_SHOWN).await?;
    Ok(Numbered { number, value: stored.into_iter().map(show).collect() })
}

pub fn show(StoredLine { id, player_id, name, text, spectator, at }: StoredLine) -> ChatLine {
    ChatLine { id, at, player: Player { id: player_id, name }, text, spectator }
}

pub async fn watch(arcade: &Arcade, channel: &str) -> Result<Subscription<Lines>, ApiError> {
    let subscription = arcade.chats.topics.subscribe(channel);
    announce(arcade, channel).await?;
    Ok(subscription)
}

pub async fn announce(arcade: &Arcade, channel: &str) -> Result<(), ApiError> {
    if arcade.chats.topics.has_subscribers(channel) {
        arcade.chats.topics.publish(channel, &load(arcade, channel).await?);
    }
    Ok(())
}

pub async fn say(
    arcade: &Arc<Arcade>,
    channel: String,
    player: Player,
    typed: &str,
    spectator: bool,
) -> Result<ChatLine, ApiError> {
    let (text, at) = (text::chat_line(typed)?, arcade.clock.wall());
    let work = |arcade: Arc<Arcade>| async move {
        let line = NewLine { channel: &channel, player_id: &player.id, text: &text, spectator, at };
        match arcade.store.say(line, ALLOWANCE, WINDOW_MS).await? {
            Said::As { id } => {
                announce(&arcade, &channel).await?;
                Ok(ChatLine { id, at, player, text, spectator })
            }
            Said::TooSoon { wait } => {
                let seconds = wait.unsigned_abs().div_ceil(1000);
                Err(ApiError::rate_limited("You can send five lines in ten seconds.", seconds))
            }
        }
    };
    arcade.finish(work).await
}

/// Spectators could give moves away, so the players hear them only once the game is over.
pub fn hears_spectators(listing: &Listing, viewer: Option<&Player>) -> bool {
    let is_seated = viewer.is_some_and(|viewer| listing.seat_of(&viewer.id).is_some());
    !is_seated || listing.status == Status::Finished
}
