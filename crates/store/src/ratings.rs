use crate::sql::sql;
use crate::{Store, StoreError, StoredPlayer, StoredRating, Timestamp};

#[derive(sqlx_macros::FromRow)]
struct DatedRating {
    #[sqlx(flatten)]
    rating: StoredRating,
    rated_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, sqlx_macros::FromRow)]
#[non_exhaustive]
pub struct RatedPlayer {
    #[sqlx(flatten)]
    pub player: StoredPlayer,
    #[sqlx(flatten)]
    pub rating: StoredRating,
    pub rated_at: Option<Timestamp>,
}

/// The ratings of one game: those of the players whose ids begin with a prefix, or of all others.
#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    pub game: &'a str,
    pub id_prefix: &'a str,
    pub has_prefix: bool,
}

impl Store {
    /// The highest ratings, without those of banned players.
    pub async fn ladder(
        &self,
        ladder: Ladder<'_>,
        limit: u32,
    ) -> Result<Vec<RatedPlayer>, StoreError> {
        let query = "SELECT id, name, ratings.* FROM ratings JOIN players ON id = player_id
                     WHERE game = $1 AND NOT banned AND (player_id LIKE $3 || '%') = $4
             ORDER BY rating DESC, player_id LIMIT $2";
        let query = sql(query).bind(ladder.game).bind(limit);
        query.bind(ladder.id_prefix).bind(ladder.has_prefix).rows(&self.readers).await
    }

    /// How many on a ladder come before this rating of this player's.
    pub async fn rated_above(
        &self,
        ladder: Ladder<'_>,
        rating: f64,
        player_id: &str,
    ) -> Result<u32, StoreError> {
        let query = sql("SELECT count(*) FROM ratings WHERE game = $1 AND rating >= $2
                         AND (rating > $2 OR player_id < $3)
                         AND player_id NOT IN (SELECT id FROM players WHERE banned)
               AND (player_id LIKE $4 || '%') = $5");
        let query = query.bind(ladder.game).bind(rating).bind(player_id);
        Ok(query.bind(ladder.id_prefix).bind(ladder.has_prefix).only::<i64>(&self.readers).await?
            as u32)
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
