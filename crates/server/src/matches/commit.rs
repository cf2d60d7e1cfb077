//! Storing a match's events with all that follows from them, and then announcing them.

use std::sync::Arc;
use std::time::Instant;

use plummet_store::{Append, Appended, Claims, Conditions, RequestKey, Stage, StoreError, Uptime};

use super::{Contest, Record, Sequel};
use crate::cluster::Notice;
use crate::error::ApiError;
use crate::locks::lock;
use crate::{Arcade, ids, ratings};

/// Gives nothing if outrun.
pub async fn commit<State: Contest>(
    arcade: &Arc<Arcade>,
    before: &Record<State>,
    mut events: Vec<State::Event>,
    key: Option<&RequestKey>,
    now: Uptime,
) -> Result<Option<Arc<Record<State>>>, ApiError> {
    let (mut drafts, mut new_ratings, listing) = (Vec::new(), Vec::new(), before.entry().listing);
    match events.last().and_then(|event| before.state().sequel(event)) {
        Some(Sequel::Rating { winner }) => {
            let changes = ratings::after_match(arcade, listing, winner).await?;
            for (seat, (player_id, after, change)) in changes.into_iter().enumerate() {
                events.push(State::rated(seat, change));
                new_ratings.push((player_id, after));
            }
        }
        Some(Sequel::Rematch { id }) => {
            let room = free_room(arcade, listing.room.clone()).await?;
            let away = arcade.attendance.absences(before.entry());
            let opening = before.state().open_rematch(before.id().to_owned(), room, &away);
            let mut next = Record::replay(id, &[])?;
            let append = next.extend(opening, arcade.clock.wall(), now)?;
            drafts.push((next, append));
        }
        None => {}
    }
    let mut record = before.clone();
    let append =
        Append { ratings: new_ratings, ..record.extend(events, arcade.clock.wall(), now)? };
    drafts.push((record, append));
    let mut conditions = Conditions::default();
    conditions.unused_key = key.cloned();
    let Some(record) = store(arcade, drafts, Vec::new(), conditions, now).await? else {
        return Ok(None);
    };
    let has_left = |id: &&String| record.entry().listing.seat_of(id).is_none();
    listing.seats.iter().flatten().filter(has_left).for_each(|id| games_changed(arcade, id));
    Ok(Some(record))
}

/// Appends all of the drafts or none, and announces them. Gives the last one's record.
pub(super) async fn store<State: Contest>(
    arcade: &Arc<Arcade>,
    drafts: Vec<(Record<State>, Append)>,
    tickets: Vec<(String, &'static str)>,
    conditions: Conditions,
    now: Uptime,
) -> Result<Option<Arc<Record<State>>>, ApiError> {
    let (records, appends): (Vec<_>, Vec<_>) = drafts.into_iter().unzip();
    let live = records.iter().find(|record| State::goes_live(record));
    let boards = live.map(|record| (record.id().to_owned(), arcade.cluster.node.clone()));
    let players: Vec<_> = appends.iter().flat_map(|append| append.seats.clone()).collect();
    let for_the_bus = appends.iter().filter(|_| arcade.cluster.outbox.has_bus());
    let notices: Vec<_> = for_the_bus.map(notice_of).collect();

    let timer = arcade.metrics.append_seconds.start_timer();
    let appended =
        arcade.store.append_if(appends, Claims { tickets, boards }, conditions, now).await;
    drop(timer);
    *lock(&arcade.refused_at) =
        appended.as_ref().err().and_then(StoreError::trouble).map(|_| Instant::now());
    if appended.inspect_err(|_| arcade.metrics.append_failures.inc())? == Appended::Outrun {
        return Ok(None);
    }
    let mut last = None;
    for record in records {
        let record = last.insert(Arc::new(record));
        if State::goes_live(record) {
            State::go_live(arcade, record);
        }
        arcade.records.publish(record.id(), &State::wrap(record.clone()));
    }
    notices.into_iter().for_each(|notice| arcade.cluster.outbox.tell_all(|| notice));
    players.iter().for_each(|player_id| games_changed(arcade, player_id));
    Ok(last)
}

fn notice_of(append: &Append) -> Notice {
    let events = append.events.iter().map(|it| (it.seq, it.at, it.uptime, it.body.clone()));
    Notice::Appended { id: append.id.clone(), events: events.collect() }
}

/// One of a player's matches has opened, begun or ended.
fn games_changed(arcade: &Arcade, player_id: &str) {
    arcade.lobby.games_changed(player_id);
    arcade.cluster.outbox.tell_all(|| Notice::GamesChanged { player_id: player_id.to_owned() });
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
