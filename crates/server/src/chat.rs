use std::sync::Arc;

use plummet_four::Status;
use plummet_protocol::{ChatLine, Player};
use plummet_store::{NewLine, Said};

use crate::error::ApiError;
use crate::matches::Record;
use crate::topics::{Numbered, Subscription};
use crate::{Arcade, text};

/// The lobby's channel. A game's is its id.
pub const LOBBY: &str = "lobby";
const LINES_SHOWN: u32 = 100;
const ALLOWANCE: u32 = 5;
const WINDOW_MS: i64 = 10_000;

/// A channel's latest lines, numbered by the id of the last.
pub type Lines = Numbered<Arc<[ChatLine]>>;

pub async fn load(arcade: &Arcade, channel: &str) -> Result<Lines, ApiError> {
    let stored = arcade.store.chat(channel, LINES_SHOWN).await?;
    let number = stored.last().map_or(0, |line| line.id as u64);
    let lines = stored.into_iter().map(|line| ChatLine {
        id: line.id,
        at: line.at,
        player: Player { id: line.player_id, name: line.name },
        text: line.text,
        spectator: line.spectator,
    });
    Ok(Numbered { number, value: lines.collect() })
}

pub async fn watch(arcade: &Arcade, channel: &str) -> Result<Subscription<Lines>, ApiError> {
    let subscription = arcade.chats.subscribe(channel);
    arcade.chats.publish(channel, &load(arcade, channel).await?);
    Ok(subscription)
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
                arcade.chats.publish(&channel, &load(&arcade, &channel).await?);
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
pub fn hears_spectators(record: &Record, viewer: Option<&Player>) -> bool {
    let is_seated = viewer.is_some_and(|viewer| record.state().side_of(&viewer.id).is_some());
    !is_seated || record.state().status() == Status::Finished
}
