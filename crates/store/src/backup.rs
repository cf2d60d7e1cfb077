//! Backing up and restoring. A backup of either kind of database is one SQLite file.

mod draft;
mod error;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use self::draft::Draft;
pub use self::error::BackupError;
use self::error::unwritable;
use crate::open::files::{Lock, beside, real_path};
use crate::open::{header, sqlite, wal};
use crate::{Location, Store, StoreError, transfer};

/// What a SQLite database's files add to its name.
const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// Writes the database as it was at one moment, even while it is being served. It replaces an
/// older backup at `file`, and only once the new one is whole.
pub async fn back_up(from: &Location, file: &Path) -> Result<(), BackupError> {
    check_target(from, file)?;
    let is_there = fs::metadata(file).is_ok_and(|it| it.len() > 0);
    let has_log = wal::header(&beside(file, "-wal")).is_some();
    if has_log || (is_there && header::is_in_wal_mode(&header::recognise(file)?)) {
        return Err(BackupError::NotABackup(file.into()));
    }
    let draft = Draft::of(from, &real_path(file)).await?;
    draft.finalize().await?;
    draft.move_to_target()
}

impl Store {
    /// As [`back_up`], to a new file, for the process that is serving the database. That must not
    /// open the database's file again, because closing it would drop SQLite's locks on it.
    pub async fn back_up(&self, file: &Path) -> Result<(), BackupError> {
        let draft = Draft::of_store(self, file).await?;
        draft.finalize().await?;
        draft.move_to_target()
    }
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
    // The lock file keeps a server from starting meanwhile. `is_in_use` finds any other program.
    let lock = Lock::take(path).map_err(unwritable(path))?;
    let _lock = lock.ok_or_else(|| BackupError::InUse(path.into()))?;
    let draft = Draft::of(from, &real).await?;
    draft.open().await?.close().await;
    draft.finalize().await?;
    if sqlite::is_in_use(path).await {
        return Err(BackupError::InUse(path.into()));
    }
    // Nothing is awaited from here on, so cancellation cannot leave the path without a database.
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

/// Renames a database. Its log is renamed too, or SQLite would apply it to the next file of the
/// same name.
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
