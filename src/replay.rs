use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use plummet_blocks::diagram::EDITOR;
use plummet_blocks_coach::review::Review;
use plummet_blocks_coach::{History, Statistics};
use plummet_referee::{Report, VerifiedMatch};
use plummet_replay::Recording;
use plummet_versus::MatchReplay;
use serde::Serialize;
use serde_json::to_string_pretty;

use crate::output::print;
use crate::progress::progress_bar;

#[derive(Subcommand)]
pub enum Command {
    /// Play a replay again, and print its result as JSON
    Verify {
        /// A saved game or match, or - for standard input
        file: PathBuf,
    },
    /// Grade every placement of a Block Fall game, and print that and its statistics as JSON
    Review(Board),
    /// Print a Block Fall game as a fumen link, with a page for each piece
    Fumen(Board),
}

#[derive(Args)]
pub struct Board {
    /// A saved game or match, or - for standard input
    file: PathBuf,
    /// The round of a match
    #[arg(long, value_name = "N", default_value_t = 1)]
    round: usize,
    /// The player of a match, in the order that `replay verify` lists them
    #[arg(long, value_name = "N", default_value_t = 1)]
    seat: usize,
}

#[derive(Serialize)]
struct ReviewReport {
    statistics: Statistics,
    #[serde(flatten)]
    review: Review,
}

pub fn run(command: Command) -> Result<()> {
    let (verb, file, report) = match &command {
        Command::Verify { file } => ("verify", file, verify(file)),
        Command::Review(board) => ("review", &board.file, review(board)),
        Command::Fumen(board) => ("export", &board.file, fumen(board)),
    };
    let name = if file == "-" { Path::new("standard input") } else { file };
    print(report.with_context(|| format!("cannot {verb} {}", name.display()))? + "\n")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MatchReplay::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn verify(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    Ok(if MatchReplay::ENVELOPE.fits(&bytes) {
        to_string_pretty(&VerifiedMatch::of(&bytes)?)?
    } else {
        to_string_pretty(&Report::of(&bytes)?)?
    })
}

fn review(board: &Board) -> Result<String> {
    let history = board.history()?;
    let bar = progress_bar(Some(history.turns.len()))?;
    let review = Review::of(&history, || bar.inc(1));
    bar.finish_and_clear();
    Ok(to_string_pretty(&ReviewReport { statistics: Statistics::of(&history), review })?)
}

fn fumen(board: &Board) -> Result<String> {
    Ok(format!("{EDITOR}{}", board.history()?.fumen()?))
}

impl Board {
    fn history(&self) -> Result<History> {
        let mut bytes = read(&self.file)?;
        if MatchReplay::ENVELOPE.fits(&bytes) {
            let rounds = MatchReplay::from_bytes(&bytes)?.rounds;
            bytes = nth(nth(rounds, self.round, "round")?.boards, self.seat, "seat")?;
        } else {
            ensure!((self.round, self.seat) == (1, 1), "only a match has rounds and seats");
        }
        Ok(History::of(&Recording::from_bytes(&bytes)?))
    }
}

/// `number` counts from 1.
fn nth<T>(items: Vec<T>, number: usize, what: &str) -> Result<T> {
    let count = items.len();
    let item = number.checked_sub(1).and_then(|index| items.into_iter().nth(index));
    item.with_context(|| format!("the match has no {what} {number}; they go from 1 to {count}"))
}
