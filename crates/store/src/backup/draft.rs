//! A temporary copy of a database, which is moved into place only once it is complete and checked.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use super::error::{BackupError, unwritable};
use crate::error::sqlite::{CORRUPT, NOTADB};
use crate::open::files::{Lock, beside, folder_of, options, options_to_read};
use crate::open::stamp::Stamp;
use crate::open::{header, log_check, sqlite};
use crate::sql::sql;
use crate::{Location, OpenError, Outage, Store, StoreError, transfer};

const FOLDER_PREFIX: &str = ".plummet-";
const NAME: &str = "draft.db";

/// Dropping it deletes its folder. Its errors name the source or the target, never the draft.
pub struct Draft {
    path: PathBuf,
    source: PathBuf,
    target: PathBuf,
    _lock: Option<Lock>,
    _folder: TempDir,
}

impl Draft {
    /// It is made beside `target`, so that a rename can put it there.
    fn empty(source: PathBuf, target: &Path) -> Result<Draft, BackupError> {
        let parent = folder_of(target);
        remove_abandoned(parent);
        let folder = TempDir::with_prefix_in(FOLDER_PREFIX, parent).map_err(|error| {
            // The library's own message would name the folder that it tried to make.
            unwritable(target)(match error.kind() {
                io::ErrorKind::NotFound => io::Error::other("there is no such folder"),
                kind => kind.into(),
            })
        })?;
        let path = folder.path().join(NAME);
        let _lock = Lock::take(&path).map_err(unwritable(target))?;
        File::create(&path).map_err(unwritable(target))?;
        Ok(Draft { path, source, target: target.into(), _lock, _folder: folder })
    }

    pub async fn of(from: &Location, target: &Path) -> Result<Draft, BackupError> {
        let draft = Draft::empty(from.to_string().into(), target)?;
        match from {
            Location::Sqlite(path) => draft.fill_from_file(path).await?,
            Location::Postgres(_) => {
                let source = Store::visit(from).await?;
                let copied = draft.fill_from_store(&source).await;
                source.close().await;
                copied?;
            }
        }
        draft.checked().await
    }

    pub async fn of_store(from: &Store, target: &Path) -> Result<Draft, BackupError> {
        let draft = Draft::empty("the database".into(), target)?;
        draft.fill_from_store(from).await?;
        draft.checked().await
    }

    async fn checked(self) -> Result<Draft, BackupError> {
        match self.integrity().await.map_err(|error| self.attribute(error.into()))? {
            integrity if integrity == "ok" => Ok(self),
            integrity => Err(BackupError::Damaged(self.source.display().to_string(), integrity)),
        }
    }

    async fn fill_from_store(&self, from: &Store) -> Result<(), BackupError> {
        let copied = if from.is_remote() {
            let target = self.open().await?;
            let copied = transfer::everything(from, &target).await;
            target.close().await;
            copied
        } else {
            let path = self.path.to_string_lossy();
            sql("VACUUM INTO $1").bind(&*path).run(&from.readers).await.map(drop)
        };
        copied.map_err(|error| self.attribute(error))
    }

    async fn fill_from_file(&self, path: &Path) -> Result<(), BackupError> {
        header::recognise(path)?;
        log_check::check(path).await?;
        if sqlite::format_version(path).await.map_err(|error| self.attribute(error.into()))? == 0 {
            let log = beside(path, "-wal");
            let cause = format!("it is empty, so any data was in {}", log.display());
            return Err(OpenError::Unusable { path: path.into(), cause }.into());
        }
        let copying = async {
            let mut connection = options_to_read(path).connect().await?;
            let vacuum = sqlx::query("VACUUM INTO $1").bind(self.path.to_string_lossy());
            let copied = vacuum.execute(&mut connection).await;
            connection.close().await.and(copied)
        };
        copying.await.map(drop).map_err(|error| self.attribute(error.into()))
    }

    async fn integrity(&self) -> sqlx::Result<String> {
        let mut connection = options(&self.path).connect().await?;
        let integrity =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await;
        connection.close().await.and(integrity)
    }

    /// Opens the draft, and migrates it to the current format.
    pub async fn open(&self) -> Result<Store, OpenError> {
        Store::open(&self.path).await.map_err(|error| match error {
            OpenError::Newer { found, known, .. } => {
                OpenError::Newer { path: self.source.clone(), found, known }
            }
            OpenError::Unwritable { cause, .. } => {
                OpenError::Unwritable { path: self.target.clone(), cause }
            }
            OpenError::Unusable { cause, .. } => {
                OpenError::Unusable { path: self.source.clone(), cause }
            }
            OpenError::Foreign { .. } => OpenError::Foreign { path: self.source.clone() },
        })
    }

    /// Checkpoints the log into the file, and syncs the file. Closing would checkpoint too, but
    /// would not report a full disk.
    pub async fn finalize(&self) -> Result<(), BackupError> {
        let sealing = async {
            let mut connection = options(&self.path).connect().await?;
            sqlx::query("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
            // The copy has a new page layout, so it must not match any log of its source.
            Stamp::NONE.write(&mut connection).await?;
            connection.close().await
        };
        sealing.await.map_err(|error| self.attribute(error.into()))?;
        if beside(&self.path, "-wal").exists() {
            let cause = io::Error::other("its log could not be folded in");
            return Err(unwritable(&self.target)(cause));
        }
        let file = File::options().write(true).open(&self.path);
        file.and_then(|file| file.sync_all()).map_err(unwritable(&self.target))
    }

    pub fn move_to_target(self) -> Result<(), BackupError> {
        fs::rename(&self.path, &self.target).map_err(unwritable(&self.target))?;
        // Only some systems can sync a folder.
        _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Reports a failed write as an error of the target, since only the draft is written, and any
    /// other failure as an error of the source.
    fn attribute(&self, error: StoreError) -> BackupError {
        let (source, cause) = (self.source.clone(), error.cause());
        match (error.sqlite_code(), error.outage()) {
            (Some(CORRUPT | NOTADB), _) => {
                BackupError::Damaged(source.display().to_string(), cause)
            }
            (Some(_), Some(Outage::Full)) => unwritable(&self.target)(io::Error::other(cause)),
            _ => OpenError::Unusable { path: source, cause }.into(),
        }
    }
}

/// Removes what a killed command left. A draft is locked before its file is made.
fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let draft = entry.path().join(NAME);
        let is_draft = entry.file_name().to_string_lossy().starts_with(FOLDER_PREFIX)
            && draft.exists()
            && beside(&draft, "-lock").exists();
        if is_draft && Lock::take(&draft).is_ok_and(|lock| lock.is_some()) {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}
