//! Opening a database. Another program's, or a newer release's, is refused unchanged.

pub(crate) mod error;
pub(crate) mod files;
mod format;
pub(crate) mod header;
mod location;
pub(crate) mod log_check;
mod postgres;
pub(crate) mod sqlite;
pub(crate) mod stamp;
pub(crate) mod wal;

use std::path::Path;

pub use self::error::OpenError;
use self::format::OpenMode;
pub use self::location::Location;
use crate::Store;

impl Store {
    /// Opens the SQLite file at `path`, creating it or bringing it up to date as needed.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        sqlite::open(path, OpenMode::CreateOrMigrate).await
    }

    /// The same, for either kind of database.
    pub async fn open_at(location: &Location) -> Result<Store, OpenError> {
        open(location, OpenMode::CreateOrMigrate).await
    }

    /// Opens a database only if it is there and up to date.
    pub async fn visit(location: &Location) -> Result<Store, OpenError> {
        open(location, OpenMode::Existing).await
    }
}

async fn open(location: &Location, mode: OpenMode) -> Result<Store, OpenError> {
    match location {
        Location::Sqlite(path) => sqlite::open(path, mode).await,
        Location::Postgres(options) => postgres::open(options, &location.label(), mode).await,
    }
}
