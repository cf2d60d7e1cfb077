//! Backing up, restoring, and moving between databases.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use plummet_store::Location;

use crate::database::{Database, locate};
use crate::interrupt::unless_interrupted;
use crate::output::print;

#[derive(Args)]
#[command(after_help = "Example:\n  plummet backup arcade-monday.db")]
pub struct Backup {
    /// Replaced if it is an older backup
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
#[command(after_help = "Example:\n  plummet restore arcade-monday.db")]
pub struct Restore {
    /// What `plummet backup` wrote
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
#[command(after_help = "Example:\n  plummet copy plummet.db postgres://plummet@db/plummet")]
pub struct Copy {
    /// A SQLite file or a postgres:// URL, which is left as it is
    from: PathBuf,
    /// An empty PostgreSQL database, or a SQLite file
    to: PathBuf,
}

#[tokio::main]
pub async fn back_up(Backup { file, database }: Backup) -> Result<()> {
    let from = database.location()?;
    let Location::Sqlite(file) = locate(file)? else {
        bail!("a backup is a file; to fill a PostgreSQL database, use `plummet copy`");
    };
    unless_interrupted(plummet_store::back_up(&from, &file)).await??;
    print(format!("Backed up {from} to {}.\n", file.display()))
}

pub fn restore(Restore { file, database }: Restore) -> Result<()> {
    fill(&locate(file)?, &database.location()?)
}

pub fn copy(Copy { from, to }: Copy) -> Result<()> {
    fill(&locate(from)?, &locate(to)?)
}

#[tokio::main]
async fn fill(from: &Location, to: &Location) -> Result<()> {
    let replaced = unless_interrupted(plummet_store::copy(from, to)).await??;
    let kept = replaced.map(|kept| format!("What was there before is now {}.\n", kept.display()));
    print(format!("Copied {from} to {to}.\n{}", kept.unwrap_or_default()))
}
