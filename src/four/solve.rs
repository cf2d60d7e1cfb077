use std::fs::File;
use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use plummet_four::Column;
use plummet_four_solver::{Book, Solver};

use super::lines::{Line, Lines};
use super::pool::Pool;
use crate::output::print;
use crate::progress::progress_bar;

#[derive(Args)]
pub struct Options {
    /// The positions, one to a line [default: standard input]
    file: Option<PathBuf>,

    /// Print the score of playing in each column, or x if it is full
    #[arg(long)]
    columns: bool,

    /// Search even the positions that the opening book knows
    #[arg(long)]
    no_book: bool,

    /// Forget earlier searches before each line
    #[arg(long)]
    fresh: bool,

    #[command(flatten)]
    pool: Pool,
}

struct Answer {
    line: Line,
    scores: Result<String>,
    nodes: u64,
}

pub fn run(options: Options) -> Result<()> {
    let file = options.file.as_deref().filter(|&path| path != "-");
    let name = file.unwrap_or(Path::new("standard input")).display();
    let unreadable = || format!("cannot read {name}");
    let (lines, bar) = file.map_or_else(open_standard_input, open).with_context(unreadable)?;
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    let book = (!options.no_book).then(Book::built_in);
    let started = Instant::now();
    let (mut solved, mut refused, mut nodes) = (0_u64, 0_u64, 0);
    let solve =
        |solver: &mut Solver, line: Result<Line>| line.map(|line| answer(solver, line, &options));
    let outcome = options.pool.run(book, lines, solve, |answer| {
        let Answer { line: Line { number, moves, looks_spaced }, scores, nodes: searched } =
            answer.with_context(unreadable)?;
        nodes += searched;
        bar.inc(1);
        if looks_spaced {
            let advice = "write moves with nothing between them";
            bar.suspend(|| eprintln!("plummet: line {number}: only {moves} is read; {advice}"));
        }
        match scores {
            Ok(scores) => {
                solved += 1;
                bar.suspend(|| print(format!("{moves} {scores}\n")))?;
            }
            Err(cause) => {
                refused += 1;
                bar.suspend(|| eprintln!("plummet: line {number}: {cause}"));
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome?;
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{} solved: {} nodes in {seconds:.3} s", HumanCount(solved), HumanCount(nodes));
    ensure!(refused == 0, "{refused} of {} lines could not be solved in {name}", solved + refused);
    Ok(())
}

fn open_standard_input() -> Result<(Lines, ProgressBar)> {
    let bar = if stdin().is_terminal() { ProgressBar::hidden() } else { progress_bar(None)? };
    Ok((Lines::new(stdin())?, bar))
}

fn open(path: &Path) -> Result<(Lines, ProgressBar)> {
    let lines = || Lines::new(File::open(path)?);
    // Anything else, such as a pipe, can be read only once.
    let total = if path.is_file() { Some(lines()?.count()) } else { None };
    Ok((lines()?, progress_bar(total)?))
}

fn answer(solver: &mut Solver, line: Line, options: &Options) -> Answer {
    if options.fresh {
        solver.forget();
    }
    let nodes_before = solver.nodes();
    let scores = line.position().map(|position| {
        if !options.columns {
            return solver.score(&position).to_string();
        }
        let score = |column| solver.score_move(&position, column);
        let scores = Column::ALL.map(score);
        scores.map(|score| score.map_or("x".to_owned(), |score| score.to_string())).join(" ")
    });
    Answer { line, scores, nodes: solver.nodes() - nodes_before }
}
