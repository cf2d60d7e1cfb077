//! Backing up and restoring. A backup of either kind of database is one SQLite file.

mod draft;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use self::draft::Draft;
use crate::open::files::{Lock, beside, real_path};
use crate::open::{sqlite, wal};
use crate::{Location, OpenError, Store, StoreError, transfer};

/// What a SQLite database's files add to its name.
const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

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
    let is_there = fs::metadata(file).is_ok_and(|it| it.len() > 0);
    let has_log = wal::header(&beside(file, "-wal")).is_some();
    if has_log || (is_there && sqlite::is_in_wal_mode(&sqlite::recognise(file)?)) {
        return Err(BackupError::NotABackup(file.into()));
    }
    let draft = Draft::of(from, &real_path(file)).await?;
    draft.seal().await?;
    draft.move_to_target()
}

/// Makes `to` hold what `from` does, and leaves `from` as it is. A PostgreSQL database must be
/// empty. A SQLite file that is there already is kept under another name, which is returned.
pub async fn copy(from: &Location, to: &Location) -> Result<Option<PathBuf>, BackupError> {
    // Whatever was played after the copy would be left behind.
    if let Location::Sqlite(path) = from
        && sqlite::is_in_use(path).await
    {
        return Err(BackupError::InUse(path.clone()));
    }
    match to {
        Location::Sqlite(path) => replace_file(from, path).await,
        Location::Postgres(_) => fill_postgres(from, to).await.map(|()| None),
    }
}

async fn replace_file(from: &Location, path: &Path) -> Result<Option<PathBuf>, BackupError> {
    check_target(from, path)?;
    let real = real_path(path);
    // The lock keeps a server from starting meanwhile. SQLite's own shows any other program.
    let lock = Lock::take(path).map_err(unwritable(path))?;
    let _lock = lock.ok_or_else(|| BackupError::InUse(path.into()))?;
    let draft = Draft::of(from, &real).await?;
    draft.open().await?.close().await;
    draft.seal().await?;
    if sqlite::is_in_use(path).await {
        return Err(BackupError::InUse(path.into()));
    }
    // Nothing is awaited from here on, so being dropped cannot leave the place empty.
    let kept = set_aside(&real)?;
    draft.move_to_target().map(|()| kept)
}

async fn fill_postgres(from: &Location, to: &Location) -> Result<(), BackupError> {
    let failed = |error: StoreError| unwritable(&to.label())(io::Error::other(error.cause()));
    // First, so that a source that cannot be read leaves no tables behind.
    let draft = Draft::of(from, &std::env::temp_dir().join("plummet.db")).await?;
    let source = draft.open().await?;
    let target = Store::open_at(to).await?;
    if !transfer::is_empty(&target).await.map_err(failed)? {
        return Err(BackupError::NotEmpty(to.to_string()));
    }
    transfer::everything(&source, &target).await.map_err(failed)?;
    source.close().await;
    target.close().await;
    Ok(())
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

/// Its log goes with it, or SQLite would apply that to the next file of the same name.
fn set_aside(path: &Path) -> Result<Option<PathBuf>, BackupError> {
    let files_of = |name: &Path| SUFFIXES.map(|suffix| beside(name, suffix));
    let mut names = (1..).map(|number| beside(path, &format!(".replaced-{number}")));
    let kept = names.find(|name| !files_of(name).iter().any(|it| it.exists())).unwrap_or_default();
    for (old, new) in files_of(path).iter().zip(&files_of(&kept)) {
        match fs::rename(old, new) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            moved => moved.map_err(unwritable(new))?,
        }
    }
    Ok(files_of(&kept).into_iter().find(|it| it.exists()))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> BackupError {
    let path = path.to_owned();
    |cause| BackupError::Unwritable { path, cause }
}
