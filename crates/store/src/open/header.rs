//! What the first 100 bytes of a SQLite file say about it.

use std::fs::OpenOptions;
use std::io::{self, Read};
use std::path::Path;

use super::error::{OpenError, unreadable};

/// Marks the file as Plummet's, in SQLite's header.
pub const APPLICATION_ID: [u8; 4] = *b"PLMT";
const APPLICATION_ID_OFFSET: usize = 68;
const JOURNAL_OFFSET: usize = 18;
const WRITE_AHEAD: u8 = 2;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

/// Returns the header of a Plummet database of any format version, and fails for any other file.
pub fn recognise(path: &Path) -> Result<Vec<u8>, OpenError> {
    let header = read_header(path, OpenOptions::new().read(true));
    let header = header.map_err(|error| unreadable(path, &error))?;
    if is_ours(&header) { Ok(header) } else { Err(OpenError::Foreign { path: path.into() }) }
}

/// Serving turns the write-ahead log on, and a backup has it off.
pub fn is_in_wal_mode(header: &[u8]) -> bool {
    header.get(JOURNAL_OFFSET) == Some(&WRITE_AHEAD)
}

/// Reads the bytes directly, because SQLite creates files beside a database even to read it.
pub fn read_header(path: &Path, access: &OpenOptions) -> io::Result<Vec<u8>> {
    // Before it is opened, because opening a pipe would wait for its other end.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut header = Vec::new();
    access.open(path)?.take(100).read_to_end(&mut header)?;
    Ok(header)
}

pub fn is_ours(header: &[u8]) -> bool {
    header.starts_with(SQLITE_MAGIC)
        && header.get(APPLICATION_ID_OFFSET..).is_some_and(|rest| rest.starts_with(&APPLICATION_ID))
}
