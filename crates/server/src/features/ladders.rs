//! Each game's players in order of rating.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::{Ladder, LadderRow, OnlineGame, Player};
use plummet_store::Store;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::auth::Caller;
use crate::base::body::Params;
use crate::base::error::ApiError;
use crate::matches::ratings::{self, Ratings};

const ROWS: u32 = 50;

pub struct Ladders {
    pub store: Store,
    pub ratings: Arc<Ratings>,
}

pub fn routes(ladders: Ladders) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(ladder)).with_state(Arc::new(ladders))
}

/// Read a game's rating ladder, and one's own place on it
#[utoipa::path(
    get, path = "/ladders/{game}", params(("game" = OnlineGame, Path)),
    security((), ("token" = [])),
    responses((status = 200, description = "The ladder", body = Ladder)),
)]
async fn ladder(
    State(ladders): State<Arc<Ladders>>,
    Params(game): Params<OnlineGame>,
    caller: Option<Caller>,
) -> Result<Json<Ladder>, ApiError> {
    let leaders = ladders.store.ladder(game.id(), ROWS).await?;
    let rows = (1..).zip(leaders).map(|(rank, it)| LadderRow {
        rank,
        player: Player { id: it.player.id, name: it.player.name },
        rating: ratings::show(ladders.ratings.as_of_now(it.rating, it.rated_at)),
    });
    let own = match caller {
        Some(caller) => ladders.row_of(game, caller).await?,
        None => None,
    };
    let players = ladders.store.rated_above(game.id(), f64::MIN, "").await?;
    Ok(Json(Ladder { rows: rows.collect(), own, players }))
}

impl Ladders {
    async fn row_of(
        &self,
        game: OnlineGame,
        player: Caller,
    ) -> Result<Option<LadderRow>, ApiError> {
        let rating = self.ratings.of(game, &player.id).await?;
        if rating.games == 0 {
            return Ok(None);
        }
        let rank = 1 + self.store.rated_above(game.id(), rating.rating, &player.id).await?;
        Ok(Some(LadderRow { rank, player: player.into(), rating: ratings::show(rating) }))
    }
}
