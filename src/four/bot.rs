//! The computer's levels, as a program that answers each line of moves with a column.

use std::hash::{BuildHasher, RandomState};
use std::io::stdin;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use plummet_four_solver::{Book, Level, Solver};
use plummet_replay::Rng;

use super::lines::Lines;
use crate::output::print;

#[derive(Args)]
pub struct Options {
    /// From 1, Beginner, to 6, Perfect
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=Level::ALL.len() as i64))]
    level: u8,
    /// Decides the choices of a level below Perfect [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(Options { level, seed }: Options) -> Result<()> {
    let (level, mut solver) =
        (Level::ALL[usize::from(level) - 1], Solver::new(Some(Book::built_in())));
    let (mut rng, mut refused) =
        (Rng::new(seed.unwrap_or_else(|| RandomState::new().hash_one(()))), 0);
    for line in Lines::new(stdin())? {
        let line = line?;
        match line.position() {
            Ok(position) => print(format!(
                "{}\n",
                solver.choose_move(&position, level, rng.next_u64()).number()
            ))?,
            Err(cause) => {
                refused += 1;
                eprintln!("plummet: line {}: {cause}", line.number);
            }
        }
    }
    ensure!(refused == 0, "{refused} of the lines had no move to answer with");
    Ok(())
}
