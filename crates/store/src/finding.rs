//! Finding the ids of matches.

use crate::append::count_waiting_rooms;
use crate::sql::sql;
use crate::{Stage, Store, StoreError, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct OpenSeat {
    pub match_id: String,
    pub game: String,
    pub rated: bool,
}

impl Store {
    /// The unfinished match in a room, or else the last that was played there.
    pub async fn match_in_room(&self, room: &str) -> Result<Option<(String, Stage)>, StoreError> {
        let query = "SELECT id, status FROM matches WHERE room = $1
                     ORDER BY status = 'finished', created_at DESC LIMIT 1";
        sql(query).bind(room).row(&self.readers).await
    }

    /// The newest public matches of a game at a stage.
    pub async fn public_matches(
        &self,
        game: &str,
        stage: Stage,
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query = sql("SELECT id FROM matches WHERE game = $1 AND status = $2 AND public = TRUE
             ORDER BY created_at DESC LIMIT $3");
        query.bind(game).bind(stage).bind(limit).column(&self.readers).await
    }

    /// The matches that are due soonest, with when. A match may since have been given longer.
    pub async fn next_due(&self, limit: u32) -> Result<Vec<(String, Uptime)>, StoreError> {
        let query = "SELECT id, due_uptime FROM matches WHERE due_uptime IS NOT NULL
                     ORDER BY due_uptime LIMIT $1";
        sql(query).bind(limit).rows(&self.readers).await
    }

    /// A player's unfinished matches, newest first.
    pub async fn open_seats(&self, player_id: &str) -> Result<Vec<OpenSeat>, StoreError> {
        let query =
            "SELECT match_id, game, rated FROM match_seats AS seats JOIN matches ON id = match_id
                     WHERE player_id = $1 AND finished = FALSE ORDER BY seats.created_at DESC";
        sql(query).bind(player_id).rows(&self.readers).await
    }

    /// The unfinished matches of the players whose ids are in a range, oldest first.
    pub async fn open_matches_of(
        &self,
        player_ids: [&str; 2],
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query = sql("SELECT match_id FROM players CROSS JOIN match_seats AS seats
             WHERE id BETWEEN $1 AND $2 AND player_id = id AND finished = FALSE
             GROUP BY match_id ORDER BY min(seats.created_at) LIMIT $3");
        query.bind(player_ids[0]).bind(player_ids[1]).bind(limit).column(&self.readers).await
    }

    /// The finished match that was opened last, of those in which a player kept their seat.
    pub async fn last_finished_match(&self, player_id: &str) -> Result<Option<String>, StoreError> {
        let query = "SELECT match_id FROM match_seats WHERE player_id = $1 AND finished = TRUE AND NOT vacated
                     ORDER BY created_at DESC LIMIT 1";
        sql(query).bind(player_id).value(&self.readers).await
    }

    /// The number of waiting rooms in which a player has a seat.
    pub async fn waiting_rooms(&self, player_id: &str) -> Result<u32, StoreError> {
        Ok(count_waiting_rooms(player_id).only::<i64>(&self.readers).await? as u32)
    }

    /// A player's finished matches of a game that had an opponent, newest first, from after the
    /// match `before`.
    pub async fn finished_matches(
        &self,
        game: &str,
        player_id: &str,
        with_private: bool,
        before: Option<&str>,
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query = sql("SELECT match_id FROM match_seats AS seats CROSS JOIN matches
             WHERE id = match_id AND player_id = $1 AND finished = TRUE AND NOT vacated
               AND game = $6 AND (public OR $2)
               AND (EXISTS (SELECT 1 FROM match_seats
                            WHERE match_id = id AND player_id <> $1 AND NOT vacated)
                 OR EXISTS (SELECT 1 FROM match_replays WHERE match_id = id))
               AND (seats.created_at, match_id)
                 < (coalesce((SELECT created_at FROM matches WHERE id = $3), $4), $3)
             ORDER BY seats.created_at DESC, match_id DESC LIMIT $5");
        let query = query.bind(player_id).bind(with_private).bind(before.unwrap_or_default());
        query.bind(i64::MAX).bind(limit).bind(game).column(&self.readers).await
    }
}
