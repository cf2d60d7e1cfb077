mod book;
mod lines;
mod pool;
mod solve;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Score positions exactly
    ///
    /// Each line holds the columns played, 1 to 7, such as 4453; `start` is the empty board.
    /// Anything after the moves is ignored, as are blank lines and # comments.
    ///
    /// A score is for the side to move: 0 is a draw, s a win with that side's (22 - s)th token,
    /// and -s the same for the opponent.
    Solve(solve::Options),
    /// Generate an opening book
    ///
    /// Stop it at any time. Run again with the same journal, it carries on.
    Book(book::Options),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve(options) => solve::run(options),
        Command::Book(options) => book::run(options),
    }
}
