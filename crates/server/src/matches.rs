//! Matches of every game, as numbered events in the database.
//!
//! Every change is made the same way: read the events, decide, append under the next number, and
//! start again if someone else took that number. Nothing is announced before it is committed.

mod contest;
mod four;
mod record;
mod versus;

use std::sync::Arc;

use plummet_protocol::{GameSummary, OnlineGame, Player, ProblemCode, VersusMatch};
use plummet_store::{Append, Appended, Stage, StoredEvent, Uptime};

pub use self::contest::{Contest, Listing, Sequel};
pub use self::four::Four;
pub(crate) use self::record::with_record;
pub use self::record::{AnyRecord, Entry, Record};
pub use self::versus::Versus;
use crate::error::ApiError;
use crate::topics::Subscription;
use crate::{Arcade, ids, ratings};

/// How long an expiry is put off while a player is still there.
const REPRIEVE: Uptime = 10 * 60_000;

fn no_such_game() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no game with that id.")
}

async fn read(arcade: &Arcade, id: &str) -> Result<(OnlineGame, Vec<StoredEvent>), ApiError> {
    let (name, events) = arcade.store.match_events(id).await?.ok_or_else(no_such_game)?;
    let game = OnlineGame::ALL.into_iter().find(|game| game.id() == name);
    Ok((game.ok_or_else(no_such_game)?, events))
}

pub async fn load<State: Contest>(arcade: &Arcade, id: &str) -> Result<Record<State>, ApiError> {
    match read(arcade, id).await? {
        (game, events) if State::is_of(game) => Record::replay(id.to_owned(), &events),
        _ => Err(no_such_game()),
    }
}

pub async fn load_any(arcade: &Arcade, id: &str) -> Result<AnyRecord, ApiError> {
    Ok(match read(arcade, id).await? {
        (OnlineGame::Four, events) => Four::wrap(Record::replay(id.to_owned(), &events)?.into()),
        (_, events) => Versus::wrap(Record::replay(id.to_owned(), &events)?.into()),
    })
}

/// Matches as lists show them, sorted by kind.
#[derive(Default)]
pub struct Summaries {
    pub games: Vec<GameSummary>,
    pub matches: Vec<VersusMatch>,
}

