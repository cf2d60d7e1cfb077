use std::fs::OpenOptions;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::{Intent, OpenError, check_format};
use crate::error::sqlite::{CANTOPEN, READONLY};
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
    let found = format_version(&options(path)).await.map_err(failed)?;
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
pub fn has_been_served(path: &Path) -> Result<bool, OpenError> {
    Ok(recognise(path)?[JOURNAL_OFFSET] == WRITE_AHEAD)
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    // With no "./", SQLite would give a special meaning to names such as ":memory:".
    SqliteConnectOptions::new().filename(Path::new(".").join(path)).busy_timeout(LOCK_WITHIN)
}

/// Reads by hand, because SQLite leaves files beside even a database that it only looks at.
fn read_header(path: &Path, access: &OpenOptions) -> io::Result<Vec<u8>> {
    let file = access.open(path)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut header = Vec::new();
    file.take(100).read_to_end(&mut header)?;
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

async fn format_version(options: &SqliteConnectOptions) -> Result<i64, sqlx::Error> {
    let mut connection = options.clone().read_only(true).connect().await?;
    let table = sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'");
    let mut version = 0;
    if table.fetch_optional(&mut connection).await?.is_some() {
        version = sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations")
            .fetch_one(&mut connection)
            .await?;
    }
    connection.close().await?;
    Ok(version)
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

fn unwritable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist or takes no new files".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unwritable { path: path.into(), cause }
}

fn unreadable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unusable { path: path.into(), cause }
}

fn classify(path: &Path, error: sqlx::Error) -> OpenError {
    let (path, error) = (path.into(), StoreError::from(error));
    if matches!(error.sqlite_code(), Some(READONLY | CANTOPEN)) {
        let cause = "SQLite cannot write its log in the same folder".to_owned();
        return OpenError::Unwritable { path, cause };
    }
    OpenError::Unusable { path, cause: error.cause() }
}
