//! Whose a socket is. Its token is looked up again only when the store has logged a change to them.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use plummet_protocol::ProblemCode;
use plummet_store::Account;

use crate::error::ApiError;
use crate::presence::Visit;
use crate::topics::Subscription;
use crate::{Arcade, auth};

/// Nobody's, if it came with no good token.
pub struct Identity(Option<Holder>);

struct Holder {
    token: String,
    changes: Subscription<u64>,
    /// The last look-up, unless it is out of date.
    found: Option<Result<Option<Arc<Account>>, ApiError>>,
    _online: Visit,
}

impl Identity {
    pub async fn of(arcade: &Arc<Arcade>, token: Option<String>) -> Result<Identity, ApiError> {
        let Some(token) = token else { return Ok(Identity(None)) };
        let Some(account) = auth::look_up(arcade, &token).await? else { return Ok(Identity(None)) };
        let changes = arcade.changes.watch_player(&account.player.id);
        let _online = Visit::online(arcade, &auth::player_of(&account));
        // A change may have come between the look-up and the watch.
        Ok(Identity(Some(Holder { token, changes, found: None, _online })))
    }

    pub fn token(&self) -> Option<&str> {
        self.0.as_ref().map(|holder| holder.token.as_str())
    }

    pub fn ban(&self) -> Option<ApiError> {
        self.0.as_ref()?.found.as_ref()?.as_ref().err().cloned()
    }

    pub async fn changed(&mut self) {
        let Some(holder) = &mut self.0 else { return std::future::pending().await };
        holder.changes.next().await;
        holder.found = None;
    }

    pub async fn account(
        &mut self,
        arcade: &Arc<Arcade>,
    ) -> Result<Option<Arc<Account>>, ApiError> {
        self.changed().now_or_never();
        let Some(holder) = &mut self.0 else { return Ok(None) };
        if let Some(found) = &holder.found {
            return found.clone();
        }
        match auth::look_up(arcade, &holder.token).await {
            Err(error) if error.code() != ProblemCode::Banned => Err(error),
            found => holder.found.insert(found).clone(),
        }
    }
}
