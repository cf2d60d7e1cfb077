//! Matches of every game, as numbered events in the database.
//!
//! Every change is made the same way: take the events, decide, append under the next number, and
//! start again if someone else took that number. Nothing is announced before it is committed.

mod commit;
mod contest;
mod four;
mod opening;
mod reading;
mod record;
mod versus;

use std::sync::Arc;

use futures_util::future::join_all;
use plummet_protocol::Player;
use plummet_room::Status;
use plummet_store::{RequestKey, Uptime};

use self::commit::commit;
pub use self::contest::{Contest, Listing, Sequel};
pub use self::four::Four;
pub use self::opening::{open, open_for};
pub use self::reading::{
    Summaries, hear, load, load_any, recall_all, reconcile, redactions, repeat_news,
    reread_those_of, watch,
};
pub(crate) use self::record::with_record;
pub use self::record::{AnyRecord, Entry, Record};
pub use self::versus::Versus;
use crate::error::ApiError;
use crate::{Arcade, idempotency};

/// How long an expiry is put off while a player is still there.
const REPRIEVE: Uptime = 10 * 60_000;

pub async fn command<State: Contest>(
    arcade: &Arc<Arcade>,
    id: String,
    player: Player,
    command: State::Command,
    key: Option<RequestKey>,
) -> Result<Arc<Record<State>>, ApiError> {
    arcade
        .finish(|arcade| async move { obey(&arcade, &id, &player, command, key.as_ref()).await })
        .await
}

/// As [`command`], for a caller who is sure to wait for the end.
pub async fn obey<State: Contest>(
    arcade: &Arc<Arcade>,
    id: &str,
    player: &Player,
    command: State::Command,
    key: Option<&RequestKey>,
) -> Result<Arc<Record<State>>, ApiError> {
    change_once(arcade, id, key, |record: &Record<State>, _| {
        arcade.attendance.note_request(record.entry(), &player.id);
        record.state().judge(player, command, &arcade.attendance.absences(record.entry()))
    })
    .await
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
        command(arcade, record.id().to_owned(), player.clone(), State::RENAME, None)
            .await
            .map(State::wrap)
    }
    with_record!(reading::recall(arcade, id).await?, record => of(arcade, &record, player).await)
}

/// Ends those of the matches whose time has come, unless one is only idle and a player is still
/// there, and deletes those that closed unused. The rest are given the time that they now have.
pub async fn settle(arcade: &Arc<Arcade>, ids: &[String]) -> Result<(), ApiError> {
    async fn end<State: Contest>(
        arcade: &Arc<Arcade>,
        record: &Record<State>,
    ) -> Result<AnyRecord, ApiError> {
        let ended = change(arcade, record.id(), |record: &Record<State>, now| {
            let is_deserted = !arcade.attendance.has_player_at(record.entry());
            Ok(Vec::from_iter(record.state().lapse(now).filter(|_| is_deserted)))
        });
        ended.await.map(State::wrap)
    }
    let now = arcade.clock.uptime();
    let records = recall_all(arcade, ids).await?.into_iter().map(async |record| {
        match record.entry().listing {
            Listing { due: Some(due), .. } if *due > now => Some(record),
            Listing { status: Status::Finished, .. } => Some(record),
            _ => with_record!(record, it => end(arcade, &it).await.ok()),
        }
    });
    let (mut dues, mut unused) = (Vec::new(), Vec::new());
    // Together, so that their ends share a commit.
    for record in join_all(records).await.into_iter().flatten() {
        let Entry { id, listing } = record.entry();
        match (listing.due, listing.status) {
            (None, _) => {}
            (Some(due), _) if due > now => dues.push((id.to_owned(), record.seq(), due)),
            (Some(_), Status::Finished) => unused.push(id.to_owned()),
            (Some(_), _) => dues.push((id.to_owned(), record.seq(), now + REPRIEVE)),
        }
    }
    if !unused.is_empty() {
        arcade.store.delete_matches(&unused).await?;
    }
    if !dues.is_empty() {
        arcade.store.reschedule(&dues).await?;
    }
    Ok(())
}

/// A watched match is decided on from memory. If that is behind, its append is outrun; and only the
/// database's word is taken for a refusal.
pub async fn change<State: Contest>(
    arcade: &Arc<Arcade>,
    id: &str,
    decide: impl Fn(&Record<State>, Uptime) -> Result<Vec<State::Event>, ApiError>,
) -> Result<Arc<Record<State>>, ApiError> {
    change_once(arcade, id, None, decide).await
}

/// As [`change`], unless the request that `key` names has been carried out already.
async fn change_once<State: Contest>(
    arcade: &Arc<Arcade>,
    id: &str,
    key: Option<&RequestKey>,
    decide: impl Fn(&Record<State>, Uptime) -> Result<Vec<State::Event>, ApiError>,
) -> Result<Arc<Record<State>>, ApiError> {
    let mut remembered = arcade.records.latest(id).and_then(State::narrow);
    loop {
        let is_certain = remembered.is_none();
        let record = match remembered.take() {
            Some(record) => record,
            None => load::<State>(arcade, id).await?,
        };
        // After the match is read, so that a repeat is never judged by what it did itself.
        if idempotency::earlier(&arcade.store, key).await?.is_some() {
            return load(arcade, id).await;
        }
        if arcade.store.is_remote() && arcade.clock.is_in_grace() {
            // Other nodes may have run on. A move dated before the freeze would start the
            // opponent's clock from then.
            arcade.clock.catch_up(arcade.store.uptime().await?);
        }
        let now = arcade.clock.uptime();
        // A flag that has fallen stands, whether or not housekeeping has noticed it yet.
        if let Some(loss) = record.state().overdue(now) {
            commit(arcade, &record, vec![loss], None, now).await?;
            continue;
        }
        match decide(&record, now) {
            Ok(events) if !events.is_empty() => {
                if let Some(record) = commit(arcade, &record, events, key, now).await? {
                    return Ok(record);
                }
            }
            decided if is_certain => return decided.map(|_| record),
            _ => {}
        }
    }
}
