//! What a host can do. It works on the store alone, from which running servers take it up.

use plummet_store::{Store, StoredRun};

pub use super::class_list::{Layout, read_class_list};
pub use super::links::first_host_link;
pub use super::moderator::Moderator;
pub use crate::base::error::ApiError as Failure;
pub use crate::base::settings::stored::{name_of, rows as setting_rows, variant};
use crate::base::text;

/// Renames a player, in their past games too. Returns the name as it was stored.
///
/// Unlike [`Moderator::change_person`], it leaves nothing in the log.
pub async fn rename(store: &Store, player_id: &str, typed: &str) -> Result<String, Failure> {
    let name = text::name(typed)?;
    super::people::replace_name(store, &player_id.into(), &name).await.map(|()| name)
}

/// Removes a score or a shared replay. The player's next best takes its place on each leaderboard.
///
/// Unlike [`Moderator::remove_score`], it leaves nothing in the log.
pub async fn remove_run(store: &Store, run: &StoredRun) -> Result<(), Failure> {
    super::content::remove_run(store, run).await
}
