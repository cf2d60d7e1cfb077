//! Matches' events, replays and due times.

use std::collections::HashMap;

use crate::sql::{for_rows, sql};
use crate::{Append, Appended, Claims, Commit, Store, StoreError, StoredEvent, Uptime};

/// A match's game, and its events in order.
pub type StoredMatch = (String, Vec<StoredEvent>);

#[derive(sqlx_macros::FromRow)]
struct EventRow {
    match_id: String,
    game: String,
    #[sqlx(flatten)]
    event: StoredEvent,
}

impl Store {
    /// Writes all of `appends` or none. A match's first append creates it.
    pub async fn append(&self, appends: &[Append], now: Uptime) -> Result<Appended, StoreError> {
        self.append_claiming(appends.to_vec(), Claims::default(), now).await
    }

    pub async fn append_claiming(
        &self,
        appends: Vec<Append>,
        claims: Claims,
        now: Uptime,
    ) -> Result<Appended, StoreError> {
        self.commit(Commit { appends, claims, ..Commit::default() }, now).await
    }

    pub async fn commit(&self, commit: Commit, now: Uptime) -> Result<Appended, StoreError> {
        self.appender.submit(commit, now).await
    }

    /// A match's events in order, or none if there is no such match.
    pub async fn events(&self, id: &str) -> Result<Vec<StoredEvent>, StoreError> {
        Ok(self.match_events(id).await?.map(|(_, events)| events).unwrap_or_default())
    }

    pub async fn match_events(&self, id: &str) -> Result<Option<StoredMatch>, StoreError> {
        Ok(self.matches(&[id]).await?.into_values().next())
    }

    /// Those of the matches that exist, by id.
    pub async fn matches(
        &self,
        ids: &[impl AsRef<str> + Sync],
    ) -> Result<HashMap<String, StoredMatch>, StoreError> {
        let mut matches = HashMap::<_, StoredMatch>::new();
        for query in for_rows(
            "SELECT match_id, game, seq, at, uptime, body FROM matches
             JOIN match_events ON match_id = id WHERE id IN ({rows}) ORDER BY id, seq",
            ids.iter().map(|id| [id.as_ref().into()]),
        ) {
            for EventRow { match_id, game, event } in query.rows(&self.readers).await? {
                matches.entry(match_id).or_insert((game, Vec::new())).1.push(event);
            }
        }
        Ok(matches)
    }

    /// Of matches known up to an event's number, the ids of those that have a later one.
    pub async fn moved_on(&self, known: &[(String, u32)]) -> Result<Vec<String>, StoreError> {
        let mut ids = Vec::new();
        for query in for_rows(
            "SELECT match_id FROM ({rows}) AS known
             JOIN match_events ON match_id = column1 AND seq = column2",
            known.iter().map(|(id, seq)| [id.into(), (seq + 1).into()]),
        ) {
            ids.extend(query.column::<String>(&self.readers).await?);
        }
        Ok(ids)
    }

    /// A match has one replay, so a second is dropped.
    pub async fn keep_match_replay(&self, id: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let query =
            "INSERT INTO match_replays (match_id, bytes) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql(query).bind(id).bind(bytes).run(&self.writer).await.map(drop)
    }

    pub async fn match_replay(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let query = "SELECT bytes FROM match_replays WHERE match_id = $1 AND length(bytes) > 0";
        sql(query).bind(id).value(&self.readers).await
    }

    /// Gives each match a new due time, unless it has an event after the one that is named.
    pub async fn reschedule(&self, dues: &[(String, u32, Uptime)]) -> Result<(), StoreError> {
        let mut dues = Vec::from_iter(dues);
        dues.sort();
        let mut transaction = self.begin().await?;
        for (id, seq, due) in dues {
            if self.is_remote() {
                // Waiting for the lock in a statement of its own lets the update see what a concurrent
                // append has just committed.
                let lock = sql("SELECT 1 FROM matches WHERE id = $1 FOR NO KEY UPDATE");
                lock.bind(id).run(&mut transaction).await?;
            }
            let query = sql("UPDATE matches SET due_uptime = $3 WHERE id = $1 AND NOT EXISTS
                             (SELECT 1 FROM match_events WHERE match_id = $1 AND seq > $2)");
            query.bind(id).bind(*seq).bind(*due).run(&mut transaction).await?;
        }
        transaction.commit().await
    }

    /// The latest uptime on record.
    pub async fn uptime(&self) -> Result<Uptime, StoreError> {
        sql("SELECT millis FROM uptime").only(&self.readers).await
    }

    /// Always writes, so it also shows whether the database can be written to.
    pub async fn record_uptime(&self, now: Uptime) -> Result<(), StoreError> {
        let query = "UPDATE uptime SET millis = CASE WHEN millis < $1 THEN $1 ELSE millis END";
        sql(query).bind(now).run(&self.writer).await.map(drop)
    }
}
