use std::fs::{self, File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use plummet_four::Board;
use plummet_four_solver::{Opening, Plan, Score, Solver, Stage};

use super::pool::Pool;
use crate::output::write_whole;
use crate::progress::progress_bar;

const JOURNAL_HEADER: &str = "# plummet four book journal 1: moves, score, nodes\n";

#[derive(Args)]
pub struct Options {
    /// The book to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Where each result is kept as it is found
    #[arg(long, value_name = "FILE")]
    journal: PathBuf,

    /// First solve every position with this many tokens
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=10))]
    plies: u8,

    /// Stop after this long, and write the book as it stands
    #[arg(long, value_name = "N", default_value_t = 180)]
    minutes: u32,

    #[command(flatten)]
    pool: Pool,
}

pub fn run(Options { output, journal, plies, minutes, pool }: Options) -> Result<()> {
    let started = Instant::now();
    let has_time = || started.elapsed() < Duration::from_secs(u64::from(minutes) * 60);
    let mut plan = Plan::new(plies.into());
    let (path, is_new) = (&journal, !journal.exists());
    let unusable = || format!("cannot use the journal {}", path.display());
    let mut journal = resume(path, &mut plan).with_context(unusable)?;
    let is_journal = fs::canonicalize(&output).ok() == Some(fs::canonicalize(path)?);
    // Before the hours of work, too, in case the path is wrong.
    let first_book = match is_journal {
        true => Err(anyhow!("{} is the journal; give -o another file", output.display())),
        false => write_book(&plan, &output),
    };
    if first_book.is_err() && is_new {
        _ = fs::remove_file(path);
    }
    first_book?;

    while has_time()
        && let Some((stage, batch)) = plan.wanted()
    {
        let bar = progress_bar(Some(batch.len()))?.with_prefix(describe(stage));
        if bar.is_hidden() {
            eprintln!("{}{} to solve", describe(stage), batch.len());
        }
        let batch = batch.into_iter().take_while(|_| has_time());
        pool.run(None, batch, solve_from_scratch, |(opening, score, nodes)| {
            let line = format!("{} {score} {nodes}\n", opening.board);
            journal.write_all(line.as_bytes()).with_context(unusable)?;
            plan.record(opening, score, nodes);
            bar.inc(1);
            Ok(())
        })?;
        bar.finish_and_clear();
    }
    let (positions, bytes) = write_book(&plan, &output)?;
    eprintln!("{positions} positions in {bytes} bytes");
    Ok(())
}

fn describe(stage: Stage) -> &'static str {
    match stage {
        Stage::EveryPosition => "Every position: ",
        Stage::PerfectLines => "Perfect's lines: ",
        Stage::Costliest => "The costliest: ",
    }
}

/// Clears the solver's table first, so that the count of nodes is what a player's browser would
/// spend.
fn solve_from_scratch(solver: &mut Solver, opening: Opening) -> (Opening, Score, u64) {
    solver.forget();
    let nodes_before = solver.nodes();
    let score = solver.score(&opening.position);
    (opening, score, solver.nodes() - nodes_before)
}

fn write_book(plan: &Plan, path: &Path) -> Result<(usize, usize)> {
    let book = plan.book();
    let bytes = book.to_bytes();
    write_whole(path, &bytes)?;
    Ok((book.len(), bytes.len()))
}

/// Tells the plan what the journal holds, and returns the journal ready for more.
fn resume(path: &Path, plan: &mut Plan) -> Result<File> {
    let mut journal = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    journal.try_lock().map_err(|_| anyhow!("another program is writing it"))?;
    let mut text = String::new();
    if journal.read_to_string(&mut text)? == 0 {
        journal.write_all(JOURNAL_HEADER.as_bytes())?;
        return Ok(journal);
    }
    let entries = text.strip_prefix(JOURNAL_HEADER).context("it is some other file")?;
    // A crash can leave half a line.
    let torn = entries.rsplit('\n').next().unwrap_or_default().len();
    for (number, line) in (2..).zip(entries[..entries.len() - torn].lines()) {
        record(line, plan).with_context(|| format!("line {number}"))?;
    }
    journal.set_len((text.len() - torn) as u64)?;
    Ok(journal)
}

fn record(line: &str, plan: &mut Plan) -> Result<()> {
    let [moves, score, nodes] = line.split(' ').collect::<Vec<_>>()[..] else {
        bail!("it should have moves, a score and a count of nodes");
    };
    let opening = Opening::try_from(moves.parse::<Board>()?)?;
    plan.record(opening, Score::from_points(score.parse()?), nodes.parse()?);
    Ok(())
}
