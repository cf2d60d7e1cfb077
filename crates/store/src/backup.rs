//! Backing up and restoring. A backup of either kind of database is one SQLite file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use crate::error::sqlite::BUSY;
use crate::open::sqlite;
use crate::{Location, OpenError, Store, StoreError, transfer};

/// What a SQLite database's files add to its name.
const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot write {path}: {cause}")]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{0} is in use; stop the server first")]
    InUse(PathBuf),
    #[error("{0} has players already; name an empty database")]
    NotEmpty(String),
    #[error("{0} is damaged: {1}")]
    Damaged(String, String),
    #[error("{0} is the database itself; name another file")]
    SameFile(PathBuf),
    #[error(
        "{0} is an arcade's database and not a backup; name a new file, and give the database to back up with --database"
    )]
    NotABackup(PathBuf),
    #[error("{0} is not a file; name the database in it")]
    NotAFile(PathBuf),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> BackupError {
        BackupError::Store(error.into())
    }
}

/// Writes the database as it was at one moment, even while it is being served. It replaces an
/// older backup at `file`, and only once the new one is whole.
pub async fn back_up(from: &Location, file: &Path) -> Result<(), BackupError> {
    check_target(from, file)?;
    if fs::metadata(file).is_ok_and(|it| it.len() > 0) && sqlite::has_been_served(file)? {
        return Err(BackupError::NotABackup(file.into()));
    }
    let draft = Draft::of(from, folder_of(file)).await?;
    draft.seal().await?;
    draft.move_to(file)
}

/// Makes `to` hold what `from` does, and leaves `from` as it is. A PostgreSQL database must be
/// empty. A SQLite file that is there already is kept under another name, which is returned.
pub async fn copy(from: &Location, to: &Location) -> Result<Option<PathBuf>, BackupError> {
    if let Location::Sqlite(path) = from {
        // Whatever was played after the copy would be left behind.
        refuse_in_use(path).await?;
    }
    if let Location::Sqlite(path) = to {
        check_target(from, path)?;
        let draft = Draft::of(from, folder_of(path)).await?;
        draft.open().await?.close().await;
        draft.seal().await?;
        refuse_in_use(path).await?;
        let kept = set_aside(path)?;
        return draft.move_to(path).map(|()| kept);
    }
    let target = Store::open_at(to).await?;
    if !transfer::is_empty(&target).await? {
        return Err(BackupError::NotEmpty(to.to_string()));
    }
    let draft = Draft::of(from, &std::env::temp_dir()).await?;
    let source = draft.open().await?;
    transfer::everything(&source, &target).await?;
    source.close().await;
    target.close().await;
    Ok(None)
}

/// A checked copy of a database, in a folder that goes when it is dropped.
struct Draft {
    path: PathBuf,
    source: PathBuf,
    _folder: TempDir,
}

impl Draft {
    async fn of(from: &Location, parent: &Path) -> Result<Draft, BackupError> {
        let folder = TempDir::with_prefix_in(".plummet-", parent).map_err(unwritable(parent))?;
        let (path, source) = (folder.path().join("draft.db"), from.to_string().into());
        let draft = Draft { path, source, _folder: folder };
        if let Location::Sqlite(path) = from {
            sqlite::recognise(path)?;
            let mut connection = sqlite::options(path).read_only(true).connect().await?;
            let vacuum = sqlx::query("VACUUM INTO $1").bind(draft.path.to_string_lossy());
            vacuum.execute(&mut connection).await?;
            connection.close().await?;
        } else {
            let (source, target) = (Store::visit(from).await?, Store::open(&draft.path).await?);
            transfer::everything(&source, &target).await?;
            source.close().await;
            target.close().await;
        }
        let mut connection = sqlite::options(&draft.path).connect().await?;
        let verdict: String =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
        connection.close().await?;
        if verdict == "ok" {
            Ok(draft)
        } else {
            Err(BackupError::Damaged(from.to_string(), verdict))
        }
    }

    /// Brings it up to date.
    async fn open(&self) -> Result<Store, OpenError> {
        Store::open(&self.path).await.map_err(|error| match error {
            OpenError::Newer { found, known, .. } => {
                OpenError::Newer { path: self.source.clone(), found, known }
            }
            other => other,
        })
    }

    /// Folds its log into the file. Closing it would too, but says nothing if the disk fills.
    async fn seal(&self) -> Result<(), BackupError> {
        let mut connection = sqlite::options(&self.path).connect().await?;
        sqlx::query("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
        connection.close().await?;
        match with_suffix(&self.path, "-wal").exists() {
            true => Err(unwritable(&self.path)(io::Error::other("its log could not be folded in"))),
            false => Ok(()),
        }
    }

    fn move_to(self, path: &Path) -> Result<(), BackupError> {
        // SQLite does not sync what `VACUUM INTO` writes.
        let file = File::options().write(true).open(&self.path);
        file.and_then(|file| file.sync_all()).map_err(unwritable(path))?;
        fs::rename(&self.path, path).map_err(unwritable(path))?;
        // Only some systems can sync a folder.
        _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn check_target(from: &Location, file: &Path) -> Result<(), BackupError> {
    match (from, fs::canonicalize(file)) {
        (Location::Sqlite(path), Ok(real)) if fs::canonicalize(path).is_ok_and(|it| it == real) => {
            Err(BackupError::SameFile(file.into()))
        }
        (_, Ok(real)) if !real.is_file() => Err(BackupError::NotAFile(file.into())),
        _ => Ok(()),
    }
}

/// A file that is missing, or too damaged to read, is in nobody's use.
async fn refuse_in_use(path: &Path) -> Result<(), BackupError> {
    let attempt = async {
        let mut connection =
            sqlite::options(path).pragma("locking_mode", "EXCLUSIVE").connect().await?;
        sqlx::query("SELECT count(*) FROM sqlite_schema").execute(&mut connection).await?;
        connection.close().await
    };
    match attempt.await.map_err(StoreError::from) {
        Err(error) if error.sqlite_code() == Some(BUSY) => Err(BackupError::InUse(path.into())),
        _ => Ok(()),
    }
}

/// Its log goes with it, or SQLite would apply that to the next file of the same name.
fn set_aside(path: &Path) -> Result<Option<PathBuf>, BackupError> {
    let names = (1..).map(|number| with_suffix(path, &format!(".replaced-{number}")));
    let kept = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    for suffix in SUFFIXES {
        match fs::rename(with_suffix(path, suffix), with_suffix(&kept, suffix)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            moved => moved.map_err(unwritable(&kept))?,
        }
    }
    Ok(kept.exists().then_some(kept))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> BackupError {
    let path = path.to_owned();
    |cause| BackupError::Unwritable { path, cause }
}
