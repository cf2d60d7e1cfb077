//! Finding the ids of matches.

use crate::{Stage, Store, StoreError, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct OpenSeat {
    pub match_id: String,
    pub rated: bool,
}

impl Store {
    /// The unfinished match in a room, or else the last that was played there.
    pub async fn match_in_room(&self, room: &str) -> Result<Option<(String, Stage)>, StoreError> {
        let query = "SELECT id, status FROM matches WHERE room = $1
                     ORDER BY status = 'finished', created_at DESC LIMIT 1";
        Ok(sqlx::query_as(query).bind(room).fetch_optional(&self.readers).await?)
    }

    /// The newest public matches at a stage.
    pub async fn public_matches(
        &self,
        stage: Stage,
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query = "SELECT id FROM matches WHERE status = $1 AND public = TRUE
                     ORDER BY created_at DESC LIMIT $2";
        Ok(sqlx::query_scalar(query).bind(stage).bind(limit).fetch_all(&self.readers).await?)
    }

    /// The matches that are due soonest, with when.
    pub async fn next_due(&self, limit: u32) -> Result<Vec<(String, Uptime)>, StoreError> {
        let query = "SELECT id, due_uptime FROM matches WHERE due_uptime IS NOT NULL
                     ORDER BY due_uptime LIMIT $1";
        Ok(sqlx::query_as(query).bind(limit).fetch_all(&self.readers).await?)
    }

    /// A player's unfinished matches, newest first.
    pub async fn open_seats(&self, player_id: &str) -> Result<Vec<OpenSeat>, StoreError> {
        let query = "SELECT match_id, rated FROM match_seats AS seats JOIN matches ON id = match_id
                     WHERE player_id = $1 AND finished = FALSE ORDER BY seats.created_at DESC";
        Ok(sqlx::query_as(query).bind(player_id).fetch_all(&self.readers).await?)
    }

    /// A player's finished matches that had an opponent, newest first, from after the match `before`.
    pub async fn finished_matches(
        &self,
        player_id: &str,
        with_private: bool,
        before: Option<&str>,
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT match_id FROM match_seats AS seats JOIN matches ON id = match_id
             WHERE player_id = $1 AND finished = TRUE AND (public OR $2)
               AND EXISTS (SELECT 1 FROM match_seats WHERE match_id = id AND player_id <> $1)
               AND (seats.created_at, match_id)
                 < (coalesce((SELECT created_at FROM matches WHERE id = $3), $4), $3)
             ORDER BY seats.created_at DESC, match_id DESC LIMIT $5",
        );
        let query = query.bind(player_id).bind(with_private).bind(before.unwrap_or_default());
        Ok(query.bind(i64::MAX).bind(limit).fetch_all(&self.readers).await?)
    }
}
