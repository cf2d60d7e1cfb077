//! The routes by which players open, find, join and play matches.

mod four;
mod lookup;
mod versus;

use std::sync::Arc;

use plummet_protocol::{ProblemCode, RoomGame};
use plummet_store::{Commit, Receipt, Store};
use utoipa_axum::router::OpenApiRouter;

use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::idempotency::{self, Key};
use crate::base::ids::{MatchId, PlayerId};
use crate::base::limits::Limits;
use crate::base::tasks::Tasks;
use crate::base::workers::Workers;
use crate::matches::live::LiveMatches;
use crate::matches::presence::Presence;
use crate::matches::{MatchSpec, Matches};

pub struct Rooms {
    pub store: Store,
    pub clock: ServerClock,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub replay_workers: Arc<Workers>,
    pub presence: Arc<Presence>,
    pub matches: Arc<Matches>,
    pub live: Arc<LiveMatches>,
}

pub fn routes(rooms: Arc<Rooms>) -> OpenApiRouter {
    lookup::routes().merge(four::routes()).merge(versus::routes()).with_state(rooms)
}

impl Rooms {
    async fn open(
        self: Arc<Self>,
        spec: MatchSpec,
        host: PlayerId,
        key: Key,
    ) -> Result<RoomGame, ApiError> {
        let mut commit = Commit::default();
        commit.unused_key = key.of(&host);
        commit.most_waiting = self.limits.most_waiting_rooms().map(|most| (host.0, most));
        let tasks = self.tasks.clone();
        let opening = async move {
            loop {
                // Counted first: if the same request has just taken the last room, its receipt is there too.
                let has_space = self.check_space(&commit).await;
                let first = idempotency::earlier(&self.store, commit.unused_key.as_ref()).await?;
                if let Some(Receipt { match_id: Some(id), number, .. }) = first {
                    return Ok(self
                        .matches
                        .show(&*self.matches.load_up_to(MatchId(id), number as usize).await?));
                }
                has_space?;
                if let Some(game) = self.matches.open(&spec, commit.clone()).await? {
                    return Ok(self.matches.show(&game));
                }
            }
        };
        tasks.run_to_end(opening).await
    }

    async fn check_space(&self, commit: &Commit) -> Result<(), ApiError> {
        match &commit.most_waiting {
            Some((host, most)) if self.store.waiting_rooms(host).await? >= *most => {
                let detail =
                    format!("You have {most} rooms waiting. Use or close one of them first.");
                Err(ApiError::new(ProblemCode::TooManyRooms, detail))
            }
            _ => Ok(()),
        }
    }
}
