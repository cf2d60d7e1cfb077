//! Checks that a SQLite file and its write-ahead log belong together, before SQLite opens either.

use std::fs::{self, File};
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::error::{OpenError, unreadable};
use super::files::{beside, options};
use super::header::{is_in_wal_mode, read_header};
use super::stamp::Stamp;
use super::wal::{self, Log};
use crate::StoreError;
use crate::error::sqlite::{CORRUPT, NOTADB};

/// SQLite never writes the page that begins here.
const LOCK_PAGE_OFFSET: u64 = 1 << 30;
/// The size of a file that has been marked as Plummet's, and has no table yet.
const MARKED_BYTES: u64 = 4096;

/// Refuses a file whose log is lost, and one that is beside the log of another.
pub async fn check(path: &Path) -> Result<(), OpenError> {
    let log_path = beside(path, "-wal");
    let log_state = || (log_path.exists(), wal::header(&log_path));
    let before = log_state();
    let header = read_header(path, File::options().read(true)).unwrap_or_default();
    let length = fs::metadata(path).map_or(0, |file| file.len());
    let log = wal::read(&log_path).map_err(|error| unreadable(&log_path, &error))?;
    // If the log changed while it was being read, a running program is using the two together.
    if log_state() != before {
        return Ok(());
    }
    let name = log_path.display();
    let cause = match log {
        None if !before.0 && needs_log(&header, length) => format!(
            "its latest data is in {name}, which is missing; put that file beside it, or if it is \
             lost, make an empty file of that name to go on with the older data"
        ),
        Some(_) if header.is_empty() => format!(
            "it is missing or empty, but its log {name} has data; put the database back, or move \
             the log away to start afresh"
        ),
        Some(log) if !belongs_to(&log, &header, length) || is_corrupt_with(&log, path).await => {
            format!(
                "{name} is the log of a different database, and the two together would be corrupt; \
                 if you copied this file in, move that log away"
            )
        }
        _ => return Ok(()),
    };
    Err(OpenError::Unusable { path: path.into(), cause })
}

fn needs_log(header: &[u8], length: u64) -> bool {
    is_in_wal_mode(header) && (Stamp::in_header(header).needs_log() || length <= MARKED_BYTES)
}

fn belongs_to(log: &Log, header: &[u8], length: u64) -> bool {
    let pages = length / log.page_bytes;
    let is_unused = |page| page == LOCK_PAGE_OFFSET / log.page_bytes + 1;
    let mut added = pages + 1..=log.sizes.last().copied().unwrap_or(0);
    let is_whole = added.all(|page| log.pages.contains(&page) || is_unused(page));
    let stamp = Stamp::in_header(header);
    let is_related = (log.stamps.is_empty() || log.stamps.iter().any(|it| it.belongs_to(stamp)))
        // A file grows only to a size that its log has given it.
        && (is_stamped(log) || log.sizes.iter().any(|&size| size >= pages));
    is_in_wal_mode(header) && is_whole && is_related
}

fn is_stamped(log: &Log) -> bool {
    log.stamps.iter().any(|&stamp| stamp != Stamp::NONE)
}

/// Reads the whole database, unless a stamp has shown that the log is its own.
async fn is_corrupt_with(log: &Log, path: &Path) -> bool {
    if is_stamped(log) {
        return false;
    }
    let integrity = async {
        let mut connection = options(path).read_only(true).connect().await?;
        let query = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
        let integrity = query.fetch_one(&mut connection).await;
        connection.close().await.and(integrity)
    };
    match integrity.await {
        Ok(integrity) => integrity != "ok",
        Err(error) => matches!(StoreError::from(error).sqlite_code(), Some(CORRUPT | NOTADB)),
    }
}
