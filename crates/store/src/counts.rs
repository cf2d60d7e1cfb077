//! What players' games count for, and which games have been counted.

use crate::sql::sql;
use crate::{Day, Store, StoreError, Timestamp};

impl Store {
    /// Each is a day, a counter, its total, and its most in one game.
    pub async fn counts(
        &self,
        player_id: &str,
    ) -> Result<Vec<(Day, String, i64, i64)>, StoreError> {
        let query = sql("SELECT day, counter, total, best FROM counts WHERE player_id = $1");
        query.bind(player_id).rows(&self.readers).await
    }

    /// The id, board and day of a player's newest ranked runs that have not been counted.
    pub async fn uncounted_runs(
        &self,
        player_id: &str,
        limit: u32,
    ) -> Result<Vec<(String, String, Day)>, StoreError> {
        let query = sql("SELECT id, board, day FROM runs WHERE player_id = $1 AND board IS NOT NULL
               AND NOT EXISTS (SELECT 1 FROM counted_games WHERE player_id = $1 AND game_id = runs.id)
             ORDER BY at DESC LIMIT $2");
        query.bind(player_id).bind(limit).rows(&self.readers).await
    }

    /// The same for matches: the body of each one's result, and when it was opened.
    pub async fn uncounted_results(
        &self,
        player_id: &str,
        limit: u32,
    ) -> Result<Vec<(String, Timestamp)>, StoreError> {
        let query = sql("SELECT body, created_at FROM match_seats AS seats
             JOIN match_results USING (match_id) WHERE player_id = $1
               AND NOT EXISTS (SELECT 1 FROM counted_games WHERE player_id = $1 AND game_id = seats.match_id)
             ORDER BY created_at DESC LIMIT $2");
        query.bind(player_id).bind(limit).rows(&self.readers).await
    }

    /// Adds what a run or a match counts for, unless it has been counted or its player deleted.
    pub async fn count_game(
        &self,
        player_id: &str,
        game_id: &str,
        day: Day,
        counts: &[(&str, i64)],
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("INSERT INTO counted_games (player_id, game_id)
             SELECT id, $2 FROM players WHERE id = $1 AND NOT deleted ON CONFLICT DO NOTHING");
        if query.bind(player_id).bind(game_id).run(&mut transaction).await? == 0 {
            return Ok(());
        }
        for &(counter, value) in counts {
            let query = sql("INSERT INTO counts (player_id, day, counter, total, best) VALUES ($1, $2, $3, $4, $4)
                 ON CONFLICT (player_id, day, counter) DO UPDATE SET total = counts.total + $4,
                     best = CASE WHEN counts.best > $4 THEN counts.best ELSE $4 END");
            query.bind(player_id).bind(day).bind(counter).bind(value).run(&mut transaction).await?;
        }
        transaction.commit().await
    }
}
