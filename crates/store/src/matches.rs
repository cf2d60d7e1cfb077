//! Writing matches, and reading one back.

use sqlx::{FromRow, Row, SqliteConnection};

use crate::{Store, StoreError, StoredRating, Timestamp, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct StoredEvent {
    pub seq: u32,
    pub at: Timestamp,
    pub uptime: Uptime,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Finished,
}

/// New events for one match, and how it is to be found once they are in.
#[derive(Clone, Debug)]
pub struct Append {
    pub id: String,
    pub game: &'static str,
    pub events: Vec<StoredEvent>,
    pub room: String,
    pub stage: Stage,
    pub public: bool,
    pub rated: bool,
    pub due: Option<Uptime>,
    pub created_at: Timestamp,
    /// The ids of all the seated players. Empty means no change.
    pub seats: Vec<String>,
    /// New ratings, by player id.
    pub ratings: Vec<(String, StoredRating)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    Committed,
    /// Someone else took an event's number or the room's, and nothing was written. Decide again.
    Outrun,
}

impl Store {
    /// Writes all of `appends` or none. A match's first append creates it.
    pub async fn append(&self, appends: &[Append], now: Uptime) -> Result<Appended, StoreError> {
        let mut transaction = self.begin().await?;
        for append in appends {
            match write(&mut transaction, append).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                    return Ok(Appended::Outrun);
                }
                written => written?,
            }
        }
        advance_uptime(&mut transaction, now).await?;
        transaction.commit().await?;
        Ok(Appended::Committed)
    }

    /// A match's events in order, or none if there is no such match.
    pub async fn events(&self, id: &str) -> Result<Vec<StoredEvent>, StoreError> {
        Ok(self.match_events(id).await?.map(|(_, events)| events).unwrap_or_default())
    }

    /// A match's game, and its events in order.
    pub async fn match_events(
        &self,
        id: &str,
    ) -> Result<Option<(String, Vec<StoredEvent>)>, StoreError> {
        let query =
            "SELECT game, seq, at, uptime, body FROM match_events JOIN matches ON id = match_id
                     WHERE match_id = $1 ORDER BY seq";
        let rows = sqlx::query(query).bind(id).fetch_all(&self.readers).await?;
        let game = rows.first().map(|row| row.try_get("game")).transpose()?;
        Ok(game.zip(Some(rows.iter().map(StoredEvent::from_row).collect::<Result<_, _>>()?)))
    }

    /// A match has one replay, so a second is dropped.
    pub async fn keep_match_replay(&self, id: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let query =
            "INSERT INTO match_replays (match_id, bytes) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sqlx::query(query).bind(id).bind(bytes).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn match_replay(&self, id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let query = "SELECT bytes FROM match_replays WHERE match_id = $1";
        Ok(sqlx::query_scalar(query).bind(id).fetch_optional(&self.readers).await?)
    }

    /// Moves a match's due time, unless an append has moved it from `was` already.
    pub async fn postpone(&self, id: &str, was: Uptime, due: Uptime) -> Result<(), StoreError> {
        let query = "UPDATE matches SET due_uptime = $3 WHERE id = $1 AND due_uptime = $2";
        sqlx::query(query).bind(id).bind(was).bind(due).execute(&self.writer).await?;
        Ok(())
    }

    /// The latest uptime on record.
    pub async fn uptime(&self) -> Result<Uptime, StoreError> {
        Ok(sqlx::query_scalar("SELECT millis FROM uptime").fetch_one(&self.readers).await?)
    }

    pub async fn record_uptime(&self, now: Uptime) -> Result<(), StoreError> {
        Ok(advance_uptime(&mut *self.writer.acquire().await?, now).await?)
    }
}

async fn advance_uptime(connection: &mut SqliteConnection, now: Uptime) -> sqlx::Result<()> {
    let query = "UPDATE uptime SET millis = $1 WHERE millis < $1";
    sqlx::query(query).bind(now).execute(connection).await.map(drop)
}

async fn write(connection: &mut SqliteConnection, append: &Append) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO matches (id, game, room, status, public, rated, due_uptime, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (id) DO UPDATE SET status = $4, due_uptime = $7",
    )
    .bind(&append.id)
    .bind(append.game)
    .bind(&append.room)
    .bind(append.stage)
    .bind(append.public)
    .bind(append.rated)
    .bind(append.due)
    .bind(append.created_at)
    .execute(&mut *connection)
    .await?;

    for event in &append.events {
        sqlx::query(
            "INSERT INTO match_events (match_id, seq, at, uptime, body) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(&append.id)
        .bind(event.seq)
        .bind(event.at)
        .bind(event.uptime)
        .bind(&event.body)
        .execute(&mut *connection)
        .await?;
    }
    if !append.seats.is_empty() {
        let query = "UPDATE match_seats SET finished = TRUE, vacated = TRUE WHERE match_id = $1";
        sqlx::query(query).bind(&append.id).execute(&mut *connection).await?;
    }
    for player_id in &append.seats {
        sqlx::query(
            "INSERT INTO match_seats (match_id, player_id, finished, created_at)
             VALUES ($1, $2, $3, $4)
             ON CONFLICT (match_id, player_id) DO UPDATE SET finished = $3, vacated = FALSE",
        )
        .bind(&append.id)
        .bind(player_id)
        .bind(append.stage == Stage::Finished)
        .bind(append.created_at)
        .execute(&mut *connection)
        .await?;
    }
    for (player_id, rating) in &append.ratings {
        rating.write(connection, player_id, append.game).await?;
    }
    Ok(())
}
