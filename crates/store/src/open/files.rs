//! The files that make up a SQLite database.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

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

/// The sole right to serve or replace a database. The system frees it however its holder ends.
///
/// It is on a file of its own, because on some systems a lock on the database would block SQLite.
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Returns `None` if another has it.
    pub fn take(database: &Path) -> io::Result<Option<Lock>> {
        let path = beside(database, "-lock");
        loop {
            // One that another user left behind can be locked, though it cannot be written.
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
