use crate::sql::sql;
use crate::{Store, StoreError, StoredPlayer, StoredRating, Timestamp};

#[derive(sqlx::FromRow)]
struct DatedRating {
    #[sqlx(flatten)]
    rating: StoredRating,
    rated_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
#[non_exhaustive]
pub struct RatedPlayer {
    #[sqlx(flatten)]
    pub player: StoredPlayer,
    #[sqlx(flatten)]
    pub rating: StoredRating,
    pub rated_at: Option<Timestamp>,
}

impl Store {
    /// The highest ratings of a game, without those of banned players.
    pub async fn ladder(&self, game: &str, limit: u32) -> Result<Vec<RatedPlayer>, StoreError> {
        let query = "SELECT id, name, ratings.* FROM ratings JOIN players ON id = player_id
                     WHERE game = $1 AND NOT banned ORDER BY rating DESC, player_id LIMIT $2";
        sql(query).bind(game).bind(limit).rows(&self.readers).await
    }

    /// How many on a game's ladder come before this rating of this player's.
    pub async fn rated_above(
        &self,
        game: &str,
        rating: f64,
        player_id: &str,
    ) -> Result<u32, StoreError> {
        let query = sql("SELECT count(*) FROM ratings WHERE game = $1 AND rating >= $2
                         AND (rating > $2 OR player_id < $3)
                         AND player_id NOT IN (SELECT id FROM players WHERE banned)");
        Ok(query.bind(game).bind(rating).bind(player_id).only::<i64>(&self.readers).await? as u32)
    }

    pub async fn rating(
        &self,
        player_id: &str,
        game: &str,
    ) -> Result<Option<StoredRating>, StoreError> {
        Ok(self.dated_rating(player_id, game).await?.map(|(rating, _)| rating))
    }

    /// A rating, and when its last game ended. One from before format 5 has no time.
    pub async fn dated_rating(
        &self,
        player_id: &str,
        game: &str,
    ) -> Result<Option<(StoredRating, Option<Timestamp>)>, StoreError> {
        let query = sql("SELECT * FROM ratings WHERE player_id = $1 AND game = $2");
        let row = query.bind(player_id).bind(game).row(&self.readers).await?;
        Ok(row.map(|DatedRating { rating, rated_at }| (rating, rated_at)))
    }
}
