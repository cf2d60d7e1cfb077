//! Reading matches back, their replays, and their time.

use std::collections::HashMap;

use crate::sql::{Sql, Value, for_rows, sql};
use crate::{Store, StoreError, Timestamp, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct StoredEvent {
    #[sqlx(try_from = "i64")]
    pub seq: u32,
    pub at: Timestamp,
    pub uptime: Uptime,
    pub body: String,
}

/// A match's game, and its events in order.
pub type StoredMatch = (String, Vec<StoredEvent>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Finished,
}

impl<'a> From<Stage> for Value<'a> {
    fn from(stage: Stage) -> Value<'a> {
        Value::from(match stage {
            Stage::Waiting => "waiting",
            Stage::Playing => "playing",
            Stage::Finished => "finished",
        })
    }
}

#[derive(sqlx::FromRow)]
struct EventRow {
    match_id: String,
    game: String,
    #[sqlx(flatten)]
    event: StoredEvent,
}

impl Store {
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
                // An append in hand must be seen, and not only waited for.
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

pub(crate) fn advance_uptime<'a>(now: Uptime) -> Sql<'a> {
    sql("UPDATE uptime SET millis = $1 WHERE millis < $1").bind(now)
}
