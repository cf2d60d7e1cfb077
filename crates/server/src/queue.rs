//! Quick play: players wait here, and are paired by rating for a rated game.

use plummet_four::{Event, Side, Terms, TimeControl};
use plummet_protocol::{Player, QueueState};
use plummet_store::Uptime;
use tokio::sync::Mutex;

use crate::error::ApiError;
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
    /// By player id.
    news: Topics<Numbered<QueueState>>,
}

#[derive(Default)]
struct Line {
    /// One for each player, however many tabs they have. Longest waiting first.
    tickets: Vec<Ticket>,
    announcements: u64,
}

struct Ticket {
    player: Player,
    rating: i32,
    entered: Uptime,
    lease_ends: Uptime,
}

impl Queue {
    pub async fn len(&self) -> usize {
        self.line.lock().await.tickets.len()
    }

    fn announce(&self, line: &mut Line, player_id: &str, value: QueueState) {
        line.announcements += 1;
        self.news.publish(player_id, &Numbered { number: line.announcements, value });
    }
}

/// Takes or keeps a place, unless the player has a rated game to finish.
pub async fn enter(arcade: &Arcade, player: Player) -> Result<QueueState, ApiError> {
    let (mut line, id) = (arcade.queue.line.lock().await, player.id.clone());
    if renew(arcade, &mut line, &id).await? == QueueState::Idle {
        let rating = ratings::rounded(ratings::of(&arcade.store, &id).await?);
        let entered = arcade.clock.uptime();
        line.tickets.push(Ticket { player, rating, entered, lease_ends: entered + LEASE });
        arcade.lobby.changed();
        pair(arcade, &mut line).await?;
    }
    report(arcade, &mut line, &id).await
}

pub async fn leave(arcade: &Arcade, player_id: &str) -> Result<QueueState, ApiError> {
    let mut line = arcade.queue.line.lock().await;
    line.tickets.retain(|ticket| ticket.player.id != player_id);
    arcade.lobby.changed();
    report(arcade, &mut line, player_id).await
}

pub async fn state(arcade: &Arcade, player_id: &str) -> Result<QueueState, ApiError> {
    report(arcade, &mut *arcade.queue.line.lock().await, player_id).await
}

pub async fn watch(
    arcade: &Arcade,
    player_id: &str,
) -> Result<Subscription<Numbered<QueueState>>, ApiError> {
    let subscription = arcade.queue.news.subscribe(player_id);
    state(arcade, player_id).await?;
    Ok(subscription)
}

pub async fn tend(arcade: &Arcade) -> Result<(), ApiError> {
    pair(arcade, &mut *arcade.queue.line.lock().await).await
}

async fn report(arcade: &Arcade, line: &mut Line, player_id: &str) -> Result<QueueState, ApiError> {
    let state = renew(arcade, line, player_id).await?;
    arcade.queue.announce(line, player_id, state.clone());
    Ok(state)
}

async fn renew(arcade: &Arcade, line: &mut Line, player_id: &str) -> Result<QueueState, ApiError> {
    if let Some(ticket) = line.tickets.iter_mut().find(|ticket| ticket.player.id == player_id) {
        // A watched place lasts just as long as its socket, so a closed tab is never paired.
        let lease = if arcade.queue.news.has_subscribers(player_id) { 0 } else { LEASE };
        ticket.lease_ends = arcade.clock.uptime() + lease;
        return Ok(QueueState::Waiting);
    }
    let rated = arcade.store.open_seats(player_id).await?.into_iter().find(|seat| seat.rated);
    Ok(rated.map_or(QueueState::Idle, |seat| QueueState::Matched { game: seat.match_id }))
}

async fn pair(arcade: &Arcade, line: &mut Line) -> Result<(), ApiError> {
    let (now, length) = (arcade.clock.uptime(), line.tickets.len());
    line.tickets.retain(|ticket| {
        now < ticket.lease_ends || arcade.queue.news.has_subscribers(&ticket.player.id)
    });
    if line.tickets.len() < length {
        arcade.lobby.changed();
    }
    while let Some([older, newer]) = best_pair(&line.tickets, now) {
        let game = open_game(arcade, [&line.tickets[older], &line.tickets[newer]]).await?;
        for index in [newer, older] {
            let player = line.tickets.remove(index).player;
            arcade.queue.announce(line, &player.id, QueueState::Matched { game: game.clone() });
        }
    }
    Ok(())
}

/// The longest waiting player who has anyone within reach, and the nearest of those in rating.
fn best_pair(tickets: &[Ticket], now: Uptime) -> Option<[usize; 2]> {
    tickets.iter().enumerate().find_map(|(older, ticket)| {
        let reach = FIRST_REACH + (now - ticket.entered) * REACH_A_SECOND / 1000;
        let gap = |&newer: &usize| i64::from(tickets[newer].rating.abs_diff(ticket.rating));
        let nearest = (older + 1..tickets.len()).min_by_key(gap)?;
        (gap(&nearest) <= reach).then_some([older, nearest])
    })
}

async fn open_game(arcade: &Arcade, mut pair: [&Ticket; 2]) -> Result<String, ApiError> {
    if rand::random() {
        pair.reverse();
    }
    let mut seated = Vec::new();
    for (side, Ticket { player, rating, .. }) in Side::BOTH.into_iter().zip(pair) {
        // They may have changed their name while they waited.
        let name = arcade.store.player(&player.id).await?.map_or(player.name.clone(), |it| it.name);
        let player = Player { id: player.id.clone(), name };
        seated.push(Event::Seated { side, player, rating: Some(*rating) });
    }
    let clock = Some(TimeControl::Blitz);
    let terms = Terms { clock, public: true, rated: true, ..Terms::default() };
    Ok(matches::open(arcade, terms, seated).await?.id().to_owned())
}
