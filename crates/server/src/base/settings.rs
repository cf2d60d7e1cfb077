//! The host's settings as this node follows them, and the pause that they can call.

pub mod stored;

use std::convert::Infallible;
use std::sync::Arc;

use plummet_protocol::{ArcadeState, ChatMode, Door, HostSettings, OnlineGame, ProblemCode};
use plummet_room::Millis;
use plummet_store::{Change, Store, StoreError};
use tokio::sync::watch;
use tokio_stream::wrappers::WatchStream;

use super::auth::Requester;
use super::clock::ServerClock;
use super::error::ApiError;
use super::text::WordFilter;
use super::ticker::TICK;
use super::time::SteadyTime;

/// A pause ends with a countdown, so that hands are back on the keys.
const COUNTDOWN: Millis = 3_000;

pub struct Settings {
    current: watch::Sender<Arc<Current>>,
    /// If not, chat is off whatever the store says.
    is_chat_allowed: bool,
    store: Store,
    clock: ServerClock,
}

#[derive(Clone, Default)]
pub struct Current {
    pub values: HostSettings,
    pub has_host: bool,
    filter: Arc<WordFilter>,
    /// When the countdown at the end of a pause runs out.
    resumes_at: Option<SteadyTime>,
}

impl Settings {
    pub async fn open(
        is_chat_allowed: bool,
        store: Store,
        clock: ServerClock,
    ) -> Result<Settings, StoreError> {
        let settings = Settings { current: Default::default(), is_chat_allowed, store, clock };
        settings.read().await.map(|()| settings)
    }

    pub fn get(&self) -> Arc<Current> {
        self.current.borrow().clone()
    }

    /// The settings as they are now, and then as they change.
    pub fn watch(&self) -> WatchStream<Arc<Current>> {
        WatchStream::new(self.current.subscribe())
    }

    pub async fn on_change(self: Arc<Self>, change: Change) -> Result<(), ApiError> {
        if change == Change::Settings { Ok(self.read().await?) } else { Ok(()) }
    }

    /// Ends each countdown. Clocks start and pages are told in one step, so that they stay together.
    pub async fn run(&self) -> Infallible {
        let mut ticker = self.clock.ticker(TICK);
        loop {
            ticker.tick().await;
            self.current.send_if_modified(|current| {
                let is_over = current.resumes_at.is_some_and(|at| at <= self.clock.steady());
                if is_over {
                    Arc::make_mut(current).resumes_at = None;
                    self.clock.set_paused(false);
                }
                is_over
            });
        }
    }

    async fn read(&self) -> Result<(), StoreError> {
        let (mut values, hosts) =
            (stored::read(&self.store).await?, self.store.host_count().await?);
        if !self.is_chat_allowed {
            values.chat = ChatMode::Off;
        }
        let filter = Arc::new(WordFilter::new(&values.blocked_words, &values.allowed_words));
        self.current.send_modify(|current| {
            let resumes_at = match (current.values.paused, values.paused) {
                (_, true) => None,
                (true, false) => Some(self.clock.steady() + COUNTDOWN),
                (false, false) => current.resumes_at,
            };
            *current = Arc::new(Current { values, has_host: hosts > 0, filter, resumes_at });
            self.clock.set_paused(current.is_paused());
        });
        Ok(())
    }
}

impl Current {
    /// As pages are shown it, at `now`.
    pub fn show(&self, is_player: bool, now: SteadyTime) -> ArcadeState {
        let values = &self.values;
        let is_inside = is_player || values.door == Door::Open;
        ArcadeState {
            title: values.title.clone(),
            notice: if is_inside { values.notice.clone() } else { String::new() },
            door: values.door,
            names: values.names,
            chat_mode: values.chat,
            closed_games: values.closed_games.clone(),
            paused: self.is_paused(),
            resumes_in_ms: self.resumes_at.map(|at| (at - now).max(0)),
            has_host: self.has_host,
            organisers: values.organisers,
        }
    }

    /// Refuses a stranger, unless the door is open.
    pub fn check_inside(&self, requester: &Requester) -> Result<(), ApiError> {
        if self.values.door == Door::Open { Ok(()) } else { requester.require().map(drop) }
    }

    pub fn check_open(&self, game: OnlineGame) -> Result<(), ApiError> {
        match self.values.closed_games.contains(&game) {
            true => Err(ApiError::new(ProblemCode::GameClosed, "The host has closed this game.")),
            false => Ok(()),
        }
    }

    pub fn check_running(&self) -> Result<(), ApiError> {
        let detail = "The host has paused everyone. Try again when play goes on.";
        if self.is_paused() { Err(ApiError::new(ProblemCode::Paused, detail)) } else { Ok(()) }
    }

    /// Refuses a name or a line that the word filter stops.
    pub fn check_polite(&self, text: &str) -> Result<(), ApiError> {
        match self.values.filter && self.filter.refuses(text) {
            true => Err(ApiError::new(
                ProblemCode::Filtered,
                "That has a word which this arcade does not allow.",
            )),
            false => Ok(()),
        }
    }

    fn is_paused(&self) -> bool {
        self.values.paused || self.resumes_at.is_some()
    }
}
