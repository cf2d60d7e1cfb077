//! The database. It keeps events as opaque text, and knows no game's rules.

mod accounts;
mod chat;
mod finding;
mod matches;
mod open;
mod players;
mod ratings;
mod runs;
mod seeds;
mod standings;

pub use accounts::{Redaction, StoredLogin};
pub use chat::{NewLine, Said, StoredLine};
pub use finding::OpenSeat;
pub use matches::{Append, Appended, Stage, StoredEvent};
pub use open::OpenError;
pub use players::StoredPlayer;
pub use ratings::StoredRating;
pub use runs::{NewRun, StoredRun};
pub use seeds::{Issue, IssuedSeed};
use sqlx::{Sqlite, SqlitePool, Transaction};
pub use standings::Table;

/// Milliseconds since 1970.
pub type Timestamp = i64;
/// Days since 1970, in UTC.
pub type Day = i64;
/// Milliseconds for which a server has been running on this database.
pub type Uptime = i64;

#[derive(Debug, thiserror::Error)]
#[error("the database failed: {0}")]
pub struct StoreError(#[from] sqlx::Error);

/// A handle that is cheap to clone. A write is on the disk by the time that its call returns.
#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here instead of polling SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    /// Waits for the work in hand, and folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn begin(&self) -> Result<Transaction<'static, Sqlite>, sqlx::Error> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }
}
