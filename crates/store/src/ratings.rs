use crate::sql::sql;
use crate::{Store, StoreError, StoredRating, Timestamp};

#[derive(sqlx::FromRow)]
struct DatedRating {
    #[sqlx(flatten)]
    rating: StoredRating,
    rated_at: Option<Timestamp>,
}

impl Store {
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
