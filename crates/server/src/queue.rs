//! Quick play: players wait here, and are paired by rating for a rated game.

use std::collections::BTreeMap;
use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player, QueueState};
use plummet_store::Uptime;
use tokio::sync::Mutex;

use crate::error::ApiError;
use crate::matches::{Contest, Four, Versus};
use crate::topics::{Numbered, Subscription, Topics};
use crate::{Arcade, matches, ratings};

/// How long a place is kept for a player who neither asks after it nor watches it.
const LEASE: Uptime = 15_000;
/// The difference in rating that a player accepts at first, and how it grows with each second.
const FIRST_REACH: i64 = 100;
const REACH_A_SECOND: i64 = 40;

#[derive(Default)]
pub struct Queue {
    /// Held from a look at the database until a game is opened, so nobody is paired twice.
    line: Mutex<Line>,
    /// By [`Place::topic`].
    news: Topics<Numbered<QueueState>>,
}

#[derive(Default)]
struct Line {
    /// One for each player, however many tabs they have or games they ask for. Longest waiting first.
    tickets: Vec<Ticket>,
    announcements: u64,
}

/// One player's standing in one game's queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub game: OnlineGame,
    pub player_id: &'a str,
}

impl Place<'_> {
    fn topic(self) -> String {
        format!("{}/{}", self.game.id(), self.player_id)
    }
}

struct Ticket {
    game: OnlineGame,
    player: Player,
    rating: i32,
    entered: Uptime,
    lease_ends: Uptime,
}

impl Ticket {
    fn place(&self) -> Place<'_> {
        Place { game: self.game, player_id: &self.player.id }
    }
}

impl Queue {
    pub async fn lengths(&self) -> BTreeMap<OnlineGame, usize> {
        let tickets = &self.line.lock().await.tickets;
        OnlineGame::ALL
            .map(|game| (game, tickets.iter().filter(|it| it.game == game).count()))
            .into()
    }

    fn announce(&self, line: &mut Line, place: Place, value: QueueState) {
        line.announcements += 1;
        self.news.publish(&place.topic(), &Numbered { number: line.announcements, value });
    }
}

/// Takes or keeps a place, unless the player has a rated game to finish. It replaces any place
/// of theirs in another game's queue.
pub async fn enter(
    arcade: &Arc<Arcade>,
    game: OnlineGame,
    player: Player,
) -> Result<QueueState, ApiError> {
    let (mut line, id) = (arcade.queue.line.lock().await, player.id.clone());
    let place = Place { game, player_id: &id };
    if renew(arcade, &mut line, place).await? == QueueState::Idle {
        let rating = ratings::rounded(ratings::of(&arcade.store, game, &id).await?);
        if let Some(index) = line.tickets.iter().position(|ticket| ticket.player.id == id) {
            let old = line.tickets.remove(index);
            arcade.queue.announce(&mut line, old.place(), QueueState::Idle);
        }
        let entered = arcade.clock.uptime();
        line.tickets.push(Ticket { game, player, rating, entered, lease_ends: entered + LEASE });
        arcade.lobby.changed();
        pair(arcade, &mut line).await?;
    }
    report(arcade, &mut line, place).await
}

pub async fn leave(arcade: &Arcade, place: Place<'_>) -> Result<QueueState, ApiError> {
    let mut line = arcade.queue.line.lock().await;
    line.tickets.retain(|ticket| ticket.place() != place);
    arcade.lobby.changed();
    report(arcade, &mut line, place).await
}

pub async fn state(arcade: &Arcade, place: Place<'_>) -> Result<QueueState, ApiError> {
    report(arcade, &mut *arcade.queue.line.lock().await, place).await
}

pub async fn watch(
    arcade: &Arcade,
    place: Place<'_>,
) -> Result<Subscription<Numbered<QueueState>>, ApiError> {
    let subscription = arcade.queue.news.subscribe(&place.topic());
    state(arcade, place).await?;
    Ok(subscription)
}

pub async fn tend(arcade: &Arc<Arcade>) -> Result<(), ApiError> {
    pair(arcade, &mut *arcade.queue.line.lock().await).await
}

async fn report(
    arcade: &Arcade,
    line: &mut Line,
    place: Place<'_>,
) -> Result<QueueState, ApiError> {
    let state = renew(arcade, line, place).await?;
    arcade.queue.announce(line, place, state.clone());
    Ok(state)
}

async fn renew(arcade: &Arcade, line: &mut Line, place: Place<'_>) -> Result<QueueState, ApiError> {
    if let Some(ticket) = line.tickets.iter_mut().find(|ticket| ticket.place() == place) {
        // A watched place lasts just as long as its socket, so a closed tab is never paired.
        let lease = if arcade.queue.news.has_subscribers(&place.topic()) { 0 } else { LEASE };
        ticket.lease_ends = arcade.clock.uptime() + lease;
        return Ok(QueueState::Waiting);
    }
    let mut seats = arcade.store.open_seats(place.player_id).await?.into_iter();
    let rated = seats.find(|seat| seat.rated && seat.game == place.game.id());
    Ok(rated.map_or(QueueState::Idle, |seat| QueueState::Matched { game: seat.match_id }))
}

async fn pair(arcade: &Arc<Arcade>, line: &mut Line) -> Result<(), ApiError> {
    let (now, length) = (arcade.clock.uptime(), line.tickets.len());
    line.tickets.retain(|ticket| {
        now < ticket.lease_ends || arcade.queue.news.has_subscribers(&ticket.place().topic())
    });
    if line.tickets.len() < length {
        arcade.lobby.changed();
    }
    while let Some([older, newer]) = best_pair(&line.tickets, now) {
        let pair = [&line.tickets[older], &line.tickets[newer]];
        let game = match pair[0].game {
            OnlineGame::Four => open_game::<Four>(arcade, pair).await?,
            _ => open_game::<Versus>(arcade, pair).await?,
        };
        for index in [newer, older] {
            let ticket = line.tickets.remove(index);
            arcade.queue.announce(line, ticket.place(), QueueState::Matched { game: game.clone() });
        }
    }
    Ok(())
}

/// The longest waiting player who has anyone within reach, and the nearest of those in rating.
fn best_pair(tickets: &[Ticket], now: Uptime) -> Option<[usize; 2]> {
    tickets.iter().enumerate().find_map(|(older, ticket)| {
        let reach = FIRST_REACH + (now - ticket.entered) * REACH_A_SECOND / 1000;
        let gap = |&newer: &usize| i64::from(tickets[newer].rating.abs_diff(ticket.rating));
        let rivals = (older + 1..tickets.len()).filter(|&newer| tickets[newer].game == ticket.game);
        let nearest = rivals.min_by_key(gap)?;
        (gap(&nearest) <= reach).then_some([older, nearest])
    })
}

async fn open_game<State: Contest>(
    arcade: &Arc<Arcade>,
    tickets: [&Ticket; 2],
) -> Result<String, ApiError> {
    let mut pair = tickets.map(|ticket| (ticket.player.clone(), ticket.rating));
    if rand::random() {
        pair.reverse();
    }
    for (player, _) in &mut pair {
        // They may have changed their name while they waited.
        if let Some(stored) = arcade.store.player(&player.id).await? {
            player.name = stored.name;
        }
    }
    let opening = |room| State::quick_play(tickets[0].game, room, pair.clone());
    Ok(matches::open::<State>(arcade, opening).await?.id().to_owned())
}
