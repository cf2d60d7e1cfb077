//! The door, guests, names, passwords, settings, and deleting an account.

mod door;
mod names;
mod passwords;
mod routes;
mod settings;

use std::sync::Arc;

use plummet_store::Store;

pub use self::door::SlowedTries;
pub use self::passwords::Passwords;
pub use self::routes::routes;
pub use self::settings::settings_of;
use crate::base::auth::Auth;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::limits::Limits;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::base::text::DELETED_PLAYER;
use crate::cluster::ChangeLog;
use crate::matches::live::LiveMatches;
use crate::matches::{Command, Matches, redaction};

pub struct Accounts {
    pub store: Store,
    pub clock: ServerClock,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub auth: Arc<Auth>,
    pub settings: Arc<Settings>,
    pub slowed_tries: Arc<SlowedTries>,
    pub passwords: Passwords,
    pub changes: Arc<ChangeLog>,
    pub matches: Arc<Matches>,
    pub live: Arc<LiveMatches>,
}

impl Accounts {
    /// Opponents keep their games, against a player with no name.
    async fn delete(self: Arc<Self>, player: PlayerId) -> Result<(), ApiError> {
        // Until it is done, a rematch or quick play can still give them a new seat.
        loop {
            for seat in self.store.open_seats(&player).await? {
                let left = self
                    .matches
                    .command_without_task(&MatchId(seat.match_id), &player, Command::Leave)
                    .await?;
                self.live.end_if_over(left).await?;
            }
            if redaction::try_redact(&self.store, &player, DELETED_PLAYER, true).await? {
                self.changes.announce().await;
                return Ok(());
            }
        }
    }
}
