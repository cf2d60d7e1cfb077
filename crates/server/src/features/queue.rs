//! Quick play: players wait here, and are paired by rating for a rated game. Places are in the
//! database, and any node may pair them.

mod pairing;
mod results;
mod routes;

use std::collections::{BTreeMap, HashSet};
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_protocol::{OnlineGame, ProblemCode, QueueState, is_bot};
use plummet_room::Millis;
use plummet_store::{Commit, Lease, Store, Ticket};

pub use self::results::ResultCounter;
pub use self::routes::routes;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{NodeId, PlayerId};
use crate::base::listeners::Listeners;
use crate::base::locks::lock;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::base::ticker::TICK;
use crate::base::topics::{Numbered, Subscription, Topics};
use crate::cluster::Cluster;
use crate::matches::ratings::{self, Ratings};
use crate::matches::{MatchEvent, Matches};

/// How long a place is kept for a player who neither asks after it nor watches it.
const LEASE: Millis = 15_000;
const LOCK_WITHIN: Duration = Duration::from_secs(8);

pub struct Queue {
    /// Told how many people are waiting for each game, at every count.
    pub lengths: Listeners<BTreeMap<OnlineGame, usize>>,
    /// Counts what has been published. It is held from a read of the database until that is
    /// published, so that news keeps its order.
    version: tokio::sync::Mutex<u64>,
    /// By [`QueueKey::topic`].
    topics: Topics<Numbered<QueueState>>,
    /// The topics of places that another node may have paired.
    stale: Mutex<HashSet<String>>,
    store: Store,
    clock: ServerClock,
    tasks: Tasks,
    cluster: Arc<Cluster>,
    ratings: Arc<Ratings>,
    matches: Arc<Matches>,
    settings: Arc<Settings>,
}

/// One player's place in one game's queue.
#[derive(PartialEq, Eq)]
pub struct QueueKey {
    pub game: OnlineGame,
    pub player: PlayerId,
}

impl QueueKey {
    fn named(game: &str, player: &str) -> Option<QueueKey> {
        let game = OnlineGame::ALL.into_iter().find(|it| it.id() == game)?;
        Some(QueueKey { game, player: player.into() })
    }

    fn of(ticket: &Ticket) -> Option<QueueKey> {
        QueueKey::named(&ticket.game, &ticket.player_id)
    }

    fn topic(&self) -> String {
        format!("{}/{}", self.game.id(), self.player.0)
    }
}

impl Queue {
    pub fn new(
        store: Store,
        clock: ServerClock,
        tasks: Tasks,
        cluster: Arc<Cluster>,
        ratings: Arc<Ratings>,
        matches: Arc<Matches>,
        settings: Arc<Settings>,
    ) -> Queue {
        let (lengths, version, topics, stale) = Default::default();
        Queue {
            lengths,
            version,
            topics,
            stale,
            store,
            clock,
            tasks,
            cluster,
            ratings,
            matches,
            settings,
        }
    }

    pub async fn watch(
        &self,
        place: &QueueKey,
    ) -> Result<Subscription<Numbered<QueueState>>, ApiError> {
        let subscription = self.topics.subscribe(&place.topic());
        self.state(place).await.map(|_| subscription)
    }

    pub fn on_match_event(self: &Arc<Self>, event: &MatchEvent) {
        let topics = match event {
            MatchEvent::PlayerAffected(player) => {
                OnlineGame::ALL.map(|game| QueueKey { game, player: player.clone() }.topic()).into()
            }
            MatchEvent::MissedNews => self.topics.select(|topic, _| Some(topic.to_owned())),
            _ => return,
        };
        lock(&self.stale).extend(topics.into_iter().filter(|it| self.topics.has_subscribers(it)));
    }

    pub async fn run(self: &Arc<Self>) -> Infallible {
        let mut ticker = self.clock.ticker(TICK);
        loop {
            ticker.tick().await;
            let queue = self.clone();
            _ = self
                .tasks
                .run_to_end(async move { queue.pair(&mut *queue.lock().await?).await })
                .await;
        }
    }

    /// Takes or keeps a place, unless the player has a rated game to finish. It replaces any place
    /// of theirs in another game's queue.
    async fn enter(&self, place: &QueueKey) -> Result<QueueState, ApiError> {
        let version = &mut *self.lock().await?;
        let mut state = self.renew(place).await?;
        if state == QueueState::Idle {
            self.settings.get().check_open(place.game)?;
            let ticket = Ticket {
                player_id: place.player.0.clone(),
                game: place.game.id().to_owned(),
                rating: ratings::rounded(self.ratings.of(place.game, &place.player).await?).into(),
                entered: self.clock.uptime().0,
                lease: self.lease(place, None),
            };
            self.store.add_ticket(&ticket).await?;
            self.pair(version).await?;
            state = self.find(place).await?.0;
        }
        Ok(self.publish(version, place, state))
    }

    async fn leave(&self, place: &QueueKey) -> Result<QueueState, ApiError> {
        let version = &mut *self.lock().await?;
        self.store.remove_ticket(&place.player, place.game.id()).await?;
        self.count(&self.store.tickets().await?);
        Ok(self.publish(version, place, self.renew(place).await?))
    }

    async fn state(&self, place: &QueueKey) -> Result<QueueState, ApiError> {
        let version = &mut *self.lock().await?;
        Ok(self.publish(version, place, self.renew(place).await?))
    }

