mod bot;
mod duel;
mod join;
mod program;
mod solve;

use std::io::{Read, Write};

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use plummet_blocks::diagram::{Diagram, Page};
use plummet_blocks::{Field, Piece, Pose};
use plummet_blocks_bot::{perft, placements};

use self::join::BlocksSeat;
use crate::bots;

const MAX_FIELD_BYTES: u64 = 64 * 1024;
/// Each further piece takes about twenty times as long, and nine already take hours.
const MAX_PERFT_PIECES: usize = 9;

#[derive(Subcommand)]
pub enum Command {
    /// List where a piece can come to rest on the field from standard input
    ///
    /// The field is rows of ten `.` or `#`, top row first. The answer is a JSON array of
    /// placements, each four [x, y] cells, with y = 0 at the floor.
    Placements {
        /// One of I, O, T, J, L, S, Z
        piece: String,
    },
    /// Count the ways to place a queue of pieces on an empty field
    Perft {
        /// Piece letters, such as IOLJSZ; each one past seven takes about twenty times as long
        queue: String,
    },
    /// Print the field on a page of a fumen link, without that page's own piece
    Show {
        /// A link, or its data from v115@ on
        #[arg(required = true)]
        fumen: Vec<String>,
        /// The page, from 1 [default: 1]
        #[arg(long, value_name = "N")]
        page: Option<usize>,
    },
    /// Count the queues of a pattern that can make a perfect clear
    ///
    /// The answer begins SOLVED/QUEUES. Pieces move by SRS, with soft drop and quarter turns.
    #[command(
        after_help = "Example:\n  plummet blocks solve 'v115@9gF8DeG8CeH8BeG8MeAgH' --queue '*p4' --rows 4"
    )]
    Solve(solve::Options),
    /// Speak the bot protocol (TBP) on standard input and output
    Bot,
    /// Play a round robin among programs that speak the bot protocol
    ///
    /// All get the same pieces, five previews, and the same time for each move.
    #[command(
        after_help = "Example:\n  plummet blocks duel 'plummet blocks bot' ./other-bot --games 200"
    )]
    Duel {
        #[command(flatten)]
        options: bots::duel::Options,
        #[command(flatten)]
        pace: duel::Pace,
    },
    /// Seat a program that speaks the bot protocol in an arcade, as a bot
    #[command(
        after_help = "Example:\n  plummet blocks join http://10.0.0.5:3000 482913 -- python3 blocks_bot.py"
    )]
    Join {
        #[command(flatten)]
        options: bots::join::Options,
        /// Pieces a second, from 0.5 to 10
        #[arg(long, default_value_t = 2.0, value_parser = join::parse_pace)]
        pps: f64,
    },
}

pub fn run(command: Command) -> Result<()> {
    let mut out = std::io::stdout();
    match command {
        Command::Placements { piece } => {
            let pieces = pieces(&piece)?;
            ensure!(pieces.len() == 1, "name one piece, such as T");
            let found = placements(&read_field()?, pieces[0]);
            let mut cells: Vec<_> = found.into_iter().map(Pose::footprint).collect();
            cells.sort_unstable();
            writeln!(out, "{}", serde_json::to_string(&cells)?)?;
        }
        Command::Perft { queue } => {
            let queue = pieces(&queue)?;
            ensure!(queue.len() <= MAX_PERFT_PIECES, "a queue can have {MAX_PERFT_PIECES} pieces");
            writeln!(out, "{}", perft(&Field::default(), &queue))?;
        }
        // An unquoted link with spaces in it arrives as several words.
        Command::Show { fumen, page } => write!(out, "{}", page_of(&fumen.concat(), page)?.stack)?,
        Command::Solve(options) => solve::run(&page_of(&options.link(), options.page)?, options)?,
        Command::Bot => bot::run()?,
        Command::Duel { options, pace } => bots::duel::run(pace, options)?,
        Command::Join { options, pps } => {
            bots::join::run(options, |launch, timeout| BlocksSeat::start(launch, timeout, pps))?
        }
    }
    Ok(())
}

fn page_of(link: &str, number: Option<usize>) -> Result<Page> {
    let Diagram { pages, unread, .. } = Diagram::read(link)?;
    let (index, count) = (number.unwrap_or(1).checked_sub(1), pages.len());
    let Some(page) = pages.get(index.context("pages are numbered from 1")?) else {
        match unread {
            Some(error) => bail!(error),
            None => bail!("the link's last page is {count}"),
        }
    };
    // On standard error, so that a script reads the answer alone.
    if number.is_none() && count > 1 {
        eprintln!("plummet: this is page 1 of {count}; --page shows the others");
    }
    unread.inspect(|error| eprintln!("plummet: {error}"));
    Ok(page.clone())
}

fn pieces(letters: &str) -> Result<Vec<Piece>> {
    let piece = |letter| {
        Piece::from_letter(letter)
            .with_context(|| format!("{letter:?} is not a piece; they are I, O, T, J, L, S and Z"))
    };
    letters.chars().filter(|&letter| !letter.is_whitespace() && letter != ',').map(piece).collect()
}

fn read_field() -> Result<Field> {
    let mut bytes = Vec::new();
    let length = std::io::stdin().take(MAX_FIELD_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(length as u64 <= MAX_FIELD_BYTES, "a field can have {MAX_FIELD_BYTES} bytes");
    // Notepad and PowerShell save UTF-16, which its byte-order mark gives away.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.parse()?)
}
