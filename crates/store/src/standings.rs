//! Leaderboards. Of equal results, the earlier ranks higher.

use crate::runs::select_runs;
use crate::sql::sql;
use crate::{Store, StoreError, StoredRun};

/// One board over one period.
#[derive(Clone, Copy)]
pub struct Leaderboard<'a> {
    pub game: &'a str,
    pub board: &'a str,
    pub period: &'a str,
}

impl Store {
    /// Each player's best run, best first.
    pub async fn leaders(
        &self,
        leaderboard: Leaderboard<'_>,
        limit: u32,
    ) -> Result<Vec<StoredRun>, StoreError> {
        let query = sql(select_runs!(
            "JOIN bests ON run_id = runs.id
             WHERE bests.game = $1 AND bests.board = $2 AND period = $3
             ORDER BY bests.merit DESC, bests.at, bests.player_id LIMIT $4"
        ));
        let query = query
            .bind(leaderboard.game)
            .bind(leaderboard.board)
            .bind(leaderboard.period)
            .bind(limit);
        query.rows(&self.readers).await
    }

    pub async fn entrants(&self, leaderboard: Leaderboard<'_>) -> Result<u32, StoreError> {
        let query = "SELECT count(*) FROM bests WHERE game = $1 AND board = $2 AND period = $3";
        let query =
            sql(query).bind(leaderboard.game).bind(leaderboard.board).bind(leaderboard.period);
        Ok(query.only::<i64>(&self.readers).await? as u32)
    }

    /// A player's best run, and its rank from 1.
    pub async fn standing(
        &self,
        leaderboard: Leaderboard<'_>,
        player_id: &str,
    ) -> Result<Option<(u32, StoredRun)>, StoreError> {
        let query = sql(select_runs!(
            "JOIN bests ON run_id = runs.id
             WHERE bests.game = $1 AND bests.board = $2 AND period = $3 AND bests.player_id = $4"
        ));
        let query = query
            .bind(leaderboard.game)
            .bind(leaderboard.board)
            .bind(leaderboard.period)
            .bind(player_id);
        let Some(best): Option<StoredRun> = query.row(&self.readers).await? else {
            return Ok(None);
        };
        // Two plain ranges of the index, which are counted faster than one with a test in it.
        let query = sql("SELECT 1 + (SELECT count(*) FROM bests
                WHERE game = $1 AND board = $2 AND period = $3 AND merit > $4
            ) + (SELECT count(*) FROM bests
                WHERE game = $1 AND board = $2 AND period = $3 AND merit = $4 AND (at, player_id) < ($5, $6)
            )");
        let query = query.bind(leaderboard.game).bind(leaderboard.board).bind(leaderboard.period);
        let query = query.bind(best.merit).bind(best.at).bind(player_id);
        Ok(Some((query.only::<i64>(&self.readers).await? as u32, best)))
    }
}
