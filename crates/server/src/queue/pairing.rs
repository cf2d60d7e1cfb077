//! Who plays whom.

use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player};
use plummet_store::{Ticket, Uptime};

use super::Place;
use crate::error::ApiError;
use crate::matches::{Contest, Four, Versus};
use crate::{Arcade, matches};

/// The difference in rating that a player accepts at first, and how it grows with each second.
const FIRST_REACH: i64 = 100;
const REACH_A_SECOND: i64 = 40;

/// The longest waiting player who has anyone within reach, and the nearest of those in rating.
pub fn take_best(tickets: &mut Vec<Ticket>, now: Uptime) -> Option<[Ticket; 2]> {
    let (older, newer) = tickets.iter().enumerate().find_map(|(older, ticket)| {
        let reach = FIRST_REACH + (now - ticket.entered).max(0) * REACH_A_SECOND / 1000;
        let gap = |&newer: &usize| (tickets[newer].rating - ticket.rating).abs();
        let rivals = (older + 1..tickets.len()).filter(|&newer| tickets[newer].game == ticket.game);
        let nearest = rivals.min_by_key(gap)?;
        (gap(&nearest) <= reach).then_some((older, nearest))
    })?;
    Some([tickets.remove(newer), tickets.remove(older)])
}

/// Gives the game's id, unless one of the places has gone.
pub async fn open_game(
    arcade: &Arc<Arcade>,
    pair: &[Ticket; 2],
) -> Result<Option<String>, ApiError> {
    let Some(Place { game, .. }) = Place::of(&pair[0]) else { return Ok(None) };
    match game {
        OnlineGame::Four => open::<Four>(arcade, game, pair).await,
        OnlineGame::Blocks | OnlineGame::Sand => open::<Versus>(arcade, game, pair).await,
    }
}

async fn open<State: Contest>(
    arcade: &Arc<Arcade>,
    game: OnlineGame,
    tickets: &[Ticket; 2],
) -> Result<Option<String>, ApiError> {
    let seat = async |ticket: &Ticket| {
        let player = arcade.store.player(&ticket.player_id).await?;
        Ok::<_, ApiError>(
            player.map(|it| (Player { id: it.id, name: it.name }, ticket.rating as i32)),
        )
    };
    let (Some(one), Some(other)) = (seat(&tickets[0]).await?, seat(&tickets[1]).await?) else {
        return Ok(None);
    };
    let pair = if rand::random() { [one, other] } else { [other, one] };
    let places = tickets.iter().map(|ticket| (ticket.player_id.clone(), game.id())).collect();
    let opened =
        matches::open_for::<State>(arcade, places, |room| State::quick_play(game, room, pair));
    Ok(opened.await?.map(|record| record.id().to_owned()))
}
