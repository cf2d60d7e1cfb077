//! Why a backup or a restore failed.

use std::io;
use std::path::{Path, PathBuf};

use crate::{OpenError, StoreError};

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

pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> BackupError {
    let path = path.to_owned();
    |cause| BackupError::Unwritable { path, cause }
}
