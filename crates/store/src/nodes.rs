//! Which nodes are running.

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
}
