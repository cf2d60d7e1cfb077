use crate::sql::sql;
use crate::{Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    #[sqlx(try_from = "i64")]
    pub games: u32,
}

impl Store {
    pub async fn rating(
        &self,
        player_id: &str,
        game: &str,
    ) -> Result<Option<StoredRating>, StoreError> {
        let query = "SELECT rating, deviation, volatility, games FROM ratings
                     WHERE player_id = $1 AND game = $2";
        sql(query).bind(player_id).bind(game).row(&self.readers).await
    }
}
