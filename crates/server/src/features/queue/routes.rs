use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::{OnlineGame, QueueState};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Queue, QueueKey};
use crate::base::auth::Caller;
use crate::base::body::Params;
use crate::base::error::ApiError;

type QueueReply = Result<Json<QueueState>, ApiError>;

pub fn routes(queue: Arc<Queue>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(queue_state, enter_queue, leave_queue)).with_state(queue)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct QueueName {
    game: OnlineGame,
}

/// Read one's place in quick play, and keep it for 15 s more
#[utoipa::path(
    get, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
async fn queue_state(
    State(queue): State<Arc<Queue>>,
    Params(QueueName { game }): Params<QueueName>,
    player: Caller,
) -> QueueReply {
    Ok(Json(queue.state(&QueueKey { game, player: player.id }).await?))
}

/// Take a place in quick play, or keep it for 15 s more
#[utoipa::path(
    post, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
async fn enter_queue(
    State(queue): State<Arc<Queue>>,
    Params(QueueName { game }): Params<QueueName>,
    player: Caller,
) -> QueueReply {
    let tasks = queue.tasks.clone();
    tasks
        .run_to_end(async move { queue.enter(&QueueKey { game, player: player.id }).await })
        .await
        .map(Json)
}

/// Leave quick play. The answer is `matched` if it is too late
#[utoipa::path(
    delete, path = "/{game}/queue", params(QueueName), security(("token" = [])),
    responses((status = 200, description = "The caller's place", body = QueueState)),
)]
async fn leave_queue(
    State(queue): State<Arc<Queue>>,
    Params(QueueName { game }): Params<QueueName>,
    player: Caller,
) -> QueueReply {
    Ok(Json(queue.leave(&QueueKey { game, player: player.id }).await?))
}
