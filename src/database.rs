//! Naming and opening the database, for every command that needs it.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use directories::ProjectDirs;
use plummet_store::{Location, OpenError};

#[derive(Args)]
pub struct Database {
    /// A SQLite file, or a postgres:// URL [default: plummet.db in your data folder]
    #[arg(
        long,
        env = "PLUMMET_DATABASE",
        value_name = "PATH_OR_URL",
        hide_env_values = true,
        global = true
    )]
    database: Option<PathBuf>,
}

impl Database {
    pub fn location(&self) -> Result<Location> {
        self.database.clone().map_or_else(|| default_file().map(Location::Sqlite), locate)
    }
}

pub fn locate(given: PathBuf) -> Result<Location> {
    Location::parse(given).map_err(anyhow::Error::msg)
}

pub fn data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "plummet")?.data_local_dir().to_owned())
}

fn default_file() -> Result<PathBuf> {
    let folder = data_folder()
        .context("there is no home folder to keep games in; name a file with --database")?;
    std::fs::create_dir_all(&folder).map_err(|error| {
        anyhow!("cannot create {}: {error}; name a file with --database", folder.display())
    })?;
    Ok(folder.join("plummet.db"))
}

pub fn with_advice(location: &Location, error: OpenError) -> anyhow::Error {
    let advice = match (&error, location) {
        _ if error.has_advice() => return error.into(),
        (OpenError::Newer { .. }, _) => "upgrade Plummet, or name another with --database",
        (OpenError::Foreign { .. }, Location::Postgres(_)) => "give --database an empty one",
        (_, Location::Postgres(_)) => {
            "check --database, and that PostgreSQL is running and has that database"
        }
        (OpenError::Unwritable { .. }, _) => {
            "make it and its folder writable, with room on the disk, or name another file with --database"
        }
        (OpenError::Foreign { .. }, _) => "move it away, or name another file with --database",
        (OpenError::Unusable { .. }, _) => {
            "close what else is using it, restore a backup, or name another file with --database"
        }
    };
    anyhow!("{error}; {advice}")
}
