//! Whose a socket is. Its token is looked up again only when the store has logged a change to them.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use plummet_protocol::ProblemCode;

use crate::auth::{Requester, SignedIn};
use crate::error::ApiError;
use crate::presence::Visit;
use crate::topics::Subscription;
use crate::{Arcade, auth};

pub struct Identity {
    /// None, if it came with no good token.
    holder: Option<Holder>,
    is_browser: bool,
}

struct Holder {
    token: String,
    changes: Subscription<u64>,
    /// The last look-up, unless it is out of date.
    found: Option<Result<Arc<SignedIn>, ApiError>>,
    _online: Visit,
}

impl Identity {
    pub fn new(arcade: &Arc<Arcade>, Requester { signed_in, is_browser }: Requester) -> Identity {
        let holder = signed_in.map(|signed_in| Holder {
            token: signed_in.token.clone(),
            changes: arcade.changes.watch_player(&signed_in.account.player.id),
            // A change may have come between the look-up and the watch.
            found: None,
            _online: Visit::online(arcade, &signed_in.player()),
        });
        Identity { holder, is_browser }
    }

    /// Why the socket can no longer be its player's: they are banned, or its token has ended.
    pub fn refusal(&self) -> Option<ApiError> {
        self.holder.as_ref()?.found.as_ref()?.as_ref().err().cloned()
    }

    pub async fn changed(&mut self) {
        let Some(holder) = &mut self.holder else { return std::future::pending().await };
        holder.changes.next().await;
        holder.found = None;
    }

    pub async fn requester(&mut self, arcade: &Arc<Arcade>) -> Result<Requester, ApiError> {
        self.changed().now_or_never();
        let signed_in = match &mut self.holder {
            Some(holder) => Some(holder.signed_in(arcade).await?),
            None => None,
        };
        Ok(Requester { signed_in, is_browser: self.is_browser })
    }
}

impl Holder {
    async fn signed_in(&mut self, arcade: &Arc<Arcade>) -> Result<Arc<SignedIn>, ApiError> {
        if let Some(found) = &self.found {
            return found.clone();
        }
        match auth::look_up(arcade, self.token.clone(), None).await {
            Err(error) if error.code() != ProblemCode::Banned => Err(error),
            found => {
                self.found.insert(found.and_then(|it| it.ok_or_else(auth::signed_out))).clone()
            }
        }
    }
}
