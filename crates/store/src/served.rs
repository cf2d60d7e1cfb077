//! A database that a server has open: locked against other servers, and checkpointed when it stops.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{SqliteConnection, SqlitePool};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::open::error::unwritable;
use crate::open::files::{Lock, beside};
use crate::open::stamp::Stamp;
use crate::open::{header, sqlite, wal};
use crate::sql::Pool;
use crate::{Location, OpenError, Store, StoreError};

/// How often to see whether the log has started again, which drops its stamp.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Stamping costs a checkpoint, and a busy server's log starts again several times a second.
const MIN_STAMP_INTERVAL: Duration = Duration::from_secs(10);
/// Two ways to move the log into the file. The first waits for readers, and the second does not.
const EMPTY_LOG: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
const COPY_LOG: &str = "PRAGMA wal_checkpoint(PASSIVE)";

pub struct ServedDatabase {
    store: Store,
    file: Option<ServedFile>,
}

struct ServedFile {
    path: PathBuf,
    writer: SqlitePool,
    stamping: JoinHandle<()>,
    _lock: Lock,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the latest data is still in {log} ({cause}); it is safe while that file stays beside \
     {database}, so copy or move them only together"
)]
pub struct StopError {
    database: PathBuf,
    log: PathBuf,
    cause: String,
}

impl ServedDatabase {
    /// As [`Store::open_at`], but refuses a SQLite file that another server has.
    pub async fn open(location: &Location) -> Result<ServedDatabase, OpenError> {
        let Location::Sqlite(path) = location else {
            return Ok(ServedDatabase { store: Store::open_at(location).await?, file: None });
        };
        let lock = lock(path).await?;
        let store = Store::open(path).await?;
        let Pool::Sqlite(writer) = store.writer.clone() else {
            return Ok(ServedDatabase { store, file: None });
        };
        let log = beside(path, "-wal");
        // A full disk must not stop it from starting, so a failure is only tried again later.
        let stamped = stamp(&writer, &log, EMPTY_LOG).await.ok().flatten();
        let stamping = tokio::spawn(keep_stamped(writer.clone(), log, stamped));
        let file = ServedFile { path: path.clone(), writer, stamping, _lock: lock };
        Ok(ServedDatabase { store, file: Some(file) })
    }

    pub fn store(&self) -> Store {
        self.store.clone()
    }

    /// Closes the database. Fails if some data is left only in SQLite's log.
    pub async fn stop(self, within: Duration) -> Result<(), StopError> {
        let Some(file) = &self.file else {
            _ = timeout(within, self.store.close()).await;
            return Ok(());
        };
        file.stamping.abort();
        let closing = async {
            let emptied = empty_log(&file.writer).await;
            self.store.close().await;
            emptied
        };
        let cause = match timeout(within, closing).await {
            Ok(Ok(())) => "another program has the database open".to_owned(),
            Ok(Err(error)) => StoreError::from(error).cause(),
            Err(_) => "the database did not close in time".to_owned(),
        };
        // SQLite does not report a failed checkpoint on closing, so check whether a log remains.
        let log = beside(&file.path, "-wal");
        match wal::header(&log) {
            Some(_) => Err(StopError { database: file.path.clone(), log, cause }),
            None => Ok(()),
        }
    }
}

impl Drop for ServedFile {
    fn drop(&mut self) {
        self.stamping.abort();
    }
}

async fn lock(path: &Path) -> Result<Lock, OpenError> {
    let lock = Lock::take(path).map_err(|error| unwritable(path, &error))?;
    // A server of an older release takes no lock, and one on a hard link takes another. SQLite's own
    // lock shows them, but also shows a backup, so it counts only where such a server may be.
    let is_unstamped = header::recognise(path).is_ok_and(|it| Stamp::in_header(&it) == Stamp::NONE);
    let may_have_other_server = is_unstamped || !beside(path, "-wal").exists();
    let cause = match lock {
        None => "another server is running on it; stop that one, or name another file",
        Some(_) if may_have_other_server && sqlite::is_in_use(path).await => {
            "another program has it open, perhaps a server; stop that one first"
        }
        Some(lock) => return Ok(lock),
    };
    Err(OpenError::Unusable { path: path.into(), cause: cause.to_owned() })
}

