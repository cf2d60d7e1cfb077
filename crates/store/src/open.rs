//! Opening a database, without changing one that is not ours to change.

pub(crate) mod files;
pub(crate) mod pairing;
mod postgres;
pub(crate) mod sqlite;
pub(crate) mod stamp;
pub(crate) mod wal;

use std::fmt;
use std::path::{Path, PathBuf};

use sqlx::migrate::Migrator;
use sqlx::postgres::PgConnectOptions;

use crate::Store;

const NOT_A_URL: &str = "that is not a URL such as postgres://user:password@host:5432/name; \
                         write any @, / or # in the password as %40, %2F or %23";

/// Where a database is. It is shown without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// Each `path` is a [`Location`] as it is shown.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the database {path}: {cause}")]
    Unwritable { path: PathBuf, cause: String },
    #[error("{path} is not a Plummet database")]
    Foreign { path: PathBuf },
    #[error(
        "{path} was written by a newer version of Plummet (format {found}; this one reads up to {known})"
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error("cannot open the database {path}: {cause}")]
    Unusable { path: PathBuf, cause: String },
}

impl OpenError {
    /// Whether its message says what to do. A cause gives that after a semicolon.
    pub fn has_advice(&self) -> bool {
        matches!(self, OpenError::Unusable { cause, .. } if cause.contains("; "))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    /// Creates it, or brings it up to date.
    Prepare,
    /// Leaves its tables as they are, since a server may be running on it.
    Visit,
}

impl Location {
    /// Reads a path, a `sqlite:` URL or a `postgres://` URL. An error repeats nothing of a URL but
    /// its scheme, since the rest may hold a password.
    pub fn parse(given: PathBuf) -> Result<Location, String> {
        let text = given.to_str().unwrap_or_default().trim();
        if let Some(url) = text.strip_prefix("sqlite:") {
            let path = url.strip_prefix("//").unwrap_or(url);
            return Ok(Location::Sqlite(
                path.split_once('?').map_or(path, |(path, _)| path).into(),
            ));
        }
        match text.split_once("://") {
            Some(("postgres" | "postgresql", rest)) => match text.parse() {
                Ok(options) if !has_late_at_sign(rest) => Ok(Location::Postgres(Box::new(options))),
                _ => Err(NOT_A_URL.to_owned()),
            },
            Some((scheme, _)) => Err(format!(
                "Plummet cannot use a {scheme} database; name a SQLite file or a postgres:// URL"
            )),
            None if text.contains("password=") || text.contains("dbname=") => {
                Err(NOT_A_URL.to_owned())
            }
            None => Ok(Location::Sqlite(given)),
        }
    }

    pub(crate) fn label(&self) -> PathBuf {
        self.to_string().into()
    }
}

/// As when a password has a / or # in it, and would be shown as part of the database's name.
fn has_late_at_sign(after_scheme: &str) -> bool {
    let path = after_scheme.split_once(['/', '#']).map_or("", |(_, path)| path);
    path.split('?').next().is_some_and(|path| path.contains('@'))
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(out),
            Location::Postgres(it) => {
                let name = it.get_database().unwrap_or(it.get_username());
                write!(out, "postgres://{}:{}/{name}", it.get_host(), it.get_port())
            }
        }
    }
}

impl Store {
    /// Opens the SQLite file at `path`, creating it or bringing it up to date as needed.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        sqlite::open(path, Intent::Prepare).await
    }

    /// The same, for either kind of database.
    pub async fn open_at(location: &Location) -> Result<Store, OpenError> {
        open(location, Intent::Prepare).await
    }

    /// Opens a database only if it is there and up to date.
    pub async fn visit(location: &Location) -> Result<Store, OpenError> {
        open(location, Intent::Visit).await
    }
}

async fn open(location: &Location, intent: Intent) -> Result<Store, OpenError> {
    match location {
        Location::Sqlite(path) => sqlite::open(path, intent).await,
        Location::Postgres(options) => postgres::open(options, &location.label(), intent).await,
    }
}

fn check_format(
    path: &Path,
    found: i64,
    migrator: &Migrator,
    intent: Intent,
) -> Result<(), OpenError> {
    let known = migrator.iter().map(|migration| migration.version).max().unwrap_or(0);
    let cause = match found {
        _ if found > known => return Err(OpenError::Newer { path: path.into(), found, known }),
        _ if found == known || intent == Intent::Prepare => return Ok(()),
        0 => "no arcade has been served from it",
        _ => "it is of an older format, until this version has served from it",
    };
    Err(OpenError::Unusable { path: path.into(), cause: cause.to_owned() })
}
