//! Achievements and missions. A player's ranked runs and online games are counted when they ask,
//! and each only once. So no other feature need know of this one, a crash loses nothing, and games
//! from before there were achievements count too.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_achievements::{
    ACHIEVEMENTS, Counter, Counts, History, OnlineResult, count_blocks, count_sand, missions_of,
};
use plummet_protocol::{Goal, OnlineGame, Progress};
use plummet_referee::AnyRecording;
use plummet_room::SeatOutcome;
use plummet_store::{Day, Store};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::auth::{self, Caller};
use crate::base::body::{Id, IdParam};
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::periods::DAILY;
use crate::base::time::UnixMillis;
use crate::base::workers::Workers;
use crate::matches::{MatchResult, Origin};

/// Each run is played again, so a long past is counted over several requests.
const RUNS_AT_ONCE: u32 = 10;
const MATCHES_AT_ONCE: u32 = 50;

pub struct Achievements {
    pub store: Store,
    pub clock: ServerClock,
    pub replay_workers: Arc<Workers>,
}

pub fn routes(achievements: Arc<Achievements>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(read_progress))
        .routes(routes!(count_games))
        .with_state(achievements)
}

/// Read a player's achievements and today's missions
#[utoipa::path(
    get, path = "/players/{id}/progress", params(IdParam),
    responses((status = 200, description = "As far as it has been counted", body = Progress)),
)]
async fn read_progress(
    State(achievements): State<Arc<Achievements>>,
    Id(id): Id<PlayerId>,
) -> Result<Json<Progress>, ApiError> {
    auth::find_player(&achievements.store, &id).await?;
    achievements.progress(Some(&id)).await.map(Json)
}

/// Count one's latest games towards achievements and missions
#[utoipa::path(
    post, path = "/session/progress", security(("token" = [])),
    responses((status = 200, description = "With those games counted", body = Progress)),
)]
async fn count_games(
    State(achievements): State<Arc<Achievements>>,
    player: Caller,
) -> Result<Json<Progress>, ApiError> {
    let before = achievements.history(&player.id).await?;
    achievements.count_runs(&player.id).await?;
    achievements.count_matches(&player.id).await?;
    let after = achievements.history(&player.id).await?;
    Ok(Json(show(&before, &after, achievements.clock.today())))
}

impl Achievements {
    /// With no player, that of someone who has not played.
    pub async fn progress(&self, player: Option<&PlayerId>) -> Result<Progress, ApiError> {
        let history = match player {
            Some(player) => self.history(player).await?,
            None => History::default(),
        };
        Ok(show(&history, &history, self.clock.today()))
    }

    async fn history(&self, player: &PlayerId) -> Result<History, ApiError> {
        let (mut history, capped) =
            (History::default(), |it: i64| it.try_into().unwrap_or(u32::MAX));
        for (day, name, total, best) in self.store.counts(player).await? {
            if let Some(counter) = Counter::from_name(&name) {
                history.add(day, counter, capped(total), capped(best));
            }
        }
        Ok(history)
    }

    async fn count_runs(&self, player: &PlayerId) -> Result<(), ApiError> {
        for (id, board, day) in self.store.uncounted_runs(player, RUNS_AT_ONCE).await? {
            // An old run may have lost its replay.
            let replay = self.store.replay(&id).await?.unwrap_or_default();
            let count = move || match AnyRecording::read(&replay) {
                Ok(AnyRecording::Blocks(recording)) => count_blocks(recording),
                Ok(AnyRecording::Sand(recording)) => count_sand(recording),
                Err(_) => Counts::default(),
            };
            let mut counts = self.replay_workers.run(count).await?;
            counts.add(Counter::Dailies, board == DAILY);
            self.add(player, &id, day, &counts).await?;
        }
        Ok(())
    }

    async fn count_matches(&self, player: &PlayerId) -> Result<(), ApiError> {
        for (body, opened_at) in self.store.uncounted_results(player, MATCHES_AT_ONCE).await? {
            let result: MatchResult = serde_json::from_str(&body).map_err(ApiError::storage)?;
            let counts =
                online_result(&result, player).map(OnlineResult::counts).unwrap_or_default();
            self.add(player, &result.id, UnixMillis(opened_at).day(), &counts).await?;
        }
        Ok(())
    }

    async fn add(
        &self,
        player: &PlayerId,
        game: &str,
        day: Day,
        counts: &Counts,
    ) -> Result<(), ApiError> {
        let counts: Vec<_> =
            counts.iter().map(|(counter, value)| (counter.name(), value.into())).collect();
        Ok(self.store.count_game(player, game, day, &counts).await?)
    }
}

/// Returns `None` for a game that was not played, or not by this player.
fn online_result(result: &MatchResult, player: &PlayerId) -> Option<OnlineResult> {
    let seat = result.players.iter().position(|it| it.as_ref() == Some(player))?;
    let mut online = OnlineResult::default();
    online.has_won = *result.outcomes.get(seat)? == SeatOutcome::Win;
    online.is_four = result.game == OnlineGame::Four;
    online.seats = result.outcomes.len();
    online.is_in_tournament = matches!(result.origin, Origin::Tournament { .. });
    result.was_played.then_some(online)
}

fn show(before: &History, now: &History, today: Day) -> Progress {
    let goal = |id: &str, goal, [earlier, progress]: [u32; 2], unlocks: Option<&str>| Goal {
        id: id.to_owned(),
        progress,
        goal,
        is_new: earlier < goal && progress == goal,
        unlocks: unlocks.map(str::to_owned),
    };
    let achievements = ACHIEVEMENTS.iter().map(|it| {
        goal(it.id, it.goal, [before, now].map(|history| it.progress(history)), it.unlocks)
    });
    let missions = missions_of(today).map(|it| {
        goal(
            it.counter.name(),
            it.goal,
            [before, now].map(|history| it.progress(history, today)),
            None,
        )
    });
    Progress {
        achievements: achievements.collect(),
        missions: missions.into(),
        days_played: now.days().count() as u32,
        streak: now.streak(today),
    }
}
