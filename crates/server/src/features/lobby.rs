//! The lobby's lists. One read of them is shared by everyone, and is serialised once for all watchers.

mod routes;
mod snapshot;

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use plummet_protocol::{Lobby as Lists, OnlineGame};
use plummet_room::{Millis, Status};
use plummet_store::{Stage, Store};
use tokio::sync::Mutex;

pub use self::routes::routes;
use self::snapshot::Snapshot;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::locks::lock;
use crate::base::ticker::TICK;
use crate::base::time::Uptime;
use crate::base::topics::{Subscription, Topics};
use crate::matches::presence::Presence;
use crate::matches::{Match, MatchLists, Matches};

const TOPIC: &str = "lobby";
/// Time alone changes which hosts are still there, so the lists are cached only for this long.
const CACHE_LIFE: Millis = 5_000;
/// These three are for each game.
const WAITING_SHOWN: usize = 50;
const PLAYING_SHOWN: usize = 20;
const SHOWN_PER_PLAYER: usize = 3;
/// How many of the newest matches are read for a list, at each try until it is full.
const WAITING_READ: [u32; 2] = [200, 2_000];
const PLAYING_READ: [u32; 2] = [20, 500];
const ONLINE_SHOWN: usize = 50;
/// With more watchers than this, news comes less often than each tick.
const WATCHERS_PER_TICK: usize = 1_000;

pub struct Lobby {
    /// Rises whenever the lists may have changed.
    version: AtomicU64,
    cache: Mutex<Option<Cached>>,
    /// Held while a snapshot is made, so that each follows from the one before.
    publishing: Mutex<()>,
    topic: Topics<Arc<Snapshot>>,
    queue_lengths: std::sync::Mutex<BTreeMap<OnlineGame, usize>>,
    store: Store,
    clock: ServerClock,
    presence: Arc<Presence>,
    matches: Arc<Matches>,
}

struct Cached {
    lists: Arc<Lists>,
    version: u64,
    at: Uptime,
}

impl Lobby {
    pub fn new(
        store: Store,
        clock: ServerClock,
        presence: Arc<Presence>,
        matches: Arc<Matches>,
    ) -> Lobby {
        let (version, cache, publishing, topic) = Default::default();
        let queue_lengths = BTreeMap::from(OnlineGame::ALL.map(|game| (game, 0))).into();
        Lobby { version, cache, publishing, topic, queue_lengths, store, clock, presence, matches }
    }

    pub fn invalidate(&self) {
        self.version.fetch_add(1, Ordering::SeqCst);
    }

    pub fn set_queue_lengths(&self, lengths: &BTreeMap<OnlineGame, usize>) {
        if std::mem::replace(&mut *lock(&self.queue_lengths), lengths.clone()) != *lengths {
            self.invalidate();
        }
    }

    /// The lobby as it is now, and then as it changes.
    pub async fn watch(&self) -> Result<Subscription<Arc<Snapshot>>, ApiError> {
        let is_first = !self.topic.has_subscribers(TOPIC);
        let subscription = self.topic.subscribe(TOPIC);
        // Later watchers start from what the others have, so a crowd arriving costs no more reads.
        if is_first {
            self.publish().await?;
        }
        Ok(subscription)
    }

    pub async fn run(&self) -> Infallible {
        let mut ticker = self.clock.ticker(TICK);
        loop {
            for _ in 0..self.topic.subscribers(TOPIC).div_ceil(WATCHERS_PER_TICK).max(1) {
                ticker.tick().await;
            }
            _ = self.publish().await;
        }
    }

    async fn publish(&self) -> Result<(), ApiError> {
        let _publishing = self.publishing.lock().await;
        if self.topic.has_subscribers(TOPIC) {
            let lists = self.lists().await?;
            if let Some(snapshot) = Snapshot::after(self.topic.latest(TOPIC).as_deref(), lists) {
                self.topic.publish(TOPIC, &Arc::new(snapshot));
            }
        }
        Ok(())
    }

    async fn lists(&self) -> Result<Arc<Lists>, ApiError> {
        let mut cache = self.cache.lock().await;
        let (version, at) = (self.version.load(Ordering::SeqCst), self.clock.uptime());
        match cache.as_ref().filter(|it| it.version == version && at - it.at < CACHE_LIFE) {
            Some(cached) => Ok(cached.lists.clone()),
            None => {
                let lists = Arc::new(self.read().await?);
                Ok(cache.insert(Cached { lists, version, at }).lists.clone())
            }
        }
    }

    async fn read(&self) -> Result<Lists, ApiError> {
        let (mut waiting, mut playing) = (MatchLists::default(), MatchLists::default());
        for game in OnlineGame::ALL {
            // In this order, so that a game which starts meanwhile is not in both lists.
            self.list(game, Stage::Playing).await?.iter().for_each(|it| playing.add(it));
            self.list(game, Stage::Waiting).await?.iter().for_each(|it| waiting.add(it));
        }
        let (online, online_count) = self.presence.online(ONLINE_SHOWN);
        let queue_lengths = lock(&self.queue_lengths).clone();
        Ok(Lists {
            waiting: waiting.four,
            playing: playing.four,
            waiting_matches: waiting.versus,
            playing_matches: playing.versus,
            online,
            online_count,
            queue_length: queue_lengths[&OnlineGame::Four],
            queue_lengths,
        })
    }

    /// Leaves out deserted rooms, and keeps one player from crowding out the rest.
    async fn list(&self, game: OnlineGame, stage: Stage) -> Result<Vec<Arc<Match>>, ApiError> {
        let is_of_rooms = stage == Stage::Waiting;
        let (most, tries) =
            if is_of_rooms { (WAITING_SHOWN, WAITING_READ) } else { (PLAYING_SHOWN, PLAYING_READ) };
        let is_open =
            |it: &Match| it.overview.status == Status::Waiting && self.presence.has_player_at(it);
        let mut shown = Vec::new();
        for limit in tries {
            let ids = self.store.public_matches(game.id(), stage, limit).await?;
            let mut counts = HashMap::<_, usize>::new();
            let is_within_share = |it: &Arc<Match>| {
                // A room counts against its host alone, so that nobody can hide one by joining it.
                let seats = it.overview.people().take(if is_of_rooms { 1 } else { usize::MAX });
                let fits = seats
                    .clone()
                    .all(|seat| counts.get(&seat.player).is_none_or(|&it| it < SHOWN_PER_PLAYER));
                seats
                    .filter(|_| fits)
                    .for_each(|seat| *counts.entry(seat.player.clone()).or_default() += 1);
                fits
            };
            let found = self.matches.load_all_cached(&ids).await?.into_iter();
            shown = found
                .filter(|it| !is_of_rooms || is_open(it))
                .filter(is_within_share)
                .take(most)
                .collect();
            if shown.len() == most || ids.len() < limit as usize {
                break;
            }
        }
        Ok(shown)
    }
}
