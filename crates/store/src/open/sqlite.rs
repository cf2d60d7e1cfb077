use std::fs::OpenOptions;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::files::beside;
use super::{Intent, OpenError, check_format, pairing, wal};
use crate::error::sqlite::{BUSY, CANTOPEN, FULL, IOERR, READONLY};
use crate::sql::{Pool, STATEMENTS_KEPT};
use crate::{Store, StoreError};

static MIGRATOR: Migrator = sqlx::migrate!();

/// Marks the file as Plummet's, in SQLite's header.
const APPLICATION_ID: [u8; 4] = *b"PLMT";
const APPLICATION_ID_OFFSET: usize = 68;
const JOURNAL_OFFSET: usize = 18;
const WRITE_AHEAD: u8 = 2;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const READERS: u32 = 4;
/// How long a write waits for another program's lock, and then for its turn, before it is refused.
const LOCK_WITHIN: Duration = Duration::from_secs(2);
const TURN_WITHIN: Duration = Duration::from_secs(5);

pub(super) async fn open(path: &Path, intent: Intent) -> Result<Store, OpenError> {
    let failed = |error| classify(path, error);
    pairing::check(path).await?;
    let access =
        OpenOptions::new().read(true).write(true).create(intent == Intent::Prepare).clone();
    let header = read_header(path, &access).map_err(|error| match intent {
        Intent::Prepare => unwritable(path, &error),
        Intent::Visit => unreadable(path, &error),
    })?;
    if header.is_empty() && intent == Intent::Prepare {
        claim(&options(path)).await.map_err(failed)?;
    } else if !is_ours(&header) {
        return Err(OpenError::Foreign { path: path.into() });
    }
    let found = format_version(path).await.map_err(failed)?;
    check_format(path, found, &MIGRATOR, intent)?;
    connect(options(path)).await.map_err(failed)
}

/// Gives the header of a file of any format, unless it is missing or is not Plummet's.
pub fn recognise(path: &Path) -> Result<Vec<u8>, OpenError> {
    let header = read_header(path, OpenOptions::new().read(true));
    let header = header.map_err(|error| unreadable(path, &error))?;
    if is_ours(&header) { Ok(header) } else { Err(OpenError::Foreign { path: path.into() }) }
}

/// Serving turns the write-ahead log on, and a backup has it off.
pub fn is_in_wal_mode(header: &[u8]) -> bool {
    header.get(JOURNAL_OFFSET) == Some(&WRITE_AHEAD)
}

/// Whether another program has it open. A file that is missing or cannot be read is in nobody's use.
pub async fn is_in_use(path: &Path) -> bool {
    // Closing it after this test moves its log into it, which must never be the wrong log.
    let has_log = wal::header(&beside(path, "-wal")).is_some();
    if recognise(path).is_err() || (has_log && pairing::check(path).await.is_err()) {
        return false;
    }
    let attempt = async {
        let mut connection = options(path).pragma("locking_mode", "EXCLUSIVE").connect().await?;
        let read = sqlx::query("SELECT count(*) FROM sqlite_schema").execute(&mut connection).await;
        connection.close().await.and(read)
    };
    attempt.await.is_err_and(|error| StoreError::from(error).sqlite_code() == Some(BUSY))
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    // With no "./", SQLite would give a special meaning to names such as ":memory:".
    let options = SqliteConnectOptions::new().filename(Path::new(".").join(path));
    // On macOS an ordinary sync leaves the data in the drive's cache. Elsewhere this does nothing.
    options.busy_timeout(LOCK_WITHIN).pragma("fullfsync", "ON")
}

/// For a connection that leaves the files as they were. Only one that can write removes the log
/// that it makes, and only one that cannot leaves an existing log alone.
pub fn options_to_read(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(beside(path, "-wal").exists())
}

/// Reads by hand, because SQLite leaves files beside even a database that it only looks at.
pub(super) fn read_header(path: &Path, access: &OpenOptions) -> io::Result<Vec<u8>> {
    // Before it is opened, because opening a pipe would wait for its other end.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut header = Vec::new();
    access.open(path)?.take(100).read_to_end(&mut header)?;
    Ok(header)
}

fn is_ours(header: &[u8]) -> bool {
    header.starts_with(SQLITE_MAGIC)
        && header.get(APPLICATION_ID_OFFSET..).is_some_and(|rest| rest.starts_with(&APPLICATION_ID))
}

/// Marks a new file before the write-ahead log is on, so that the mark is in the file itself.
async fn claim(options: &SqliteConnectOptions) -> Result<(), sqlx::Error> {
    let mut connection = options.connect().await?;
    let pragma = format!("PRAGMA application_id = {}", i32::from_be_bytes(APPLICATION_ID));
    sqlx::query(AssertSqlSafe(pragma)).execute(&mut connection).await?;
    connection.close().await
}

/// 0 if it has no tables yet.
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
        let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(TURN_WITHIN);
        pool.test_before_acquire(false)
    };
    let options = options.statement_cache_capacity(STATEMENTS_KEPT);
    let durable =
        options.clone().journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    // What a player deletes is overwritten, and not only unlinked.
    let durable = durable.pragma("secure_delete", "ON");
    // Each game in play has a page that its next move will change. Between checkpoints that are
    // further apart, more of those changes fall on the same page.
    let durable = durable.pragma("cache_size", "-16000").pragma("wal_autocheckpoint", "4000");
    let writer = pool(1).connect_with(durable).await?;
    MIGRATOR.run(&writer).await?;
    let readers = pool(READERS).connect_lazy_with(options.read_only(true));
    Ok(Store::new(Pool::Sqlite(writer), Pool::Sqlite(readers)))
}

pub fn unwritable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist or takes no new files".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unwritable { path: path.into(), cause }
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unusable { path: path.into(), cause }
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
