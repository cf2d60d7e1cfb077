//! Opening a match: a room that a player asks for, or a game that quick play has paired.

use std::sync::Arc;

use plummet_protocol::ProblemCode;
use plummet_store::{Conditions, Receipt, RequestKey};

use super::commit::store;
use super::{Contest, Record, reading};
use crate::error::ApiError;
use crate::{Arcade, idempotency, ids};

/// Opens a room for its host, with the events that `opening` gives for a free room number.
pub async fn open<State: Contest>(
    arcade: &Arc<Arcade>,
    host_id: String,
    key: Option<RequestKey>,
    opening: impl Fn(String) -> Vec<State::Event>,
) -> Result<Arc<Record<State>>, ApiError> {
    let mut conditions = Conditions::default();
    conditions.unused_key = key;
    conditions.most_waiting = arcade.limits.most_waiting_rooms().map(|most| (host_id, most));
    loop {
        // Counted first: if the same request has just taken the last room, its receipt is there too.
        let has_space = check_space(arcade, &conditions).await;
        let first = idempotency::earlier(&arcade.store, conditions.unused_key.as_ref()).await?;
        if let Some(Receipt { match_id: Some(id), number, .. }) = first {
            return reading::load_up_to(arcade, id, number as usize).await;
        }
        has_space?;
        if let Some(record) = try_open(arcade, Vec::new(), conditions.clone(), &opening).await? {
            return Ok(record);
        }
    }
}

/// Opens a match in exchange for places in quick play. Returns `None` if one of them has gone, or
/// if the room number is taken.
pub async fn open_for<State: Contest>(
    arcade: &Arc<Arcade>,
    tickets: Vec<(String, &'static str)>,
    opening: impl FnOnce(String) -> Vec<State::Event>,
) -> Result<Option<Arc<Record<State>>>, ApiError> {
    try_open(arcade, tickets, Conditions::default(), opening).await
}

async fn try_open<State: Contest>(
    arcade: &Arc<Arcade>,
    tickets: Vec<(String, &'static str)>,
    conditions: Conditions,
    opening: impl FnOnce(String) -> Vec<State::Event>,
) -> Result<Option<Arc<Record<State>>>, ApiError> {
    let events = opening(ids::new_room());
    let (mut record, now) = (Record::replay(ids::new_id(), &[])?, arcade.clock.uptime());
    let append = record.extend(events, arcade.clock.wall(), now)?;
    store(arcade, vec![(record, append)], tickets, conditions, now).await
}

async fn check_space(arcade: &Arcade, conditions: &Conditions) -> Result<(), ApiError> {
    match &conditions.most_waiting {
        Some((host_id, most)) if arcade.store.waiting_rooms(host_id).await? >= *most => {
            let detail = format!("You have {most} rooms waiting. Use or close one of them first.");
            Err(ApiError::new(ProblemCode::TooManyRooms, detail))
        }
        _ => Ok(()),
    }
}
