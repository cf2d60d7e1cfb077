use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use plummet_referee::{Report, VerifiedMatch};
use plummet_versus::MatchReplay;
use serde_json::to_string_pretty;

use crate::output::print;

#[derive(Subcommand)]
pub enum Command {
    /// Play a replay again, and print its result as JSON
    Verify {
        /// A saved game or match, or - for standard input
        file: PathBuf,
    },
}

pub fn run(Command::Verify { file }: Command) -> Result<()> {
    let name = if file == Path::new("-") { Path::new("standard input") } else { &file };
    let report = verify(&file).with_context(|| format!("cannot verify {}", name.display()))?;
    print(report + "\n")
}

fn verify(path: &Path) -> Result<String> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MatchReplay::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if MatchReplay::ENVELOPE.fits(&bytes) {
        to_string_pretty(&VerifiedMatch::of(&bytes)?)?
    } else {
        to_string_pretty(&Report::of(&bytes)?)?
    })
}
