//! Whether a database's format version allows it to be opened.

use std::path::Path;

use sqlx::migrate::Migrator;

use super::OpenError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpenMode {
    /// Creates it, or brings it up to date.
    CreateOrMigrate,
    /// Leaves its tables as they are, since a server may be running on it.
    Existing,
}

pub fn check_format(
    path: &Path,
    found: i64,
    migrator: &Migrator,
    mode: OpenMode,
) -> Result<(), OpenError> {
    let known = migrator.iter().map(|migration| migration.version).max().unwrap_or(0);
    let cause = match found {
        _ if found > known => return Err(OpenError::Newer { path: path.into(), found, known }),
        _ if found == known || mode == OpenMode::CreateOrMigrate => return Ok(()),
        0 => "no arcade has been served from it",
        _ => "it is of an older format, until this version has served from it",
    };
    Err(OpenError::Unusable { path: path.into(), cause: cause.to_owned() })
}
