//! Quick play: players wait here, and are paired by rating for a rated game. Places are in the
//! database, and any node may pair them.

mod pairing;

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_protocol::{OnlineGame, Player, ProblemCode, QueueState};
use plummet_store::{Lease, Ticket, Uptime};

use crate::error::ApiError;
use crate::locks::lock;
use crate::topics::{Numbered, Subscription, Topics};
use crate::{Arcade, ratings};

/// How long a place is kept for a player who neither asks after it nor watches it.
const LEASE: Uptime = 15_000;
const TURN_WITHIN: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Queue {
    /// Held from a look at the database until it is announced, so that announcements keep their order.
    announcements: tokio::sync::Mutex<u64>,
    /// By [`Place::topic`].
    news: Topics<Numbered<QueueState>>,
    /// The topics of places that another node may have paired.
    doubted: Mutex<HashSet<String>>,
    lengths: Mutex<BTreeMap<OnlineGame, usize>>,
}

/// One player's standing in one game's queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub game: OnlineGame,
    pub player_id: &'a str,
}

impl<'a> Place<'a> {
    fn named(game: &str, player_id: &'a str) -> Option<Place<'a>> {
        OnlineGame::ALL.into_iter().find(|it| it.id() == game).map(|game| Place { game, player_id })
    }

    fn of(ticket: &'a Ticket) -> Option<Place<'a>> {
        Place::named(&ticket.game, &ticket.player_id)
    }

    fn topic(self) -> String {
        format!("{}/{}", self.game.id(), self.player_id)
    }
}

impl Queue {
    pub fn lengths(&self) -> BTreeMap<OnlineGame, usize> {
        let lengths = lock(&self.lengths);
        OnlineGame::ALL.map(|game| (game, lengths.get(&game).copied().unwrap_or(0))).into()
    }

    pub fn doubt(&self, player_id: &str) {
        let topics = OnlineGame::ALL.map(|game| Place { game, player_id }.topic());
        lock(&self.doubted).extend(topics.into_iter().filter(|it| self.news.has_subscribers(it)));
    }

    pub fn doubt_all(&self) {
        lock(&self.doubted).extend(self.news.select(|topic, _| Some(topic.to_owned())));
    }
}

/// Takes or keeps a place, unless the player has a rated game to finish. It replaces any place
/// of theirs in another game's queue.
pub async fn enter(
    arcade: &Arc<Arcade>,
    game: OnlineGame,
    player: Player,
) -> Result<QueueState, ApiError> {
    let (mut desk, place) = (Desk::take(arcade).await?, Place { game, player_id: &player.id });
    let state = match desk.renew(place).await? {
        QueueState::Idle => {
            let rating = ratings::rounded(ratings::of(arcade, game, &player.id).await?);
            let ticket = Ticket {
                player_id: player.id.clone(),
                game: game.id().to_owned(),
                rating: rating.into(),
                entered: arcade.clock.uptime(),
                lease: desk.lease(place, None),
            };
            arcade.store.add_ticket(&ticket).await?;
            desk.tend().await?;
            desk.find(place).await?.0
        }
        state => state,
    };
    Ok(desk.announce(place, state))
}

pub async fn leave(arcade: &Arc<Arcade>, place: Place<'_>) -> Result<QueueState, ApiError> {
    let mut desk = Desk::take(arcade).await?;
    arcade.store.remove_ticket(place.player_id, place.game.id()).await?;
    desk.count(&arcade.store.tickets().await?);
    let state = desk.renew(place).await?;
    Ok(desk.announce(place, state))
}

pub async fn state(arcade: &Arc<Arcade>, place: Place<'_>) -> Result<QueueState, ApiError> {
    let mut desk = Desk::take(arcade).await?;
    let state = desk.renew(place).await?;
    Ok(desk.announce(place, state))
}

pub async fn watch(
    arcade: &Arc<Arcade>,
    place: Place<'_>,
) -> Result<Subscription<Numbered<QueueState>>, ApiError> {
    let subscription = arcade.queue.news.subscribe(&place.topic());
    state(arcade, place).await?;
    Ok(subscription)
}

pub async fn tend(arcade: &Arc<Arcade>) -> Result<(), ApiError> {
    Desk::take(arcade).await?.tend().await
}

/// This node's turn at the queue.
struct Desk<'a> {
    arcade: &'a Arc<Arcade>,
    announcements: tokio::sync::MutexGuard<'a, u64>,
}

impl Desk<'_> {
    async fn take(arcade: &Arc<Arcade>) -> Result<Desk<'_>, ApiError> {
        let turn = tokio::time::timeout(TURN_WITHIN, arcade.queue.announcements.lock()).await;
        let busy =
            |_| ApiError::new(ProblemCode::Busy, "Quick play is busy. Try again in a moment.");
        Ok(Desk { arcade, announcements: turn.map_err(busy)? })
    }

    fn announce(&mut self, place: Place, value: QueueState) -> QueueState {
        *self.announcements += 1;
        let news = Numbered { number: *self.announcements, value };
        self.arcade.queue.news.publish(&place.topic(), &news);
        news.value
    }

    fn is_watched(&self, place: Place) -> bool {
        self.arcade.queue.news.has_subscribers(&place.topic())
    }

    /// A watched place lasts just as long as its socket, so a closed tab is never paired.
    fn lease(&self, place: Place, watched_on: Option<String>) -> Lease {
        match self.is_watched(place) {
            true => Lease { ends: 0, watched_on: Some(self.arcade.cluster.node.clone()) },
            false => Lease { ends: self.arcade.clock.uptime() + LEASE, watched_on },
        }
    }

    /// The ticket is read first, since it goes in the commit that opens its game.
    async fn find(&self, place: Place<'_>) -> Result<(QueueState, Option<Lease>), ApiError> {
        let ticket = self.arcade.store.ticket(place.player_id).await?;
        if let Some(ticket) = ticket.filter(|ticket| Place::of(ticket) == Some(place)) {
            return Ok((QueueState::Waiting, Some(ticket.lease)));
        }
        let mut seats = self.arcade.store.open_seats(place.player_id).await?.into_iter();
        let rated = seats.find(|seat| seat.rated && seat.game == place.game.id());
        Ok((
            rated.map_or(QueueState::Idle, |seat| QueueState::Matched { game: seat.match_id }),
            None,
        ))
    }

    async fn renew(&self, place: Place<'_>) -> Result<QueueState, ApiError> {
        let (state, lease) = self.find(place).await?;
        if let Some(old) = lease {
            let new = self.lease(place, old.watched_on.clone());
            if new != old {
                self.arcade.store.renew_ticket(place.player_id, &new).await?;
            }
        }
        Ok(state)
    }

    async fn tend(&mut self) -> Result<(), ApiError> {
        let tickets = self.arcade.store.tickets().await?;
        self.tell_watchers(&tickets).await?;
        let (mut tickets, lapsed): (Vec<_>, _) = tickets.into_iter().partition(|it| self.holds(it));
        // Sockets that closed during a freeze are on their way back. Until then they are not paired.
        if !self.arcade.clock.is_in_grace() {
            self.arcade.store.remove_lapsed(&lapsed).await?;
        }
        while let Some(pair) = pairing::take_best(&mut tickets, self.arcade.clock.uptime()) {
            // If another node was quicker, the next round hears of it.
            let Some(game) = pairing::open_game(self.arcade, &pair).await? else { continue };
            for place in pair.iter().filter_map(Place::of) {
                self.announce(place, QueueState::Matched { game: game.clone() });
            }
        }
        self.count(&tickets);
        Ok(())
    }

    fn holds(&self, ticket: &Ticket) -> bool {
        let cluster = &self.arcade.cluster;
        let is_elsewhere = |node: &String| *node != cluster.node && cluster.is_running(node);
        self.arcade.clock.uptime() < ticket.lease.ends
            || ticket.lease.watched_on.as_ref().is_some_and(is_elsewhere)
            || Place::of(ticket).is_some_and(|place| self.is_watched(place))
    }

    /// Finds the watched places that have been taken, paired or given up behind this node's back.
    async fn tell_watchers(&mut self, tickets: &[Ticket]) -> Result<(), ApiError> {
        let queue = &self.arcade.queue;
        let waiting: HashSet<_> = tickets.iter().filter_map(Place::of).map(Place::topic).collect();
        lock(&queue.doubted).retain(|topic| queue.news.has_subscribers(topic));
        let doubted = lock(&queue.doubted).clone();
        let stale = queue.news.select(|topic, told| {
            let is_wrong = (told?.value == QueueState::Waiting) != waiting.contains(topic);
            let told = told.filter(|_| is_wrong || doubted.contains(topic))?;
            Some((topic.to_owned(), told.value.clone()))
        });
        for (topic, told) in stale {
            let Some(place) = topic.split_once('/').and_then(|(game, id)| Place::named(game, id))
            else {
                continue;
            };
            lock(&queue.doubted).remove(&topic);
            let state = self.renew(place).await.inspect_err(|_| queue.doubt(place.player_id))?;
            // The end of a game is no news of the queue's.
            if state != told && (state != QueueState::Idle || told == QueueState::Waiting) {
                self.announce(place, state);
            }
        }
        Ok(())
    }

    fn count(&self, tickets: &[Ticket]) {
        let length = |game: OnlineGame| tickets.iter().filter(|it| it.game == game.id()).count();
        let lengths = BTreeMap::from(OnlineGame::ALL.map(|game| (game, length(game))));
        if std::mem::replace(&mut *lock(&self.arcade.queue.lengths), lengths.clone()) != lengths {
            self.arcade.lobby.changed();
        }
    }
}
