use std::fs::OpenOptions;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::error::{OpenError, unreadable, unwritable};
use super::files::{beside, options, options_to_read};
use super::format::{OpenMode, check_format};
use super::header::{APPLICATION_ID, is_ours, read_header, recognise};
use super::{log_check, wal};
use crate::error::sqlite::{BUSY, CANTOPEN, FULL, IOERR, READONLY};
use crate::sql::{Pool, STATEMENT_CACHE_SIZE};
use crate::{Store, StoreError};

static MIGRATOR: Migrator = sqlx_macros::migrate!();

const READERS: u32 = 4;
/// How long a query waits for a free connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) async fn open(path: &Path, mode: OpenMode) -> Result<Store, OpenError> {
    let failed = |error| classify(path, error);
    log_check::check(path).await?;
    let access =
        OpenOptions::new().read(true).write(true).create(mode == OpenMode::CreateOrMigrate).clone();
    let header = read_header(path, &access).map_err(|error| match mode {
        OpenMode::CreateOrMigrate => unwritable(path, &error),
        OpenMode::Existing => unreadable(path, &error),
    })?;
    if header.is_empty() && mode == OpenMode::CreateOrMigrate {
        mark_as_ours(&options(path)).await.map_err(failed)?;
    } else if !is_ours(&header) {
        return Err(OpenError::Foreign { path: path.into() });
    }
    let found = format_version(path).await.map_err(failed)?;
    check_format(path, found, &MIGRATOR, mode)?;
    connect(options(path)).await.map_err(failed)
}

/// Whether another program has the database open. A missing or unreadable file is not in use.
pub async fn is_in_use(path: &Path) -> bool {
    // Closing it after this test moves its log into it, which must never be the wrong log.
    let has_log = wal::header(&beside(path, "-wal")).is_some();
    if recognise(path).is_err() || (has_log && log_check::check(path).await.is_err()) {
        return false;
    }
    let attempt = async {
        let mut connection = options(path).pragma("locking_mode", "EXCLUSIVE").connect().await?;
        let read = sqlx::query("SELECT count(*) FROM sqlite_schema").execute(&mut connection).await;
        connection.close().await.and(read)
    };
    attempt.await.is_err_and(|error| StoreError::from(error).sqlite_code() == Some(BUSY))
}

/// Marks a new file before the write-ahead log is on, so that the mark is in the file itself.
async fn mark_as_ours(options: &SqliteConnectOptions) -> Result<(), sqlx::Error> {
    let mut connection = options.connect().await?;
    let pragma = format!("PRAGMA application_id = {}", i32::from_be_bytes(APPLICATION_ID));
    sqlx::query(AssertSqlSafe(pragma)).execute(&mut connection).await?;
    connection.close().await
}

/// Returns 0 if the database has no tables yet.
pub async fn format_version(path: &Path) -> Result<i64, sqlx::Error> {
    let mut connection = options_to_read(path).connect().await?;
    let table = sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'");
    let newest = sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
    let version = match table.fetch_optional(&mut connection).await {
        Ok(Some(_)) => newest.fetch_one(&mut connection).await,
        other => other.map(|_| 0),
    };
    connection.close().await.and(version)
}

async fn connect(options: SqliteConnectOptions) -> Result<Store, sqlx::Error> {
    let pool = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT);
        pool.test_before_acquire(false)
    };
    let options = options.statement_cache_capacity(STATEMENT_CACHE_SIZE);
    let durable =
        options.clone().journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    // What a player deletes is overwritten, and not only unlinked.
    let durable = durable.pragma("secure_delete", "ON");
    // Each game in play has a page that its next move will change, so those stay in the cache.
    let durable = durable.pragma("cache_size", "-16000");
    // Moves wait for a checkpoint, so each is kept short.
    let durable = durable.pragma("wal_autocheckpoint", "400");
    // Otherwise each statement of many rows copies the pages that it changes to a temporary file.
    let durable = durable.pragma("temp_store", "MEMORY");
    let writer = pool(1).connect_with(durable).await?;
    MIGRATOR.run(&writer).await?;
    let readers = pool(READERS).connect_lazy_with(options.read_only(true));
    Ok(Store::new(Pool::Sqlite(writer), Pool::Sqlite(readers)))
}

fn classify(path: &Path, error: sqlx::Error) -> OpenError {
    let (path, error) = (path.into(), StoreError::from(error));
    let cause = match error.sqlite_code() {
        Some(READONLY | CANTOPEN) => "SQLite cannot write its log in the same folder".to_owned(),
        Some(FULL | IOERR) => error.cause(),
        _ => return OpenError::Unusable { path, cause: error.cause() },
    };
    OpenError::Unwritable { path, cause }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sql::sql;

    #[tokio::test]
    async fn commits_ask_the_drive_to_empty_its_cache() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("a.db")).await.unwrap();
        assert!(sql("PRAGMA fullfsync").only::<bool>(&store.writer).await.unwrap());
    }
}
