//! `plummet blocks solve`.

use std::fmt::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use plummet_blocks::Piece;
use plummet_blocks::diagram::{EDITOR, Page};
use plummet_blocks_clears::{Hold, Pattern, Solver};

use crate::output::print;
use crate::progress::progress_bar;

/// The links are held back until the count is known, so their number is bounded.
const MOST_LINKS: usize = 100_000;

#[derive(Args)]
pub struct Options {
    /// A link, or its data from v115@ on
    #[arg(required = true)]
    fumen: Vec<String>,
    /// Pieces such as TIO, or a pattern such as 'I,*p4': an I, then any four different pieces
    #[arg(long, value_name = "PATTERN")]
    queue: String,
    /// How many rows to clear
    #[arg(long, value_name = "N")]
    rows: usize,
    /// Place the pieces in the order that they come
    #[arg(long)]
    no_hold: bool,
    /// The link's page, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub page: Option<usize>,
    /// Also print each solved queue with a fumen link of a way, or of up to N ways
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", require_equals = true)]
    solutions: Option<usize>,
}

impl Options {
    /// An unquoted link with spaces in it arrives as several words.
    pub fn link(&self) -> String {
        self.fumen.concat()
    }
}

pub fn run(Page { stack, .. }: &Page, options: Options) -> Result<()> {
    let pattern: Pattern = options.queue.parse().context("cannot read --queue")?;
    let queues = pattern.searchable_count()?;
    let solver = Solver::new(stack.field(), options.rows);
    let solver = solver.with_context(|| format!("cannot clear {} rows", options.rows))?;
    let mut solver = solver.with_hold(if options.no_hold { Hold::Off } else { Hold::Free });
    let (needed, given) = (solver.pieces_needed(), pattern.pieces());
    if given < needed {
        eprintln!("plummet: those rows take {needed} pieces, and the queue has only {given}");
    }

    let bar = progress_bar(Some(queues as usize))?;
    bar.enable_steady_tick(Duration::from_millis(500));
    let (mut solved, mut links, mut room) = (0, String::new(), MOST_LINKS);
    for queue in bar.wrap_iter(pattern.queues()) {
        let wanted = options.solutions.unwrap_or(0).min(room);
        let solutions = solver.solutions(&queue, wanted.max(1));
        solved += u64::from(!solutions.is_empty());
        for solution in solutions.iter().take(wanted) {
            let letters: String = queue.iter().copied().map(Piece::letter).collect();
            writeln!(links, "{letters} {EDITOR}{}", solution.fumen(stack)?)?;
            room -= 1;
        }
    }
    bar.finish_and_clear();
    if room == 0 {
        eprintln!("plummet: only the first {MOST_LINKS} links are printed");
    }
    print(format!("{solved}/{queues} ({:.2}%)\n{links}", 100.0 * solved as f64 / queues as f64))
}