impl Summaries {
    pub async fn of(arcade: &Arcade, ids: &[String]) -> Result<Summaries, ApiError> {
        let mut summaries = Summaries::default();
        for id in ids {
            summaries.add(&load_any(arcade, id).await?);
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

/// The match as it is now, and then after each change.
pub async fn watch(arcade: &Arcade, id: &str) -> Result<Subscription<AnyRecord>, ApiError> {
    let subscription = arcade.records.subscribe(id);
    arcade.records.publish(id, &load_any(arcade, id).await?);
    Ok(subscription)
}

/// Opens a match with the events that `opening` gives for a free room.
pub async fn open<State: Contest>(
    arcade: &Arc<Arcade>,
    opening: impl Fn(String) -> Vec<State::Event>,
) -> Result<Arc<Record<State>>, ApiError> {
    loop {
        let events = opening(free_room(arcade, ids::new_room()).await?);
        let (mut record, now) = (Record::replay(ids::new_id(), &[])?, arcade.clock.uptime());
        let append = record.extend(events, arcade.clock.wall(), now)?;
        if store(arcade, &[append], now).await? == Appended::Committed {
            return Ok(announce(arcade, record));
        }
    }
}

pub async fn command<State: Contest>(
    arcade: &Arc<Arcade>,
    id: String,
    player: Player,
    command: State::Command,
) -> Result<Arc<Record<State>>, ApiError> {
    let work = |arcade: Arc<Arcade>| async move {
        change(&arcade, &id, |record: &Record<State>, _| {
            arcade.attendance.note_request(record.entry(), &player.id);
            record.state().judge(&player, command, &arcade.attendance.absences(record.entry()))
        })
        .await
    };
    arcade.finish(work).await
}

/// Shows a player's present name in one of their unfinished matches.
pub async fn rename(
    arcade: &Arc<Arcade>,
    id: &str,
    player: &Player,
) -> Result<AnyRecord, ApiError> {
    async fn of<State: Contest>(
        arcade: &Arc<Arcade>,
        record: &Record<State>,
        player: &Player,
    ) -> Result<AnyRecord, ApiError> {
        command(arcade, record.id().to_owned(), player.clone(), State::RENAME)
            .await
            .map(State::wrap)
    }
    with_record!(load_any(arcade, id).await?, record => of(arcade, &record, player).await)
}

/// Ends a match whose time came at `due`, unless it is only idle and a player is still there.
pub async fn settle(arcade: &Arc<Arcade>, id: &str, due: Uptime) -> Result<(), ApiError> {
    async fn of<State: Contest>(
        arcade: &Arc<Arcade>,
        old: &Record<State>,
    ) -> Result<bool, ApiError> {
        let record = change(arcade, old.id(), |record: &Record<State>, now| {
            let is_deserted = !arcade.attendance.has_player_at(record.entry());
            Ok(Vec::from_iter(record.state().lapse(now).filter(|_| is_deserted)))
        });
        Ok(record.await?.state().lapse(arcade.clock.uptime()).is_some())
    }
    if with_record!(load_any(arcade, id).await?, record => of(arcade, &record).await?) {
        arcade.store.postpone(id, due, arcade.clock.uptime() + REPRIEVE).await?;
    }
    Ok(())
}

pub async fn change<State: Contest>(
    arcade: &Arc<Arcade>,
    id: &str,
    decide: impl Fn(&Record<State>, Uptime) -> Result<Vec<State::Event>, ApiError>,
) -> Result<Arc<Record<State>>, ApiError> {
    loop {
        let (record, now) = (load::<State>(arcade, id).await?, arcade.clock.uptime());
        // A flag that has fallen stands, whether or not housekeeping has noticed it yet.
        if let Some(loss) = record.state().overdue(now) {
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
async fn commit<State: Contest>(
    arcade: &Arc<Arcade>,
    mut record: Record<State>,
    mut events: Vec<State::Event>,
    now: Uptime,
) -> Result<Option<Arc<Record<State>>>, ApiError> {
    let (mut appends, mut new_ratings, mut rematch) = (Vec::new(), Vec::new(), None);
    let before = record.entry().listing.clone();
    match events.last().and_then(|event| record.state().sequel(event)) {
        Some(Sequel::Rating { winner }) => {
            let changes = ratings::after_match(&arcade.store, &before, winner).await?;
            for (seat, (player_id, after, change)) in changes.into_iter().enumerate() {
                events.push(State::rated(seat, change));
                new_ratings.push((player_id, after));
            }
        }
        Some(Sequel::Rematch { id }) => {
            let room = free_room(arcade, before.room).await?;
            let away = arcade.attendance.absences(record.entry());
            let opening = record.state().open_rematch(record.id().to_owned(), room, &away);
            let next = rematch.insert(Record::<State>::replay(id, &[])?);
            appends.push(next.extend(opening, arcade.clock.wall(), now)?);
        }
        None => {}
    }
    appends
        .push(Append { ratings: new_ratings, ..record.extend(events, arcade.clock.wall(), now)? });
    if store(arcade, &appends, now).await? == Appended::Outrun {
        return Ok(None);
    }
    let has_left = |id: &&String| record.entry().listing.seat_of(id).is_none();
    before.seats.iter().flatten().filter(has_left).for_each(|id| arcade.lobby.games_changed(id));
    if let Some(next) = rematch {
        announce(arcade, next);
    }
    Ok(Some(announce(arcade, record)))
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

fn announce<State: Contest>(arcade: &Arc<Arcade>, record: Record<State>) -> Arc<Record<State>> {
    let record = Arc::new(record);
    State::committed(arcade, &record);
    arcade.records.publish(record.id(), &State::wrap(record.clone()));
    record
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
