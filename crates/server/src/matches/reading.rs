//! Reading matches, and keeping up to date those that are watched.

use std::sync::Arc;

use plummet_protocol::{GameSummary, OnlineGame, ProblemCode, VersusMatch};
use plummet_store::{Redaction, Store, StoredEvent, StoredMatch, Timestamp, Uptime};

use super::{AnyRecord, Contest, Four, Record, Versus, with_record};
use crate::Arcade;
use crate::error::ApiError;
use crate::topics::Subscription;

const READ_AT_ONCE: usize = 200;

fn no_such_game() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no game with that id.")
}

fn replay(id: String, (name, events): &StoredMatch) -> Result<AnyRecord, ApiError> {
    match OnlineGame::ALL.into_iter().find(|game| game.id() == name).ok_or_else(no_such_game)? {
        OnlineGame::Four => Ok(Four::wrap(Record::replay(id, events)?.into())),
        OnlineGame::Blocks | OnlineGame::Sand => {
            Ok(Versus::wrap(Record::replay(id, events)?.into()))
        }
    }
}

/// What the database holds may be news to this node, and is passed on.
fn take_in(arcade: &Arcade, id: String, stored: &StoredMatch) -> Result<AnyRecord, ApiError> {
    stored.1.last().inspect(|event| arcade.clock.catch_up(event.uptime));
    let record = replay(id, stored)?;
    arcade.records.publish(record.entry().id, &record);
    Ok(record)
}

pub async fn load<State: Contest>(
    arcade: &Arcade,
    id: &str,
) -> Result<Arc<Record<State>>, ApiError> {
    State::narrow(load_any(arcade, id).await?).ok_or_else(no_such_game)
}

/// The match as it was when it had `seq` events.
pub async fn load_up_to<State: Contest>(
    arcade: &Arcade,
    id: String,
    seq: usize,
) -> Result<Arc<Record<State>>, ApiError> {
    let events = arcade.store.events(&id).await?;
    Ok(Record::replay(id, events.get(..seq).ok_or_else(no_such_game)?)?.into())
}

pub async fn load_any(arcade: &Arcade, id: &str) -> Result<AnyRecord, ApiError> {
    take_in(arcade, id.to_owned(), &arcade.store.match_events(id).await?.ok_or_else(no_such_game)?)
}

/// From memory if it is watched, which may be a moment behind another node.
pub async fn recall(arcade: &Arcade, id: &str) -> Result<AnyRecord, ApiError> {
    match arcade.records.latest(id) {
        Some(record) => Ok(record),
        None => load_any(arcade, id).await,
    }
}

/// The same for many, in their order.
pub async fn recall_all(arcade: &Arcade, ids: &[String]) -> Result<Vec<AnyRecord>, ApiError> {
    let remembered: Vec<_> = ids.iter().map(|id| (id, arcade.records.latest(id))).collect();
    let missing = remembered.iter().filter(|(_, record)| record.is_none());
    let stored = arcade.store.matches(&missing.map(|&(id, _)| id).collect::<Vec<_>>()).await?;
    let read = |id: &String| take_in(arcade, id.clone(), stored.get(id).ok_or_else(no_such_game)?);
    remembered.into_iter().map(|(id, record)| record.map_or_else(|| read(id), Ok)).collect()
}

/// The match as it is now, and then after each change.
pub async fn watch(
    arcade: &Arcade,
    id: &str,
) -> Result<(AnyRecord, Subscription<AnyRecord>), ApiError> {
    let subscription = arcade.records.subscribe(id);
    Ok((recall(arcade, id).await?, subscription))
}

/// Takes in events that another node has committed.
pub fn hear(arcade: &Arc<Arcade>, id: String, events: Vec<(u32, Timestamp, Uptime, String)>) {
    if !arcade.records.has_subscribers(&id) {
        return;
    }
    let events =
        events.into_iter().map(|(seq, at, uptime, body)| StoredEvent { seq, at, uptime, body });
    let later = arcade.records.latest(&id).and_then(|record| {
        let events: Vec<_> = events.filter(|event| event.seq > record.seq()).collect();
        if events.first().is_some_and(|event| event.seq != record.seq() + 1) {
            return None;
        }
        with_record!(record, it => it.followed_by(&events).ok().map(|it| Contest::wrap(it.into())))
    });
    match later {
        Some(record) => arcade.records.publish(&id, &record),
        None => {
            let arcade = arcade.clone();
            tokio::spawn(async move { load_any(&arcade, &id).await.map(drop) });
        }
    }
}

/// Finds what the bus has lost, and commits whose answers were.
pub async fn reconcile(arcade: &Arcade) -> Result<(), ApiError> {
    let known = arcade.records.select(|id, record| Some((id.to_owned(), record?.seq())));
    let behind = arcade.store.moved_on(&known).await?;
    for (id, stored) in arcade.store.matches(&behind).await? {
        take_in(arcade, id, &stored)?;
    }
    Ok(())
}

/// Sends every watched match to its watchers again, with its clocks as they now stand.
pub fn repeat_news(arcade: &Arcade) {
    for record in arcade.records.select(|_, record| record.cloned()) {
        arcade.records.correct(record.entry().id, &record);
    }
}

/// For when a player's name has been rewritten in their events.
pub async fn reread_those_of(arcade: &Arcade, player_id: &str) -> Result<(), ApiError> {
    let is_theirs = |record: &AnyRecord| record.entry().listing.seat_of(player_id).is_some();
    for id in arcade.records.select(|id, record| is_theirs(record?).then(|| id.to_owned())) {
        arcade.records.correct(&id, &load_any(arcade, &id).await?);
    }
    arcade.lobby.changed();
    Ok(())
}

/// Every stored event that names a player, rewritten with another name.
pub async fn redactions(
    store: &Store,
    player_id: &str,
    name: &str,
) -> Result<Vec<Redaction>, ApiError> {
    let mut redactions = Vec::new();
    for ids in store.matches_of(player_id).await?.chunks(READ_AT_ONCE) {
        for (id, stored) in store.matches(ids).await? {
            redactions
                .extend(with_record!(replay(id, &stored)?, it => it.redactions(player_id, name)?));
        }
    }
    Ok(redactions)
}

/// Matches as lists show them, sorted by kind.
#[derive(Default)]
pub struct Summaries {
    pub games: Vec<GameSummary>,
    pub matches: Vec<VersusMatch>,
}

impl Summaries {
    /// As the database has them.
    pub async fn of(arcade: &Arcade, ids: &[String]) -> Result<Summaries, ApiError> {
        let stored = arcade.store.matches(ids).await?;
        let mut summaries = Summaries::default();
        for (id, stored) in ids.iter().filter_map(|id| stored.get_key_value(id)) {
            summaries.add(&take_in(arcade, id.clone(), stored)?);
        }
        Ok(summaries)
    }

    pub fn add(&mut self, record: &AnyRecord) {
        match record {
            AnyRecord::Four(record) => self.games.push(record.summary()),
            AnyRecord::Versus(record) => self.matches.push(record.show()),
        }
    }
}
