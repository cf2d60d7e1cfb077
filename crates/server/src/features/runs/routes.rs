use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use plummet_protocol::{
    CheckedRun, Leaderboard, Period, ProblemCode, Run, RunHistory, SeedRequest, Seeds, Trends,
};
use plummet_replay::SoloGame;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Runs, boards, show};
use crate::base::auth::{self, Caller};
use crate::base::body::{Body, Id, IdParam, Params, Query, ReplayFile};
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::{PlayerId, RunId};

const PAGE: usize = 50;

pub fn routes(runs: Arc<Runs>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(history))
        .routes(routes!(trends))
        .routes(routes!(issue_seeds))
        .routes(routes!(submit))
        .routes(routes!(show_run))
        .routes(routes!(share))
        .routes(routes!(replay))
        .routes(routes!(leaderboard))
        .with_state(runs)
}

/// Get seeds for ranked runs, and today's challenge
#[utoipa::path(
    post, path = "/seeds", security(("token" = [])), request_body = SeedRequest,
    responses((status = 200, description = "Eight seeds", body = Seeds)),
)]
async fn issue_seeds(
    State(runs): State<Arc<Runs>>,
    player: Caller,
    Body(SeedRequest { game }): Body<SeedRequest>,
) -> Result<Json<Seeds>, ApiError> {
    runs.issue_seeds(&player.id, game).await.map(Json)
}

/// Submit a replay to be played again and ranked. The same one again succeeds, and counts once
#[utoipa::path(
    post, path = "/runs", security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "The run as the server played it", body = CheckedRun)),
)]
async fn submit(
    State(runs): State<Arc<Runs>>,
    player: Caller,
    ReplayFile(replay): ReplayFile,
) -> Result<Json<CheckedRun>, ApiError> {
    runs.limits.check_run(&player.id)?;
    runs.submit(player, replay).await.map(Json)
}

/// Keep any replay, unranked, so that it has a link
#[utoipa::path(
    post, path = "/replays", security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "Its run", body = Run)),
)]
async fn share(
    State(runs): State<Arc<Runs>>,
    Extension(client): Extension<Client>,
    player: Caller,
    ReplayFile(replay): ReplayFile,
) -> Result<Json<Run>, ApiError> {
    runs.share(client, player, replay).await.map(Json)
}

/// Read a run
#[utoipa::path(
    get, path = "/runs/{id}", params(IdParam),
    responses((status = 200, description = "The run", body = Run)),
)]
async fn show_run(State(runs): State<Arc<Runs>>, Id(id): Id<RunId>) -> Result<Json<Run>, ApiError> {
    show(runs.store.run(&id).await?.ok_or_else(no_such_run)?).map(Json)
}

/// Download a run's replay
#[utoipa::path(
    get, path = "/replays/{id}", params(IdParam),
    responses((
        status = 200, description = "The file",
        body = ReplayFile, content_type = "application/octet-stream",
    )),
)]
async fn replay(
    State(runs): State<Arc<Runs>>,
    Id(id): Id<RunId>,
) -> Result<impl IntoResponse, ApiError> {
    let bytes = runs.store.replay(&id).await?.ok_or_else(no_such_run)?;
    Ok(ReplayFile::download(&id, bytes))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct BoardName {
    game: SoloGame,
    /// A ranked mode, or `daily`.
    board: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PeriodQuery {
    /// `all` by default. The daily challenge has only `today`.
    period: Option<Period>,
}

/// Read a leaderboard, and one's own place on it
#[utoipa::path(
    get, path = "/leaderboards/{game}/{board}", params(BoardName, PeriodQuery),
    security((), ("token" = [])),
    responses((status = 200, description = "The leaderboard", body = Leaderboard)),
)]
async fn leaderboard(
    State(runs): State<Arc<Runs>>,
    Params(BoardName { game, board }): Params<BoardName>,
    Query(PeriodQuery { period }): Query<PeriodQuery>,
    caller: Option<Caller>,
) -> Result<Json<Leaderboard>, ApiError> {
    let (board, viewer) = (boards::named(game, &board)?, caller.map(|player| player.id));
    runs.leaderboard(game, board, period.unwrap_or_default(), viewer.as_ref()).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RunFilter {
    /// With `board`, lists only that board's runs.
    game: Option<SoloGame>,
    board: Option<String>,
    /// The last page's `next`.
    before: Option<String>,
}

/// List a player's ranked runs
#[utoipa::path(
    get, path = "/players/{id}/runs", operation_id = "run_history", params(IdParam, RunFilter),
    responses((status = 200, description = "Up to fifty runs", body = RunHistory)),
)]
async fn history(
    State(runs): State<Arc<Runs>>,
    Id(id): Id<PlayerId>,
    Query(RunFilter { game, board, before }): Query<RunFilter>,
) -> Result<Json<RunHistory>, ApiError> {
    auth::find_player(&runs.store, &id).await?;
    let board = match (game, board) {
        (Some(game), Some(board)) => Some((game.id(), boards::named(game, &board)?)),
        (None, None) => None,
        _ => {
            return Err(ApiError::new(
                ProblemCode::Malformed,
                "Give both `game` and `board`, or neither.",
            ));
        }
    };
    let found = runs.store.runs_of(&id, board, false, before.as_deref(), PAGE as u32 + 1).await?;
    let next = (found.len() > PAGE).then(|| found[PAGE - 1].id.clone());
    let runs = found.into_iter().take(PAGE).map(show).collect::<Result<_, _>>()?;
    Ok(Json(RunHistory { runs, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TrendsQuery {
    /// One of Block Fall's ranked modes, or `daily`.
    board: String,
}

/// Read the speed, attack and finesse of a player's latest Block Fall runs
#[utoipa::path(
    get, path = "/players/{id}/trends", params(IdParam, TrendsQuery),
    responses((status = 200, description = "Up to thirty runs, or an hour of play", body = Trends)),
)]
async fn trends(
    State(runs): State<Arc<Runs>>,
    Extension(client): Extension<Client>,
    Id(id): Id<PlayerId>,
    Query(TrendsQuery { board }): Query<TrendsQuery>,
) -> Result<Json<Trends>, ApiError> {
    let board = boards::named(SoloGame::Blocks, &board)?;
    auth::find_player(&runs.store, &id).await?;
    runs.limits.check_trends(client)?;
    runs.trends(&id, board).await.map(Json)
}

fn no_such_run() -> ApiError {
    ApiError::new(
        ProblemCode::NotFound,
        "There is no replay with that id. It may have been deleted.",
    )
}
