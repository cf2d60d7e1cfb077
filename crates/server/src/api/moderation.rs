//! What the host does that needs to know the games. It works on the store alone, from which running
//! servers take it up.

use plummet_protocol::Period;
use plummet_store::{Store, StoredRun};

use crate::base::error::ApiError;
use crate::base::text;
use crate::features::runs::boards;
use crate::matches::redaction;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl<Cause: Into<ApiError>> From<Cause> for Failure {
    fn from(cause: Cause) -> Failure {
        Failure(cause.into().into_problem().detail)
    }
}

/// Renames a player, in their past games too. Returns the name as it was stored.
pub async fn rename(store: &Store, player_id: &str, typed: &str) -> Result<String, Failure> {
    let name = text::name(typed)?;
    while !redaction::try_redact(store, &player_id.into(), &name, false).await? {}
    Ok(name)
}

/// Removes a score or a shared replay. The player's next best takes its place on each leaderboard.
pub async fn remove_run(store: &Store, run: &StoredRun) -> Result<(), Failure> {
    let span = |&period: &Period| (boards::key(period, run.day), boards::days(period, run.day));
    let periods = run.board.iter().flat_map(|board| boards::periods(board));
    Ok(store.remove_run(run, &periods.map(span).collect::<Vec<_>>()).await?)
}
