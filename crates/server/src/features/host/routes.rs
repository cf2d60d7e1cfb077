//! The console's routes, and the few that players use to reach a host.

mod arcade;
mod content;
mod people;
mod public;

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::middleware::{self, Next};
use axum::response::Response;
use plummet_store::Store;
use utoipa_axum::router::OpenApiRouter;

use super::moderator::Moderator;
use crate::base::auth::{Auth, Requester};
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::limits::Limits;
use crate::base::tasks::Tasks;
use crate::cluster::ChangeLog;
use crate::matches::presence::Presence;

pub struct Console {
    pub store: Store,
    pub clock: ServerClock,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub auth: Arc<Auth>,
    pub changes: Arc<ChangeLog>,
    pub presence: Arc<Presence>,
}

pub fn routes(console: Arc<Console>) -> OpenApiRouter {
    let for_hosts = people::routes().merge(content::routes()).merge(arcade::routes());
    let for_hosts = for_hosts.route_layer(middleware::from_fn_with_state(console.clone(), guard));
    for_hosts.merge(public::routes()).with_state(console)
}

impl Console {
    fn moderator(&self, host: Option<PlayerId>) -> Moderator {
        Moderator { store: self.store.clone(), host, now: self.clock.wall() }
    }
}

/// Lets only hosts by, before anything else in the request is read. An action has several steps,
/// so it is finished even if its caller hangs up, and it is in force here before it is answered.
async fn guard(
    State(console): State<Arc<Console>>,
    requester: Requester,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    requester.require_host()?;
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    let changes = console.changes.clone();
    let action = async move {
        let response = next.run(request).await;
        changes.announce().await;
        Ok(response)
    };
    console.tasks.run_to_end(action).await
}

impl FromRequestParts<Arc<Console>> for Moderator {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        console: &Arc<Console>,
    ) -> Result<Moderator, ApiError> {
        let requester = Requester::from_request_parts(parts, console).await?;
        Ok(console.moderator(Some(requester.require_host()?.caller().id)))
    }
}