async fn keep_stamped(writer: SqlitePool, log: PathBuf, mut stamped: Option<wal::Header>) {
    loop {
        sleep(POLL_INTERVAL).await;
        if stamped.is_none() || wal::header(&log) != stamped {
            stamped = stamp(&writer, &log, COPY_LOG).await.ok().flatten();
            sleep(MIN_STAMP_INTERVAL).await;
        }
    }
}

/// Leaves the file with a stamp that needs its log, and the log with the next, which does not. So
/// whichever program moves the log into the file also marks the file as whole.
///
/// Returns the log's header, or `None` if a reader kept the first stamp from reaching the file.
async fn stamp(
    writer: &SqlitePool,
    log: &Path,
    pragma: &'static str,
) -> sqlx::Result<Option<wal::Header>> {
    let connection = &mut *writer.acquire().await?;
    let for_file = Stamp::read(connection).await?.next(true);
    for_file.write(connection).await?;
    let is_in_file = checkpoint(connection, pragma).await;
    for_file.next(false).write(connection).await?;
    Ok(is_in_file?.then(|| wal::header(log)).flatten())
}

async fn empty_log(writer: &SqlitePool) -> sqlx::Result<()> {
    let connection = &mut *writer.acquire().await?;
    checkpoint(connection, EMPTY_LOG).await?;
    // Stamping may have failed or been stopped half way.
    let stamp = Stamp::read(connection).await?;
    if stamp.needs_log() {
        stamp.next(false).write(connection).await?;
        checkpoint(connection, EMPTY_LOG).await?;
    }
    Ok(())
}

/// Returns whether all of the log is in the file.
async fn checkpoint(connection: &mut SqliteConnection, pragma: &'static str) -> sqlx::Result<bool> {
    let (busy, frames, moved): (bool, i64, i64) =
        sqlx::query_as(pragma).fetch_one(connection).await?;
    Ok(!busy && frames == moved)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// SQLite's own checkpoints start the log again, with no copy of the first page in it.
    #[tokio::test]
    async fn a_log_that_has_started_again_is_stamped_again() {
        let folder = tempfile::tempdir().unwrap();
        let [path, older, crashed] = ["a.db", "b.db", "c.db"].map(|it| folder.path().join(it));
        let served = ServedDatabase::open(&Location::Sqlite(path.clone())).await.unwrap();
        let (writer, log) = (&served.file.as_ref().unwrap().writer, beside(&path, "-wal"));
        served.file.as_ref().unwrap().stamping.abort();
        let first = wal::header(&log);
        fs::copy(&path, &older).unwrap();
        checkpoint(&mut writer.acquire().await.unwrap(), COPY_LOG).await.unwrap();
        served.store.switch_chat(false).await.unwrap();
        let has_stamp = || wal::read(&log).unwrap().is_some_and(|it| !it.stamps.is_empty());
        assert!(!has_stamp());

        let stamping = tokio::spawn(keep_stamped(writer.clone(), log.clone(), first));
        let is_stamped = async || {
            let stamp = Stamp::read(&mut writer.acquire().await.unwrap()).await.unwrap();
            has_stamp() && !stamp.needs_log()
        };
        let waiting = async {
            while !is_stamped().await {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(Duration::from_secs(60), waiting).await.unwrap();
        stamping.abort();
        for (file, is_its_own) in [(&older, false), (&path, true)] {
            fs::copy(file, &crashed).unwrap();
            fs::copy(&log, beside(&crashed, "-wal")).unwrap();
            assert_eq!(Store::open(&crashed).await.is_ok(), is_its_own);
        }
    }
}
