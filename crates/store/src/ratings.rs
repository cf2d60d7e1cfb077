use sqlx::SqliteConnection;

use crate::{Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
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
        Ok(sqlx::query_as(query).bind(player_id).bind(game).fetch_optional(&self.readers).await?)
    }
}

impl StoredRating {
    /// Only ever part of the append that ends a match, and so done exactly once.
    pub(crate) async fn write(
        &self,
        connection: &mut SqliteConnection,
        player_id: &str,
        game: &str,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO ratings (player_id, game, rating, deviation, volatility, games)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id, game)
             DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6",
        )
        .bind(player_id)
        .bind(game)
        .bind(self.rating)
        .bind(self.deviation)
        .bind(self.volatility)
        .bind(self.games)
        .execute(connection)
        .await
        .map(drop)
    }
}
