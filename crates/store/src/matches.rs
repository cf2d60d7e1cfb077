use sqlx::SqliteConnection;

use crate::{Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct StoredEvent {
    pub seq: u32,
    pub at: Timestamp,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    Committed,
    /// Another event has that number, and nothing was written. Read the match and decide again.
    Outrun,
}

impl Store {
    pub async fn create_match(
        &self,
        id: &str,
        game: &str,
        first: &StoredEvent,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        sqlx::query("INSERT INTO matches (id, game, created_at) VALUES ($1, $2, $3)")
            .bind(id)
            .bind(game)
            .bind(first.at)
            .execute(&mut *transaction)
            .await?;
        insert_event(&mut transaction, id, first).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn append(&self, id: &str, event: &StoredEvent) -> Result<Appended, StoreError> {
        let mut transaction = self.begin().await?;
        match insert_event(&mut transaction, id, event).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                return Ok(Appended::Outrun);
            }
            inserted => inserted?,
        }
        transaction.commit().await?;
        Ok(Appended::Committed)
    }

    /// A match's events in order, or none if there is no such match.
    pub async fn events(&self, id: &str) -> Result<Vec<StoredEvent>, StoreError> {
        let query = "SELECT seq, at, body FROM match_events WHERE match_id = $1 ORDER BY seq";
        Ok(sqlx::query_as(query).bind(id).fetch_all(&self.readers).await?)
    }
}

async fn insert_event(
    connection: &mut SqliteConnection,
    id: &str,
    event: &StoredEvent,
) -> Result<(), sqlx::Error> {
    sqlx::query("INSERT INTO match_events (match_id, seq, at, body) VALUES ($1, $2, $3, $4)")
        .bind(id)
        .bind(event.seq)
        .bind(event.at)
        .bind(&event.body)
        .execute(connection)
        .await?;
    Ok(())
}
