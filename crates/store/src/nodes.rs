//! Which nodes are running, and which has the boards of each falling match.

use crate::sql::sql;
use crate::{Store, StoreError};

impl Store {
    /// Records a node's heartbeat. Returns the other nodes, each with its count of heartbeats.
    pub async fn beat(&self, node: &str) -> Result<Vec<(String, i64)>, StoreError> {
        let query = sql("INSERT INTO nodes (id, beats) VALUES ($1, 1)
                         ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1");
        query.bind(node).run(&self.writer).await?;
        sql("SELECT id, beats FROM nodes WHERE id <> $1").bind(node).rows(&self.readers).await
    }

    pub async fn remove_node(&self, node: &str) -> Result<(), StoreError> {
        sql("DELETE FROM nodes WHERE id = $1").bind(node).run(&self.writer).await.map(drop)
    }

    /// The matches of a game that are being played, each with the node that has its boards.
    pub async fn boards_in_play(
        &self,
        game: &str,
    ) -> Result<Vec<(String, Option<String>)>, StoreError> {
        let query = sql("SELECT id, node FROM matches WHERE game = $1 AND status = 'playing'");
        query.bind(game).rows(&self.readers).await
    }

    /// Gives a match's boards to the node `to`. Returns `false` if `from` no longer has them.
    pub async fn move_boards(
        &self,
        match_id: &str,
        from: Option<&str>,
        to: &str,
    ) -> Result<bool, StoreError> {
        let query = sql("UPDATE matches SET node = $3
                         WHERE id = $1 AND status = 'playing' AND coalesce(node, '') = $2");
        Ok(query.bind(match_id).bind(from.unwrap_or_default()).bind(to).run(&self.writer).await?
            == 1)
    }

    /// Keeps a snapshot of a match after so many rounds, unless `node` has lost its boards.
    pub async fn keep_rounds(
        &self,
        match_id: &str,
        node: &str,
        rounds: u32,
        snapshot: &[u8],
    ) -> Result<(), StoreError> {
        let query = sql("INSERT INTO match_rounds (match_id, rounds, snapshot)
                         SELECT id, $3, $4 FROM matches WHERE id = $1 AND node = $2
                         ON CONFLICT (match_id) DO UPDATE SET rounds = $3, snapshot = $4
                         WHERE match_rounds.rounds < $3");
        query
            .bind(match_id)
            .bind(node)
            .bind(rounds)
            .bind(snapshot)
            .run(&self.writer)
            .await
            .map(drop)
    }

    pub async fn kept_rounds(&self, match_id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        sql("SELECT snapshot FROM match_rounds WHERE match_id = $1")
            .bind(match_id)
            .value(&self.readers)
            .await
    }

    pub async fn forget_rounds_of_finished_matches(&self) -> Result<(), StoreError> {
        let query = "DELETE FROM match_rounds
                     WHERE (SELECT status FROM matches WHERE id = match_id) = 'finished'";
        sql(query).run(&self.writer).await.map(drop)
    }
}
