use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use plummet_protocol::limits::CHAT_LINES;
use plummet_protocol::{ChatLine, Player, ProblemCode};
use plummet_room::Status;
use plummet_store::{NewLine, RequestKey, Said, StoredLine};

use crate::error::ApiError;
use crate::matches::Listing;
use crate::topics::{Numbered, Subscription, Topics};
use crate::{Arcade, changes, idempotency, text};

/// The lobby's channel. A game's is its id.
pub const LOBBY: &str = "lobby";
const ALLOWANCE: u32 = 5;
const WINDOW_MS: i64 = 10_000;

/// A channel's latest lines, numbered by when they were read. There are none while chat is off.
pub type Lines = Numbered<Option<Arc<[ChatLine]>>>;

pub struct Channels {
    topics: Topics<Lines>,
    readings: AtomicU64,
    is_on: AtomicBool,
}

impl Channels {
    pub fn new(is_on: bool) -> Channels {
        Channels { topics: Topics::default(), readings: AtomicU64::new(0), is_on: is_on.into() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on.load(Ordering::SeqCst)
    }
}

pub async fn lines(arcade: &Arcade, channel: &str) -> Result<Vec<ChatLine>, ApiError> {
    Ok(load(arcade, channel).await?.value.unwrap_or_default().to_vec())
}

async fn load(arcade: &Arcade, channel: &str) -> Result<Lines, ApiError> {
    // Taken first: a reading that begins later holds all that an earlier one was waiting for.
    let number = arcade.chats.readings.fetch_add(1, Ordering::SeqCst);
    if !arcade.chats.is_on() {
        return Ok(Numbered { number, value: None });
    }
    let stored = arcade.store.chat(channel, CHAT_LINES as u32).await?;
    Ok(Numbered { number, value: Some(stored.into_iter().map(show).collect()) })
}

pub fn show(StoredLine { id, player_id, name, text, spectator, at }: StoredLine) -> ChatLine {
    ChatLine { id, at, player: Player { id: player_id, name }, text, spectator }
}

pub async fn watch(arcade: &Arcade, channel: &str) -> Result<Subscription<Lines>, ApiError> {
    let subscription = arcade.chats.topics.subscribe(channel);
    if arcade.chats.topics.latest(channel).is_none() {
        announce(arcade, channel).await?;
    }
    Ok(subscription)
}

pub async fn announce(arcade: &Arcade, channel: &str) -> Result<(), ApiError> {
    if arcade.chats.topics.has_subscribers(channel) {
        arcade.chats.topics.publish(channel, &load(arcade, channel).await?);
    }
    Ok(())
}

pub async fn read_switch(arcade: &Arcade) -> Result<(), ApiError> {
    let is_on = arcade.hosting.chat && arcade.store.is_chat_on().await?;
    arcade.chats.is_on.store(is_on, Ordering::SeqCst);
    announce_where(arcade, |lines| lines.is_some() != is_on).await
}

/// Reads again each channel that shows a line of a player's.
pub async fn reread_those_of(arcade: &Arcade, player_id: &str) -> Result<(), ApiError> {
    announce_where(arcade, |lines| lines.into_iter().flatten().any(|it| it.player.id == player_id))
        .await
}

async fn announce_where(
    arcade: &Arcade,
    is_stale: impl Fn(Option<&[ChatLine]>) -> bool,
) -> Result<(), ApiError> {
    let stale = arcade.chats.topics.select(|channel, lines| {
        lines.is_none_or(|lines| is_stale(lines.value.as_deref())).then(|| channel.to_owned())
    });
    for channel in stale {
        announce(arcade, &channel).await?;
    }
    Ok(())
}

pub async fn say(
    arcade: &Arc<Arcade>,
    channel: String,
    player: Player,
    typed: &str,
    spectator: bool,
    key: Option<RequestKey>,
) -> Result<ChatLine, ApiError> {
    let typed = typed.to_owned();
    let work = |arcade: Arc<Arcade>| async move {
        let (store, at) = (&arcade.store, arcade.clock.wall());
        let (id, at, text) = loop {
            if let Some(first) = idempotency::earlier(store, key.as_ref()).await? {
                break (first.number, first.at, text::chat_line(&typed)?);
            }
            if !arcade.chats.is_on() {
                return Err(ApiError::new(ProblemCode::ChatOff, "The host has turned chat off."));
            }
            let text = text::chat_line(&typed)?;
            let line =
                NewLine { channel: &channel, player_id: &player.id, text: &text, spectator, at };
            let said = match &key {
                Some(key) => store.say_once(line, ALLOWANCE, WINDOW_MS, key).await?,
                None => Some(store.say(line, ALLOWANCE, WINDOW_MS).await?),
            };
            match said {
                Some(Said::As { id }) => break (id, at, text),
                Some(Said::TooSoon { wait }) => {
                    let (rule, seconds) = (
                        "You can send five lines in ten seconds.",
                        wait.unsigned_abs().div_ceil(1000),
                    );
                    return Err(ApiError::rate_limited(rule, seconds));
                }
                // Another request with this key was quicker, and the next round finds its receipt.
                None => {}
            }
        };
        changes::spread(&arcade).await;
        Ok(ChatLine { id, at, player, text, spectator })
    };
    arcade.finish(work).await
}

/// Spectators could give moves away, so the players hear them only once the game is over.
pub fn hears_spectators(listing: &Listing, viewer: Option<&Player>) -> bool {
    let is_seated = viewer.is_some_and(|viewer| listing.seat_of(&viewer.id).is_some());
    !is_seated || listing.status == Status::Finished
}
