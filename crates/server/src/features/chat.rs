//! Chat in the lobby, and in each room across all its matches.

mod reader;
mod routes;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::limits::CHAT_LINES;
use plummet_protocol::{ChatLine, ChatMode, Player, ProblemCode, STOCK_PHRASES};
use plummet_store::{Change, NewLine, RequestKey, Said, Store};

pub use self::reader::{Audience, ChatReader};
pub use self::routes::routes;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::base::topics::{Numbered, Subscription, Topics};
use crate::base::{idempotency, lines, text};
use crate::cluster::ChangeLog;
use crate::matches::Matches;

/// The lobby's channel. A room's is the id of its first match.
pub const LOBBY: &str = "lobby";
const ALLOWANCE: u32 = 5;
const WINDOW_MS: i64 = 10_000;

/// A channel's latest lines, or `None` while chat is off.
pub type Lines = Option<Arc<[ChatLine]>>;

pub struct Chat {
    /// By channel. Lines are numbered by when they were read.
    topics: Topics<Numbered<Lines>>,
    reads: AtomicU64,
    settings: Arc<Settings>,
    store: Store,
    clock: ServerClock,
    tasks: Tasks,
    changes: Arc<ChangeLog>,
    matches: Arc<Matches>,
}

impl Chat {
    pub fn new(
        settings: Arc<Settings>,
        store: Store,
        clock: ServerClock,
        tasks: Tasks,
        changes: Arc<ChangeLog>,
        matches: Arc<Matches>,
    ) -> Chat {
        let (topics, reads) = Default::default();
        Chat { topics, reads, settings, store, clock, tasks, changes, matches }
    }

    fn is_on(&self) -> bool {
        self.settings.get().values.chat != ChatMode::Off
    }

    pub async fn watch(&self, channel: &str) -> Result<Subscription<Numbered<Lines>>, ApiError> {
        let subscription = self.topics.subscribe(channel);
        if self.topics.latest(channel).is_none() {
            self.publish(channel).await?;
        }
        Ok(subscription)
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        match change {
            Change::Chat(channel) => self.publish(&channel).await,
            Change::Settings => {
                let is_on = self.is_on();
                self.publish_where(|lines| lines.is_some() != is_on).await
            }
            Change::Redacted(id) => {
                self.publish_where(|lines| lines.into_iter().flatten().any(|it| it.player.id == id))
                    .await
            }
            _ => Ok(()),
        }
    }

    async fn load(&self, channel: &str) -> Result<Numbered<Lines>, ApiError> {
        // Taken first, because a read that begins later holds all that an earlier one was waiting for.
        let number = self.reads.fetch_add(1, Ordering::SeqCst);
        if !self.is_on() {
            return Ok(Numbered { number, value: None });
        }
        let stored = self.store.chat(channel, CHAT_LINES as u32).await?;
        Ok(Numbered { number, value: Some(stored.into_iter().map(lines::show).collect()) })
    }

    async fn publish(&self, channel: &str) -> Result<(), ApiError> {
        if self.topics.has_subscribers(channel) {
            self.topics.publish(channel, &self.load(channel).await?);
        }
        Ok(())
    }

    async fn publish_where(
        &self,
        is_stale: impl Fn(Option<&[ChatLine]>) -> bool,
    ) -> Result<(), ApiError> {
        let stale = self.topics.select(|channel, lines| {
            lines.is_none_or(|lines| is_stale(lines.value.as_deref())).then(|| channel.to_owned())
        });
        for channel in stale {
            self.publish(&channel).await?;
        }
        Ok(())
    }

    /// A line as it is to be stored, if the host's settings allow it.
    fn permitted(&self, typed: &str) -> Result<String, ApiError> {
        let settings = self.settings.get();
        match settings.values.chat {
            ChatMode::Off => {
                Err(ApiError::new(ProblemCode::ChatOff, "The host has turned chat off."))
            }
            _ if STOCK_PHRASES.contains(&typed.trim()) => text::chat_line(typed),
            ChatMode::Phrases => {
                let detail = format!("The host allows only these: {}", STOCK_PHRASES.join(" | "));
                Err(ApiError::new(ProblemCode::PhrasesOnly, detail))
            }
            ChatMode::On => {
                let text = text::chat_line(typed)?;
                settings.check_polite(&text).map(|()| text)
            }
        }
    }

    async fn say(
        self: Arc<Self>,
        channel: String,
        player: Player,
        typed: String,
        spectator: bool,
        key: Option<RequestKey>,
    ) -> Result<ChatLine, ApiError> {
        let (store, at) = (&self.store, self.clock.wall().0);
        let (id, at, text) = loop {
            if let Some(first) = idempotency::earlier(store, key.as_ref()).await? {
                break (first.number, first.at, text::chat_line(&typed)?);
            }
            let text = self.permitted(&typed)?;
            let line =
                NewLine { channel: &channel, player_id: &player.id, text: &text, spectator, at };
            let said = match &key {
                Some(key) => store.say_once(line, ALLOWANCE, WINDOW_MS, key).await?,
                None => Some(store.say(line, ALLOWANCE, WINDOW_MS).await?),
            };
            match said {
                Some(Said::As { id }) => break (id, at, text),
                Some(Said::TooSoon { wait }) => {
                    let rule = "You can send five lines in ten seconds.";
                    return Err(ApiError::rate_limited(rule, wait.unsigned_abs().div_ceil(1000)));
                }
                // Another request with this key was quicker, and the next round finds its receipt.
                None => {}
            }
        };
        self.changes.announce().await;
        Ok(ChatLine { id, at, player, text, spectator })
    }
}
