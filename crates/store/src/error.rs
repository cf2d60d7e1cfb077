use std::io;
use std::sync::Arc;

use sqlx::error::DatabaseError;
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgDatabaseError;
use sqlx::sqlite::SqliteError;

#[derive(Clone, Debug, thiserror::Error)]
#[error("the database failed: {0}")]
pub struct StoreError(Arc<sqlx::Error>);

/// A temporary failure of the database itself, rather than of the query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The disk is full, or refuses writes.
    Full,
    /// Another program holds a lock.
    Locked,
    /// Connecting failed, or the connection broke. A commit that fails this way may still have
    /// happened.
    Unreachable,
}

/// SQLite's primary result codes.
pub(crate) mod sqlite {
    pub const BUSY: u8 = 5;
    pub const READONLY: u8 = 8;
    pub const IOERR: u8 = 10;
    pub const CORRUPT: u8 = 11;
    pub const FULL: u8 = 13;
    pub const CANTOPEN: u8 = 14;
    pub const NOTADB: u8 = 26;
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError(Arc::new(error))
    }
}

impl StoreError {
    pub fn outage(&self) -> Option<Outage> {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Tls};
        if matches!(*self.0, Io(_) | Tls(_) | PoolTimedOut | PoolClosed) {
            return Some(Outage::Unreachable);
        }
        match (self.sqlite_code(), self.database_error()?.code()?.as_ref()) {
            (Some(sqlite::FULL | sqlite::IOERR | sqlite::READONLY), _) => Some(Outage::Full),
            (Some(sqlite::BUSY), _) => Some(Outage::Locked),
            // PostgreSQL's disk_full and read_only_sql_transaction; then lock_not_available.
            (None, "53100" | "25006") => Some(Outage::Full),
            (None, "55P03") => Some(Outage::Locked),
            // PostgreSQL's error classes for connections, resources and shutting down.
            (None, code) if ["08", "53", "57"].iter().any(|class| code.starts_with(class)) => {
                Some(Outage::Unreachable)
            }
            _ => None,
        }
    }

    /// The former name of [`StoreError::outage`].
    pub fn trouble(&self) -> Option<Outage> {
        self.outage()
    }

    pub(crate) fn timed_out() -> StoreError {
        sqlx::Error::Io(io::Error::new(io::ErrorKind::TimedOut, "it did not answer")).into()
    }

    pub(crate) fn is_duplicate(&self) -> bool {
        self.database_error().is_some_and(DatabaseError::is_unique_violation)
    }

    pub(crate) fn sqlite_code(&self) -> Option<u8> {
        let code = self.database_error()?.try_downcast_ref::<SqliteError>()?.code()?;
        // The low byte is the kind of failure, and the rest its detail.
        Some(code.parse::<u32>().ok()? as u8)
    }

    /// PostgreSQL's SQLSTATE code.
    pub(crate) fn sql_state(&self) -> Option<&str> {
        self.database_error()?.try_downcast_ref::<PgDatabaseError>().map(PgDatabaseError::code)
    }

    /// The database's own error message.
    pub(crate) fn cause(&self) -> String {
        self.database_error().map_or_else(|| self.0.to_string(), |error| error.message().to_owned())
    }

    fn database_error(&self) -> Option<&(dyn DatabaseError + 'static)> {
        match &*self.0 {
            sqlx::Error::Migrate(error) => match &**error {
                MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                    error.as_database_error()
                }
                _ => None,
            },
            error => error.as_database_error(),
        }
    }
}
