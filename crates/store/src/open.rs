//! Opening a database, without changing a file that is not ours to change.

use std::fs::OpenOptions;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use crate::Store;

static MIGRATOR: Migrator = sqlx::migrate!();

/// Marks the file as Plummet's, in SQLite's header.
const APPLICATION_ID: [u8; 4] = *b"PLMT";
const APPLICATION_ID_OFFSET: usize = 68;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const READERS: u32 = 4;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the database {path}: {cause}")]
    Unwritable { path: PathBuf, cause: String },
    #[error("{path} is not a Plummet database")]
    Foreign { path: PathBuf },
    #[error(
        "{path} was written by a newer version of Plummet (format {found}; this one reads up to {known})"
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error("cannot open the database {path}: {cause}")]
    Unusable { path: PathBuf, cause: String },
}

impl Store {
    /// Opens the SQLite file at `path`, creating it or bringing it up to date as needed.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        let header = read_header(path).map_err(|error| unwritable(path, &error))?;
        let failed = |error| classify(path, error);
        // With no "./", SQLite would give a special meaning to names such as ":memory:".
        let options = SqliteConnectOptions::new().filename(Path::new(".").join(path));
        if header.is_empty() {
            claim(&options).await.map_err(failed)?;
        } else if !is_ours(&header) {
            return Err(OpenError::Foreign { path: path.into() });
        }
        let found = format_version(&options).await.map_err(failed)?;
        let known = MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0);
        if found > known {
            return Err(OpenError::Newer { path: path.into(), found, known });
        }
        connect(options).await.map_err(failed)
    }
}

/// Reads by hand, because SQLite leaves files beside even a database that it only looks at.
fn read_header(path: &Path) -> io::Result<Vec<u8>> {
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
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
    let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    let durable =
        options.clone().journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    // What a player deletes is overwritten, and not only unlinked.
    let durable = durable.pragma("secure_delete", "ON");
    let writer = pool(1).connect_with(durable).await?;
    MIGRATOR.run(&writer).await?;
    Ok(Store { writer, readers: pool(READERS).connect_lazy_with(options.read_only(true)) })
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

fn classify(path: &Path, error: sqlx::Error) -> OpenError {
    const READONLY: u32 = 8;
    const CANTOPEN: u32 = 14;
    let (path, reported) = (path.into(), error.as_database_error());
    let code = reported.and_then(|error| error.code()?.parse::<u32>().ok());
    // The low byte is the kind of failure, and the rest its detail.
    if matches!(code.map(|code| code & 0xff), Some(READONLY | CANTOPEN)) {
        let cause = "SQLite cannot write its log in the same folder".to_owned();
        return OpenError::Unwritable { path, cause };
    }
    let cause = reported.map_or_else(|| error.to_string(), |error| error.message().to_owned());
    OpenError::Unusable { path, cause }
}
