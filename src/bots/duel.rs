//! A round robin among programs, at either game.

mod elo;
mod report;
mod score;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use self::report::Report;
use super::Launch;
use crate::interrupt;
use crate::output::{print, write_whole};
use crate::progress::progress_bar;

const MOST_PROGRAMS: usize = 64;

#[derive(Args)]
pub struct Options {
    /// The commands that start two or more bots, each quoted if it has arguments
    #[arg(value_name = "CMD", required = true, num_args = 1..)]
    commands: Vec<String>,
    /// Games for each pair
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Milliseconds that a bot may take to start or to answer, after which it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5_000, value_parser = value_parser!(u64).range(1..=600_000))]
    timeout: u64,
    /// Decides the games, which every pair then plays [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The folder for the replays [default: duel-SEED]
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Write no replays
    #[arg(long, conflicts_with = "replays")]
    no_replays: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// What differs from one game to another.
pub trait Referee {
    type Bot;
    /// Of its replay files.
    const EXTENSION: &str;

    /// Fails only if the command cannot be run at all.
    fn launch(&self, launch: Launch, timeout: Duration) -> Result<Self::Bot>;

    /// Plays a pair's game with this number, from 0.
    fn play(&mut self, bots: [&mut Self::Bot; 2], seed: u64, number: u32) -> Result<Played>;

    fn name(bot: &Self::Bot) -> String;

    /// Any figures of the game's own, to end the bot's line of the report.
    fn remark(bot: &Self::Bot) -> String;
}

/// One game, with both bots in the order in which they were given.
pub struct Played {
    pub winner: Option<usize>,
    /// Why each forfeited, if it did.
    pub forfeits: [Option<String>; 2],
    pub replay: Vec<u8>,
}

/// A game, as the report needs it. All three numbers are places among the commands.
#[derive(Clone, Copy)]
struct Outcome {
    pair: [usize; 2],
    winner: Option<usize>,
    forfeits: [bool; 2],
}

pub fn run<Game: Referee>(mut referee: Game, options: Options) -> Result<()> {
    let count = options.commands.len();
    ensure!((2..=MOST_PROGRAMS).contains(&count), "a duel needs 2 to {MOST_PROGRAMS} commands");
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let launch = |command: &String| {
        referee.launch(Launch::of_command(command)?, Duration::from_millis(options.timeout))
    };
    let mut bots = options.commands.iter().map(launch).collect::<Result<Vec<_>>>()?;
    let folder = (!options.no_replays)
        .then(|| options.replays.unwrap_or_else(|| format!("duel-{seed}").into()));
    folder.as_deref().map(make_folder).transpose()?;

    let pairs: Vec<_> = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect();
    let (bar, mut outcomes) =
        (progress_bar(Some(pairs.len() * options.games as usize))?, Vec::new());
    for (number, &pair) in
        (0..options.games).flat_map(|number| pairs.iter().map(move |it| (number, it)))
    {
        let played = referee.play(bots.get_disjoint_mut(pair)?, seed, number)?;
        let (forfeits, [a, b]) =
            (played.forfeits.each_ref().map(Option::is_some), pair.map(letter));
        outcomes.push(Outcome { pair, winner: played.winner.map(|side| pair[side]), forfeits });
        let (title, suffix) = match count {
            2 => Default::default(),
            _ => (format!(" of {a} v {b}"), format!("-{a}-{b}")),
        };
        if bar.is_hidden() || forfeits.contains(&true) {
            bar.suspend(|| eprintln!("game {}{title}: {}", number + 1, describe(&played, pair)));
        }
        if let Some(folder) = &folder {
            let name = format!("game-{:03}{suffix}.{}", number + 1, Game::EXTENSION);
            write_whole(&folder.join(name), &played.replay)?;
        }
        if count == 2 {
            let wins = |bot| outcomes.iter().filter(|it| it.winner == Some(bot)).count();
            bar.set_prefix(format!("A {} - {} B ", wins(0), wins(1)));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();

    let report = Report::new(
        &options.commands,
        bots.iter().map(Game::name).collect(),
        &outcomes,
        seed,
        folder,
    );
    if options.json {
        return print(serde_json::to_string_pretty(&report)? + "\n");
    }
    // Scripts read the lines that two bots give, so there the table goes beside the progress.
    match count {
        2 => eprint!("{}", report.table()),
        _ => print(report.table() + "\n")?,
    }
    print(report.summary(bots.iter().map(Game::remark), &outcomes))
}

fn make_folder(folder: &Path) -> Result<()> {
    if !folder.is_dir() {
        let mut cleanups = interrupt::hold()?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let folder = folder.to_owned();
        // This removes it only while it is empty.
        cleanups.add(move || _ = fs::remove_dir(folder));
    }
    Ok(())
}

fn describe(played: &Played, pair: [usize; 2]) -> String {
    let mut summary =
        played.winner.map_or("a draw".to_owned(), |side| format!("{} wins", letter(pair[side])));
    for (bot, why) in pair.into_iter().zip(&played.forfeits) {
        summary.extend(why.iter().map(|why| format!("; {} forfeits: {why}", letter(bot))));
    }
    summary
}

/// As a spreadsheet names its columns: A to Z, and then AA.
fn letter(bot: usize) -> String {
    let earlier = if bot < 26 { String::new() } else { letter(bot / 26 - 1) };
    format!("{earlier}{}", char::from(b'A' + (bot % 26) as u8))
}

impl Outcome {
    fn is_forfeit(&self) -> bool {
        self.forfeits.contains(&true)
    }

    fn points(&self, bot: usize) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == bot))
    }
}
