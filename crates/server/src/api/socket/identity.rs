//! Whose a socket is. Its token is looked up again only when the store has logged a change to them.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use plummet_protocol::ProblemCode;

use crate::base::auth::{self, Auth, Requester, SignedIn};
use crate::base::error::ApiError;
use crate::base::topics::Subscription;
use crate::cluster::ChangeLog;
use crate::matches::presence::{Presence, Visit};

pub struct Identity {
    /// `None` if it came with no valid token.
    session: Option<Session>,
    is_browser: bool,
}

struct Session {
    token: String,
    changes: Subscription<u64>,
    /// The last look-up, unless it is out of date.
    found: Option<Result<Arc<SignedIn>, ApiError>>,
    _online: Visit,
}

impl Identity {
    pub fn new(
        Requester { signed_in, is_browser }: Requester,
        changes: &ChangeLog,
        presence: &Arc<Presence>,
    ) -> Identity {
        let session = signed_in.map(|signed_in| Session {
            token: signed_in.token.clone(),
            changes: changes.watch_player(&signed_in.caller().id),
            // A change may have come between the look-up and the watch.
            found: None,
            _online: presence.come_online(&signed_in.caller()),
        });
        Identity { session, is_browser }
    }

    /// Why the socket can no longer be its player's: they are banned, or its token has ended.
    pub fn refusal(&self) -> Option<ApiError> {
        self.session.as_ref()?.found.as_ref()?.as_ref().err().cloned()
    }

    pub async fn changed(&mut self) {
        let Some(session) = &mut self.session else { return std::future::pending().await };
        session.changes.next().await;
        session.found = None;
    }

    pub async fn requester(&mut self, auth: &Auth) -> Result<Requester, ApiError> {
        self.changed().now_or_never();
        let signed_in = match &mut self.session {
            Some(session) => Some(session.signed_in(auth).await?),
            None => None,
        };
        Ok(Requester { signed_in, is_browser: self.is_browser })
    }
}

impl Session {
    async fn signed_in(&mut self, auth: &Auth) -> Result<Arc<SignedIn>, ApiError> {
        if let Some(found) = &self.found {
            return found.clone();
        }
        match auth.look_up(self.token.clone(), None).await {
            Err(error) if error.code() != ProblemCode::Banned => Err(error),
            found => {
                self.found.insert(found.and_then(|it| it.ok_or_else(auth::signed_out))).clone()
            }
        }
    }
}
