use std::fs::File;
use std::io::{Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use plummet_referee::{Entry, Label, Outcome};
use plummet_replay::MAX_BYTES;
use serde::Serialize;

#[derive(Subcommand)]
pub enum Command {
    /// Play a replay again, and print its result as JSON
    Verify {
        /// A saved replay, or - for standard input
        file: PathBuf,
    },
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    label: Label,
    #[serde(flatten)]
    outcome: Outcome,
}

pub fn run(Command::Verify { file }: Command) -> Result<()> {
    let report = verify(&file).with_context(|| format!("cannot verify {}", file.display()))?;
    Ok(writeln!(stdout(), "{}", serde_json::to_string_pretty(&report)?)?)
}

fn verify(path: &Path) -> Result<Report> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let entry = Entry::read(&bytes)?;
    Ok(Report { label: entry.label(), outcome: entry.play()? })
}
