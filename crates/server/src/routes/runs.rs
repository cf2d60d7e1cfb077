use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use plummet_protocol::{
    CheckedRun, Leaderboard, Period, ProblemCode, Run, RunHistory, SeedRequest, Seeds,
};
use plummet_replay::SoloGame;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{players, replay_download};
use crate::Arcade;
use crate::auth::Caller;
use crate::body::{Body, Id, Params, Query, ReplayFile};
use crate::error::ApiError;
use crate::gate::Client;
use crate::runs::{self, boards, seeds};

const PAGE: usize = 50;

/// Get seeds for ranked runs, and today's challenge
#[utoipa::path(
    post, path = "/seeds", security(("token" = [])), request_body = SeedRequest,
    responses((status = 200, description = "Eight seeds", body = Seeds)),
)]
pub async fn issue_seeds(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    Body(SeedRequest { game }): Body<SeedRequest>,
) -> Result<Json<Seeds>, ApiError> {
    seeds::issue(&arcade, &player, game).await.map(Json)
}

/// Submit a replay to be played again and ranked. The same one again succeeds, and counts once
#[utoipa::path(
    post, path = "/runs", security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "The run as the server played it", body = CheckedRun)),
)]
pub async fn submit(
    State(arcade): State<Arc<Arcade>>,
    Caller(player): Caller,
    ReplayFile(replay): ReplayFile,
) -> Result<Json<CheckedRun>, ApiError> {
    arcade.limits.check_run(&player.id)?;
    runs::submit(&arcade, player, replay).await.map(Json)
}

/// Keep any replay, unranked, so that it has a link
#[utoipa::path(
    post, path = "/replays", security(("token" = [])),
    request_body(content = ReplayFile, content_type = "application/octet-stream"),
    responses((status = 200, description = "Its run", body = Run)),
)]
pub async fn share(
    State(arcade): State<Arc<Arcade>>,
    Extension(client): Extension<Client>,
    Caller(player): Caller,
    ReplayFile(replay): ReplayFile,
) -> Result<Json<Run>, ApiError> {
    runs::share(&arcade, client, player, replay).await.map(Json)
}

/// Read a run
#[utoipa::path(
    get, path = "/runs/{id}", params(Id),
    responses((status = 200, description = "The run", body = Run)),
)]
pub async fn show_run(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<Json<Run>, ApiError> {
    runs::show(arcade.store.run(&id).await?.ok_or_else(no_such_run)?).map(Json)
}

/// Download a run's replay
#[utoipa::path(
    get, path = "/replays/{id}", params(Id),
    responses((
        status = 200, description = "The file",
        body = ReplayFile, content_type = "application/octet-stream",
    )),
)]
pub async fn replay(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
) -> Result<impl IntoResponse, ApiError> {
    let bytes = arcade.store.replay(&id).await?.ok_or_else(no_such_run)?;
    Ok(replay_download(&id, bytes))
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
pub struct When {
    /// `all` by default. The daily challenge has only `today`.
    period: Option<Period>,
}

/// Read a leaderboard, and one's own place on it
#[utoipa::path(
    get, path = "/leaderboards/{game}/{board}", params(BoardName, When),
    security((), ("token" = [])),
    responses((status = 200, description = "The leaderboard", body = Leaderboard)),
)]
pub async fn leaderboard(
    State(arcade): State<Arc<Arcade>>,
    Params(BoardName { game, board }): Params<BoardName>,
    Query(When { period }): Query<When>,
    caller: Option<Caller>,
) -> Result<Json<Leaderboard>, ApiError> {
    let (board, viewer) = (boards::named(game, &board)?, caller.map(|Caller(player)| player.id));
    boards::leaderboard(&arcade, game, board, period.unwrap_or_default(), viewer.as_deref())
        .await
        .map(Json)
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
    get, path = "/players/{id}/runs", operation_id = "run_history", params(Id, RunFilter),
    responses((status = 200, description = "Up to fifty runs", body = RunHistory)),
)]
pub async fn history(
    State(arcade): State<Arc<Arcade>>,
    Id(id): Id,
    Query(RunFilter { game, board, before }): Query<RunFilter>,
) -> Result<Json<RunHistory>, ApiError> {
    players::find(&arcade, &id).await?;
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
    let found = arcade.store.runs_of(&id, board, false, before.as_deref(), PAGE as u32 + 1).await?;
    let next = (found.len() > PAGE).then(|| found[PAGE - 1].id.clone());
    let runs = found.into_iter().take(PAGE).map(runs::show).collect::<Result<_, _>>()?;
    Ok(Json(RunHistory { runs, next }))
}

fn no_such_run() -> ApiError {
    ApiError::new(
        ProblemCode::NotFound,
        "There is no replay with that id. It may have been deleted.",
    )
}