    async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, u64>, ApiError> {
        let busy =
            |_| ApiError::new(ProblemCode::Busy, "Quick play is busy. Try again in a moment.");
        tokio::time::timeout(LOCK_WITHIN, self.version.lock()).await.map_err(busy)
    }

    fn publish(&self, version: &mut u64, place: &QueueKey, value: QueueState) -> QueueState {
        *version += 1;
        let news = Numbered { number: *version, value };
        self.topics.publish(&place.topic(), &news);
        news.value
    }

    fn is_watched(&self, place: &QueueKey) -> bool {
        self.topics.has_subscribers(&place.topic())
    }

    /// A watched place lasts just as long as its socket, so a closed tab is never paired.
    fn lease(&self, place: &QueueKey, watched_on: Option<String>) -> Lease {
        match self.is_watched(place) {
            true => Lease { ends: 0, watched_on: Some(self.cluster.node.0.clone()) },
            false => Lease { ends: (self.clock.uptime() + LEASE).0, watched_on },
        }
    }

    /// The ticket is read first, since it goes in the commit that opens its game.
    async fn find(&self, place: &QueueKey) -> Result<(QueueState, Option<Lease>), ApiError> {
        let ticket = self.store.ticket(&place.player).await?;
        if let Some(ticket) = ticket.filter(|ticket| ticket.game == place.game.id()) {
            return Ok((QueueState::Waiting, Some(ticket.lease)));
        }
        let mut seats = self.store.open_seats(&place.player).await?.into_iter();
        let rated = seats.find(|seat| seat.rated && seat.game == place.game.id());
        Ok((
            rated.map_or(QueueState::Idle, |seat| QueueState::Matched { game: seat.match_id }),
            None,
        ))
    }

    async fn renew(&self, place: &QueueKey) -> Result<QueueState, ApiError> {
        let (state, lease) = self.find(place).await?;
        if let Some(old) = lease {
            let new = self.lease(place, old.watched_on.clone());
            if new != old {
                self.store.renew_ticket(&place.player, &new).await?;
            }
        }
        Ok(state)
    }

    /// Drops the places that have lapsed, and opens a match for each pair within reach.
    async fn pair(&self, version: &mut u64) -> Result<(), ApiError> {
        let tickets = self.store.tickets().await?;
        self.correct_watchers(version, &tickets).await?;
        let (mut tickets, lapsed): (Vec<_>, _) =
            tickets.into_iter().partition(|it| self.is_held(it));
        // Sockets that closed during a freeze are on their way back. Until then they are not paired.
        if !self.clock.is_in_grace() {
            self.store.remove_lapsed(&lapsed).await?;
        }
        while !self.clock.is_paused()
            && let Some(pair) = pairing::take_best(&mut tickets, self.clock.uptime())
        {
            let Some(QueueKey { game, .. }) = QueueKey::of(&pair[0]) else { continue };
            let mut commit = Commit::default();
            commit.claims.tickets =
                pair.iter().map(|it| (it.player_id.clone(), game.id())).collect();
            let opened = match self.matches.open(&pairing::spec(game, &pair), commit).await {
                Ok(Some(opened)) => opened,
                Err(error) if error.code() != ProblemCode::OpponentAway => return Err(error),
                // Another node was quicker, or a player has just been deleted. The next round sees it.
                _ => continue,
            };
            for place in pair.iter().filter_map(QueueKey::of) {
                self.publish(version, &place, QueueState::Matched { game: opened.id.0.clone() });
            }
        }
        self.count(&tickets);
        Ok(())
    }

    fn is_held(&self, ticket: &Ticket) -> bool {
        let is_elsewhere =
            |node: NodeId| node != self.cluster.node && self.cluster.is_running(&node);
        let Some(place) = QueueKey::of(ticket) else { return false };
        self.settings.get().check_open(place.game).is_ok()
            && (self.clock.uptime().0 < ticket.lease.ends
                || ticket.lease.watched_on.clone().map(NodeId).is_some_and(is_elsewhere)
                || self.is_watched(&place))
    }

    /// Finds the watched places that have been taken, paired or given up on another node.
    async fn correct_watchers(
        &self,
        version: &mut u64,
        tickets: &[Ticket],
    ) -> Result<(), ApiError> {
        let waiting: HashSet<_> =
            tickets.iter().filter_map(QueueKey::of).map(|it| it.topic()).collect();
        lock(&self.stale).retain(|topic| self.topics.has_subscribers(topic));
        let stale = lock(&self.stale).clone();
        let suspects = self.topics.select(|topic, told| {
            let is_wrong = (told?.value == QueueState::Waiting) != waiting.contains(topic);
            let told = told.filter(|_| is_wrong || stale.contains(topic))?;
            let (game, player) = topic.split_once('/')?;
            Some((QueueKey::named(game, player)?, told.value.clone()))
        });
        for (place, told) in suspects {
            lock(&self.stale).remove(&place.topic());
            let state = self
                .renew(&place)
                .await
                .inspect_err(|_| _ = lock(&self.stale).insert(place.topic()))?;
            // The end of a game is not the queue's news.
            if state != told && (state != QueueState::Idle || told == QueueState::Waiting) {
                self.publish(version, &place, state);
            }
        }
        Ok(())
    }

    fn count(&self, tickets: &[Ticket]) {
        let people = tickets.iter().filter(|it| !is_bot(&it.player_id));
        let length = |game: OnlineGame| people.clone().filter(|it| it.game == game.id()).count();
        self.lengths.emit(&OnlineGame::ALL.map(|game| (game, length(game))).into());
    }
}
