//! Each game's people in order of rating, and its bots apart from them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use plummet_protocol::{BOT_ID_PREFIX, Ladder, LadderRow, OnlineGame, Player, is_bot};
use plummet_store::Store;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::base::auth::Caller;
use crate::base::body::{Params, Query};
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
    /// Asks for the bots' ladder, and not the people's.
    #[serde(default)]
    bots: bool,
}

/// Read a game's rating ladder, and one's own place on it
#[utoipa::path(
    get, path = "/ladders/{game}", params(("game" = OnlineGame, Path), Whose),
    security((), ("token" = [])),
    responses((status = 200, description = "The ladder", body = Ladder)),
)]
async fn ladder(
    State(ladders): State<Arc<Ladders>>,
    Params(game): Params<OnlineGame>,
    Query(Whose { bots }): Query<Whose>,
    caller: Option<Caller>,
) -> Result<Json<Ladder>, ApiError> {
    let leaders = ladders.store.ladder(stored(game, bots), ROWS).await?;
    let rows = (1..).zip(leaders).map(|(rank, it)| LadderRow {
        rank,
        player: Player { id: it.player.id, name: it.player.name },
        rating: ratings::show(ladders.ratings.as_of_now(it.rating, it.rated_at)),
    });
    let own = match caller.filter(|it| is_bot(&it.id) == bots) {
        Some(caller) => ladders.row_of(game, caller).await?,
        None => None,
    };
    let players = ladders.store.rated_above(stored(game, bots), f64::MIN, "").await?;
    Ok(Json(Ladder { rows: rows.collect(), own, players }))
}

fn stored(game: OnlineGame, is_of_bots: bool) -> plummet_store::Ladder<'static> {
    plummet_store::Ladder { game: game.id(), id_prefix: BOT_ID_PREFIX, has_prefix: is_of_bots }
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
        let rank = 1 + self
            .store
            .rated_above(stored(game, is_bot(&player.id)), rating.rating, &player.id)
            .await?;
        Ok(Some(LadderRow { rank, player: player.into(), rating: ratings::show(rating) }))
    }
}
