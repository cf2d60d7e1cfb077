//! Forgetting what is old. Each call finds its rows with a reader and deletes a few at a time, so
//! that moves never wait long. It gives the number that went.

use crate::sql::{ROWS_PER_STATEMENT, Sql, for_rows, sql, with_rows};
use crate::{Change, Day, Store, StoreError, Timestamp};

/// Holds for a player who has nothing to lose but a name, and with whom no host has dealt.
macro_rules! has_nothing {
    () => {
        "NOT (muted OR banned OR host OR name_locked)
         AND NOT EXISTS (SELECT 1 FROM host_log WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM host_log WHERE actor_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM logins WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM match_seats WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM tournament_entrants WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM runs WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM chat_lines WHERE player_id = players.id)"
    };
}

impl Store {
    pub async fn forget_chat_before(&self, at: Timestamp) -> Result<u64, StoreError> {
        let query = sql("SELECT DISTINCT channel FROM chat_lines WHERE at < $1").bind(at);
        let quoted = sql("UPDATE host_log SET detail = ''
             WHERE action IN ('remove_message', 'dismiss_report') AND at < $1 AND detail <> ''");
        quoted.bind(at).run(&self.writer).await?;
        let mut count = 0;
        for channel in query.column::<String>(&self.readers).await? {
            let mut transaction = self.begin().await?;
            let query = sql("DELETE FROM chat_lines WHERE channel = $1 AND at < $2");
            count += query.bind(&channel).bind(at).run(&mut transaction).await?;
            transaction.commit_with_change(Change::Chat(channel)).await?;
        }
        Ok(count)
    }

    /// Replays that were only shared, and those of unrated matches, unless they are a tournament's.
    pub async fn forget_unranked_replays_before(&self, at: Timestamp) -> Result<u64, StoreError> {
        let shared = sql("SELECT id FROM runs WHERE board IS NULL AND at < $1
                          AND NOT EXISTS (SELECT 1 FROM kept_replays WHERE id = runs.id)")
        .bind(at);
        let shared = self.change_each(shared, "DELETE FROM runs WHERE id IN ({rows})").await?;
        let unrated = sql("SELECT id FROM match_replays CROSS JOIN matches WHERE length(bytes) > 0
                           AND id = match_id AND NOT rated AND created_at < $1
                           AND NOT EXISTS (SELECT 1 FROM kept_replays WHERE id = match_id)");
        // The row stays, since it is what shows that a match against bots was played.
        let empty =
            "UPDATE match_replays SET bytes = substr(bytes, 1, 0) WHERE match_id IN ({rows})";
        Ok(shared + self.change_each(unrated.bind(at), empty).await?)
    }

    /// Those with no password, game, tournament, run or line, who were made before `at` and last seen before `day`.
    pub async fn forget_guests_before(&self, at: Timestamp, day: Day) -> Result<u64, StoreError> {
        let query = sql(concat!(
            "SELECT id FROM players WHERE created_at < $1 AND seen_day < $2 AND ",
            has_nothing!()
        ));
        let mut count = 0;
        for id in query.bind(at).bind(day).column::<String>(&self.readers).await? {
            let mut transaction = self.begin().await?;
            for query in [
                "DELETE FROM tokens WHERE player_id = $1",
                "DELETE FROM issued_seeds WHERE player_id = $1",
            ] {
                sql(query).bind(&id).run(&mut transaction).await?;
            }
            // They may have come back since.
            let query = sql(concat!(
                "DELETE FROM players WHERE id = $1 AND seen_day < $2 AND ",
                has_nothing!()
            ));
            if query.bind(&id).bind(day).run(&mut transaction).await? == 1 {
                transaction.commit_with_change(Change::Player(id)).await?;
                count += 1;
            }
        }
        Ok(count)
    }

    /// Deletes matches that have no replay, with their events, seats and chat.
    pub async fn delete_matches(&self, ids: &[String]) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        // Every node finds the same ones due, and they must not lock rows in different orders.
        transaction.lock("deleting matches").await?;
        for text in [
            "DELETE FROM chat_lines WHERE channel IN ({rows})",
            "DELETE FROM match_events WHERE match_id IN ({rows})",
            "DELETE FROM match_seats WHERE match_id IN ({rows})",
            "DELETE FROM matches WHERE id IN ({rows})",
        ] {
            for query in for_rows(text, ids.iter().map(|id| [id.into()])) {
                query.run(&mut transaction).await?;
            }
        }
        transaction.commit().await
    }

    async fn change_each(&self, find: Sql<'_>, change: &'static str) -> Result<u64, StoreError> {
        let mut count = 0;
        for ids in find.column::<String>(&self.readers).await?.chunks(ROWS_PER_STATEMENT) {
            count += with_rows(change, 1, ids.iter().map(Into::into).collect())
                .run(&self.writer)
                .await?;
        }
        Ok(count)
    }
}
