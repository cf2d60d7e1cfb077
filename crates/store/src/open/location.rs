//! The address of a database, as the host gives it.

use std::fmt;
use std::path::PathBuf;

use sqlx::postgres::PgConnectOptions;

const NOT_A_URL: &str = "that is not a URL such as postgres://user:password@host:5432/name; \
                         write any @, / or # in the password as %40, %2F or %23";

/// Where a database is. It is shown without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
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

/// Detects an unescaped / or # in a password, which would otherwise be displayed as part of the
/// database's name.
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
