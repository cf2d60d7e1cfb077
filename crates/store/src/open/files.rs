//! The files that make up a SQLite database, and how to lock and connect to them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;

/// How long a write waits for another program's lock before it is refused.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// SQLite follows links, and keeps a database's other files beside the real one. That one need not
/// exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    /// Enough for any chain of links that is not a loop.
    const LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(LINKS).last().unwrap_or_default()
}

/// The name of one of a database's other files.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = real_path(path).into_os_string();
    name.push(suffix);
    name.into()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    // With no "./", SQLite would give a special meaning to names such as ":memory:".
    let options = SqliteConnectOptions::new().filename(Path::new(".").join(path));
    // On macOS an ordinary sync leaves the data in the drive's cache. Elsewhere this does nothing.
    options.busy_timeout(BUSY_TIMEOUT).pragma("fullfsync", "ON")
}

/// Options for a connection that leaves the files as they were. Only a writable connection removes
/// the log that it creates, and only a read-only one leaves an existing log alone.
pub fn options_to_read(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(beside(path, "-wal").exists())
}

/// An exclusive lock, needed to serve or replace a database. The system releases it if its process
/// dies.
///
/// It is on a file of its own, because on some systems a lock on the database would block SQLite.
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Returns `None` if the lock is already held.
    pub fn take(database: &Path) -> io::Result<Option<Lock>> {
        let path = beside(database, "-lock");
        loop {
            // A lock file that another user left behind can be locked, though it cannot be written.
            let file = File::open(&path).or_else(|_| File::create(&path))?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                locked => locked?,
            }
            // The last holder may have deleted this file between its opening and its locking.
            let locked = same_file::Handle::from_file(file.try_clone()?)?;
            if same_file::Handle::from_path(&path).is_ok_and(|named| named == locked) {
                return Ok(Some(Lock { path, _file: file }));
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}
