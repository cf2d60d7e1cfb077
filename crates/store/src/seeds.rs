//! The seeds that ranked runs are played from.

use crate::sql::sql;
use crate::{Day, Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct IssuedSeed {
    /// Set if it is a daily challenge's seed.
    pub day: Option<Day>,
    pub spent: bool,
    pub issued_at: Timestamp,
}

pub struct SeedBatch<'a> {
    pub player_id: &'a str,
    pub game: &'a str,
    pub seeds: &'a [String],
    pub day: Day,
    /// Becomes the day's seed, if the day has none yet.
    pub daily_seed: &'a str,
    pub at: Timestamp,
    /// How many of the player's seeds for the game are kept, newest first.
    pub kept: u32,
}

impl Store {
    /// Issues the batch's seeds and the daily seed. Returns the daily seed.
    pub async fn issue_seeds(&self, batch: SeedBatch<'_>) -> Result<String, StoreError> {
        let SeedBatch { player_id, game, seeds, day, daily_seed, at, kept } = batch;
        let mut transaction = self.begin().await?;
        let daily: String = sql("INSERT INTO daily_seeds (game, day, seed) VALUES ($1, $2, $3)
             ON CONFLICT (game, day) DO UPDATE SET day = $2 RETURNING seed")
        .bind(game)
        .bind(day)
        .bind(daily_seed)
        .only(&mut transaction)
        .await?;
        for (seed, day) in seeds.iter().map(|seed| (seed, None)).chain([(&daily, Some(day))]) {
            let query = sql("INSERT INTO issued_seeds (player_id, game, seed, day, issued_at)
                 VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
            let query = query.bind(player_id).bind(game).bind(seed).bind(day).bind(at);
            query.run(&mut transaction).await?;
        }
        let query =
            sql("DELETE FROM issued_seeds WHERE player_id = $1 AND game = $2 AND day IS NULL
             AND seed NOT IN (SELECT seed FROM issued_seeds WHERE player_id = $1 AND game = $2
                              ORDER BY issued_at DESC LIMIT $3)");
        query.bind(player_id).bind(game).bind(kept).run(&mut transaction).await?;
        transaction.commit().await?;
        Ok(daily)
    }

    pub async fn issued_seed(
        &self,
        player_id: &str,
        game: &str,
        seed: &str,
    ) -> Result<Option<IssuedSeed>, StoreError> {
        let query = sql("SELECT day, spent, issued_at FROM issued_seeds
             WHERE player_id = $1 AND game = $2 AND seed = $3");
        query.bind(player_id).bind(game).bind(seed).row(&self.readers).await
    }

    pub async fn forget_seeds_before(&self, at: Timestamp) -> Result<(), StoreError> {
        let query = sql("DELETE FROM issued_seeds WHERE issued_at < $1");
        query.bind(at).run(&self.writer).await?;
        Ok(())
    }
}
