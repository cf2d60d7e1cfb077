use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use plummet_protocol::{
    Challenge, ChallengeAction, ChallengeList, HeadToHead, NewChallenge, OnlineGame, Opponents,
    ProblemCode,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Challenges;
use crate::base::auth::{Caller, Requester};
use crate::base::body::{Body, Id, IdParam, Query};
use crate::base::challenges::of_player;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};

type Shared = State<Arc<Challenges>>;

pub fn routes(challenges: Challenges) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(list_challenges, create_challenge))
        .routes(routes!(answer_challenge))
        .routes(routes!(list_opponents))
        .routes(routes!(head_to_head))
        .with_state(Arc::new(challenges))
}

/// List the challenges to and from oneself
#[utoipa::path(
    get, path = "/challenges", security(("token" = [])),
    responses((status = 200, description = "The challenges", body = ChallengeList)),
)]
async fn list_challenges(
    State(shared): Shared,
    player: Caller,
) -> Result<Json<ChallengeList>, ApiError> {
    Ok(Json(ChallengeList {
        challenges: of_player(&shared.store, &player.id, shared.clock.wall()).await?,
    }))
}

/// Challenge a player. If they have challenged the caller to that game, this accepts
#[utoipa::path(
    post, path = "/challenges", security(("token" = [])), request_body = NewChallenge,
    responses((status = 201, description = "The challenge", body = Challenge)),
)]
async fn create_challenge(
    State(shared): Shared,
    requester: Requester,
    body: Result<Body<NewChallenge>, ApiError>,
) -> Result<(StatusCode, Json<Challenge>), ApiError> {
    let signed_in = requester.require()?;
    if signed_in.account.muted {
        return Err(ApiError::new(
            ProblemCode::Muted,
            "The host has muted you, so you cannot challenge anyone.",
        ));
    }
    let work = shared.clone().create(signed_in.caller(), body?.0);
    Ok((StatusCode::CREATED, Json(shared.tasks.run_to_end(work).await?)))
}

/// Accept, decline or withdraw a challenge
#[utoipa::path(
    post, path = "/challenges/{id}/actions", params(IdParam), security(("token" = [])),
    request_body = ChallengeAction,
    responses((status = 200, description = "The challenge", body = Challenge)),
)]
async fn answer_challenge(
    State(shared): Shared,
    Id(id): Id<MatchId>,
    player: Caller,
    Body(action): Body<ChallengeAction>,
) -> Result<Json<Challenge>, ApiError> {
    shared.tasks.run_to_end(shared.clone().act(id.0, player.id, action)).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AtGame {
    #[serde(default)]
    game: OnlineGame,
}

/// List one's recent opponents who are here, and the bots that are online
#[utoipa::path(
    get, path = "/session/opponents", params(AtGame), security(("token" = [])),
    responses((status = 200, description = "The players", body = Opponents)),
)]
async fn list_opponents(
    State(shared): Shared,
    Query(AtGame { game }): Query<AtGame>,
    player: Caller,
) -> Result<Json<Opponents>, ApiError> {
    shared.opponents(&player.id, game).await.map(Json)
}

/// Read one's score against a player
#[utoipa::path(
    get, path = "/players/{id}/head-to-head", params(IdParam), security(("token" = [])),
    responses((status = 200, description = "The score at each game", body = HeadToHead)),
)]
async fn head_to_head(
    State(shared): Shared,
    Id(id): Id<PlayerId>,
    player: Caller,
) -> Result<Json<HeadToHead>, ApiError> {
    shared.head_to_head(&player.id, &id).await.map(Json)
}
