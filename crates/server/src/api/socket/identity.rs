//! Whose a socket is. Its token is looked up again only when the store has logged a change to them.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use plummet_protocol::ProblemCode;
use tokio_stream::wrappers::WatchStream;

use super::Feeds;
use crate::base::auth::{self, Auth, Caller, Requester, SignedIn};
use crate::base::error::ApiError;
use crate::base::settings::Current;
use crate::base::topics::Subscription;
use crate::matches::presence::{Presence, Visit};

pub struct Identity {
    holder: Holder,
    is_browser: bool,
}

#[expect(clippy::large_enum_variant, reason = "nearly every socket is a player's")]
enum Holder {
    Player(Session),
    /// It came with no valid token, so the door decides what it may watch.
    Stranger(WatchStream<Arc<Current>>),
}

struct Session {
    token: String,
    caller: Caller,
    changes: Subscription<u64>,
    /// The last look-up, unless it is out of date.
    found: Option<Result<Arc<SignedIn>, ApiError>>,
    online: Option<Visit>,
}

impl Identity {
    pub fn new(Requester { signed_in, is_browser }: Requester, sources: &Feeds) -> Identity {
        let holder = match signed_in {
            Some(signed_in) => Holder::Player(Session {
                token: signed_in.token.clone(),
                caller: signed_in.caller(),
                changes: sources.changes.watch_player(&signed_in.caller().id),
                // A change may have come between the look-up and the watch.
                found: None,
                online: None,
            }),
            None => Holder::Stranger(sources.settings.watch()),
        };
        Identity { holder, is_browser }
    }

    /// Whether the lobby lists the socket's player.
    pub fn set_online(&mut self, is_online: bool, presence: &Arc<Presence>) {
        if let Holder::Player(session) = &mut self.holder
            && session.online.is_some() != is_online
        {
            session.online = is_online.then(|| presence.come_online(&session.caller));
        }
    }

    /// Why the socket must close: its player is banned or its token has ended, or the door has shut
    /// on a stranger who `sees_players`.
    pub fn refusal(&self, sources: &Feeds, sees_players: bool) -> Option<ApiError> {
        match &self.holder {
            Holder::Player(session) => session.found.as_ref()?.as_ref().err().cloned(),
            Holder::Stranger(_) => {
                let stranger = Requester { signed_in: None, is_browser: self.is_browser };
                sources.settings.get().check_inside(&stranger).err().filter(|_| sees_players)
            }
        }
    }

    pub async fn changed(&mut self) {
        match &mut self.holder {
            Holder::Player(session) => {
                session.changes.next().await;
                session.found = None;
            }
            Holder::Stranger(settings) => _ = settings.next().await,
        }
    }

    pub async fn requester(&mut self, auth: &Auth) -> Result<Requester, ApiError> {
        self.changed().now_or_never();
        let signed_in = match &mut self.holder {
            Holder::Player(session) => Some(session.signed_in(auth).await?),
            Holder::Stranger(_) => None,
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
                let found = self.found.insert(found.and_then(|it| it.ok_or_else(auth::signed_out)));
                found.clone().inspect(|signed_in| self.caller = signed_in.caller())
            }
        }
    }
}
