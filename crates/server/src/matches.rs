//! Matches as numbered events in the database.
//!
//! Every change is made the same way: read the events, decide, append under the next number, and
//! start again if someone else took that number. Nothing is announced before it is committed.

mod record;

use std::sync::Arc;

use plummet_four::{BySide, Circumstances, Command, Event, Outcome, Series, Side, Terms};
use plummet_protocol::{GameSummary, Player, ProblemCode};
use plummet_store::{Append, Appended, Stage, StoredRating, Uptime};

pub use self::record::Record;
use crate::error::ApiError;
use crate::topics::Subscription;
use crate::{Arcade, ids, ratings};

/// This game's name in the database.
pub const GAME: &str = "four";
/// How long an expiry is put off while a player is still there.
const REPRIEVE: Uptime = 10 * 60_000;

pub async fn load(arcade: &Arcade, id: &str) -> Result<Record, ApiError> {
    let stored = arcade.store.events(id).await?;
    if stored.is_empty() {
        return Err(ApiError::new(ProblemCode::NotFound, "There is no game with that id."));
    }
    Record::replay(id.to_owned(), &stored)
}

pub async fn summaries(arcade: &Arcade, ids: &[String]) -> Result<Vec<GameSummary>, ApiError> {
    let mut summaries = Vec::new();
    for id in ids {
        summaries.push(load(arcade, id).await?.summary());
    }
    Ok(summaries)
}

/// The match as it is now, and then after each change.
pub async fn watch(arcade: &Arcade, id: &str) -> Result<Subscription<Arc<Record>>, ApiError> {
    let subscription = arcade.records.subscribe(id);
    arcade.records.publish(id, &Arc::new(load(arcade, id).await?));
    Ok(subscription)
}

/// Opens a match in a free room, with the `seated` events after the first.
pub async fn open(arcade: &Arcade, terms: Terms, seated: Vec<Event>) -> Result<Record, ApiError> {
    loop {
        let terms = Terms { room: free_room(arcade, ids::new_room()).await?, ..terms.clone() };
        let events = [vec![Event::Opened { terms, series: Series::default() }], seated.clone()];
        let (mut record, now) = (Record::replay(ids::new_id(), &[])?, arcade.clock.uptime());
        let append = record.extend(events.concat(), arcade.clock.wall(), now)?;
        if store(arcade, &[append], now).await? == Appended::Committed {
            return Ok(record);
        }
    }
}

pub async fn command(
    arcade: &Arc<Arcade>,
    id: String,
    player: Player,
    command: Command,
) -> Result<Arc<Record>, ApiError> {
    let work = |arcade: Arc<Arcade>| async move {
        change(&arcade, &id, |record, _| {
            arcade.attendance.note_request(record, &player.id);
            let away = arcade.attendance.at(record).away_ms;
            let away = BySide::from_fn(|side| away[side].unwrap_or(0));
            let known = Circumstances { away, next_id: ids::new_id() };
            Ok(record.state().decide(&player, command, &known)?)
        })
        .await
    };
    arcade.finish(work).await
}

/// Ends a match whose time came at `due`, unless it is only idle and a player is still there.
pub async fn settle(arcade: &Arcade, id: &str, due: Uptime) -> Result<(), ApiError> {
    let record = change(arcade, id, |record, now| {
        let is_deserted = !arcade.attendance.has_player_at(record);
        Ok(Vec::from_iter(record.state().expiry(now).filter(|_| is_deserted)))
    })
    .await?;
    let now = arcade.clock.uptime();
    if record.state().expiry(now).is_some() {
        arcade.store.postpone(id, due, now + REPRIEVE).await?;
    }
    Ok(())
}

async fn change(
    arcade: &Arcade,
    id: &str,
    decide: impl Fn(&Record, Uptime) -> Result<Vec<Event>, ApiError>,
) -> Result<Arc<Record>, ApiError> {
    loop {
        let (record, now) = (load(arcade, id).await?, arcade.clock.uptime());
        // A flag that has fallen stands, whether or not housekeeping has noticed it yet.
        if let Some(loss) = record.state().flag_fall(now) {
            commit(arcade, record, vec![loss], now).await?;
            continue;
        }
        let events = decide(&record, now)?;
        if events.is_empty() {
            return Ok(Arc::new(record));
        }
        if let Some(record) = commit(arcade, record, events, now).await? {
            return Ok(record);
        }
    }
}

/// Stores events with all that follows from them, then announces them. Gives nothing if outrun.
async fn commit(
    arcade: &Arcade,
    mut record: Record,
    mut events: Vec<Event>,
    now: Uptime,
) -> Result<Option<Arc<Record>>, ApiError> {
    let (mut appends, mut new_ratings) = (Vec::new(), Vec::new());
    match events.last() {
        Some(&Event::Ended { result: Some(result), ending }) if record.state().rates(ending) => {
            new_ratings = rate(arcade, &record, result, &mut events).await?;
        }
        Some(Event::RematchStarted { game }) => {
            let room = free_room(arcade, record.state().terms.room.clone()).await?;
            let opening = record.state().rematch(record.id().to_owned(), room);
            let mut rematch = Record::replay(game.clone(), &[])?;
            appends.push(rematch.extend(opening, arcade.clock.wall(), now)?);
        }
        _ => {}
    }
    appends
        .push(Append { ratings: new_ratings, ..record.extend(events, arcade.clock.wall(), now)? });
    if store(arcade, &appends, now).await? == Appended::Outrun {
        return Ok(None);
    }
    let record = Arc::new(record);
    arcade.records.publish(record.id(), &record);
    Ok(Some(record))
}

/// Appends, and tells the lobby of any match that this opens, begins or ends.
async fn store(arcade: &Arcade, appends: &[Append], now: Uptime) -> Result<Appended, ApiError> {
    let appended = arcade.store.append(appends, now).await?;
    if appended == Appended::Committed {
        let players = appends.iter().flat_map(|append| &append.seats);
        players.for_each(|player_id| arcade.lobby.games_changed(player_id));
    }
    Ok(appended)
}

/// Adds the events that tell of the new ratings, and returns those ratings. The queue gives a
/// player one rated game at a time, so neither can have changed since this one began.
async fn rate(
    arcade: &Arcade,
    record: &Record,
    result: Outcome,
    events: &mut Vec<Event>,
) -> Result<Vec<(String, StoredRating)>, ApiError> {
    let ids = BySide::from_fn(|side| record.player_id(side).unwrap_or_default());
    let before = BySide {
        first: ratings::of(&arcade.store, ids.first).await?,
        second: ratings::of(&arcade.store, ids.second).await?,
    };
    let rate_side = |side: Side| {
        let after = ratings::after_game(before[side], before[side.other()], side, result);
        let change = ratings::rounded(after) - ratings::rounded(before[side]);
        events.push(Event::Rated { side, change });
        (ids[side].to_owned(), after)
    };
    Ok(Side::BOTH.map(rate_side).into())
}

/// The `wanted` room number, or another if a match is going on there.
async fn free_room(arcade: &Arcade, mut wanted: String) -> Result<String, ApiError> {
    while let Some((_, Stage::Waiting | Stage::Playing)) =
        arcade.store.match_in_room(&wanted).await?
    {
        wanted = ids::new_room();
    }
    Ok(wanted)
}
