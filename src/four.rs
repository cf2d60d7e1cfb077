mod book;
mod bot;
mod duel;
mod join;
mod lines;
mod pool;
mod program;
mod solve;

use anyhow::Result;
use clap::{Subcommand, value_parser};

use self::join::FourSeat;
use crate::bots;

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
    /// Answer each line of moves with a column
    ///
    /// A line holds the columns played, such as 4453, or `start` for none.
    Bot(bot::Options),
    /// Play a round robin among programs that answer a line of moves with a column
    ///
    /// Each opening is one that perfect play would draw, and is played twice, with sides swapped.
    #[command(
        after_help = "Example:\n  plummet four duel 'python3 four_bot.py' 'plummet four bot --level 2' --games 100"
    )]
    Duel(bots::duel::Options),
    /// Seat such a program in an arcade, as a bot
    #[command(
        after_help = "Example:\n  plummet four join http://10.0.0.5:3000 482913 -- python3 four_bot.py"
    )]
    Join {
        #[command(flatten)]
        options: bots::join::Options,
        /// The least milliseconds that a move takes, so that people can follow the game
        #[arg(long, value_name = "MS", default_value_t = 300, value_parser = value_parser!(u32).range(..=10_000))]
        pace: u32,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve(options) => solve::run(options),
        Command::Book(options) => book::run(options),
        Command::Bot(options) => bot::run(options),
        Command::Duel(options) => bots::duel::run(duel::Openings::default(), options),
        Command::Join { options, pace } => {
            bots::join::run(options, |launch, timeout| FourSeat::start(launch, timeout, pace))
        }
    }
}
