//! A series of games between two bots, and its report.

mod command;
mod game;
mod group;
mod process;
mod program;
mod score;
mod side;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use self::game::Pace;
use self::program::Program;
use self::score::Score;
use crate::interrupt;
use crate::output::write_whole;
use crate::progress::progress_bar;

#[derive(Args)]
pub struct Options {
    /// The command that starts the first bot, quoted if it has arguments
    #[arg(value_name = "CMD_A")]
    first: String,
    /// The command that starts the second
    #[arg(value_name = "CMD_B")]
    second: String,
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Milliseconds for which both bots think before each move
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = value_parser!(u64).range(..=60_000))]
    think: u64,
    /// Pieces a second on the game's own clock, which decides when garbage is ready
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=60))]
    pps: u32,
    /// Milliseconds that a bot may take to start or to answer, after which it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5_000, value_parser = value_parser!(u64).range(1..=600_000))]
    timeout: u64,
    /// Pieces each, after which a game is a draw
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=10_000))]
    pieces: u32,
    /// Of the first game; each later game's is one more [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The folder for the replays [default: duel-SEED]
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Write no replays
    #[arg(long, conflicts_with = "replays")]
    no_replays: bool,
}

const LETTERS: [char; 2] = ['A', 'B'];

#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    forfeits: u32,
    pieces: u64,
    attack: u64,
    nodes: f64,
}

pub fn run(options: Options) -> Result<()> {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let timeout = Duration::from_millis(options.timeout);
    let folder = options.replays.unwrap_or_else(|| format!("duel-{seed}").into());
    let launch = |command| Program::launch(command, timeout);
    let mut programs = [launch(&options.first)?, launch(&options.second)?];
    if !options.no_replays && !folder.is_dir() {
        let mut cleanups = interrupt::hold()?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let folder = folder.clone();
        // This removes it only while it is empty.
        cleanups.add(move || _ = fs::remove_dir(folder));
    }
    let mut score = Score::default();
    let think = Duration::from_millis(options.think);
    let pace = Pace { think, pps: options.pps, max_pieces: options.pieces };
    let (bar, mut records) = (progress_bar(Some(options.games as usize))?, [Record::default(); 2]);
    for number in 1..=options.games {
        let played = game::play(&mut programs, seed.wrapping_add(u64::from(number - 1)), pace)?;
        let winner = played.replay.rounds[0].winner;
        let is_forfeit = played.stats.iter().any(|stats| stats.forfeit.is_some());
        score.add(winner, is_forfeit);
        let mut summary = match winner {
            Some(side) => format!("game {number}: {} wins", LETTERS[side]),
            None => format!("game {number}: a draw"),
        };
        for (side, (record, stats)) in records.iter_mut().zip(&played.stats).enumerate() {
            record.wins += u32::from(winner == Some(side));
            record.forfeits += u32::from(stats.forfeit.is_some());
            record.pieces += u64::from(stats.pieces);
            record.attack += u64::from(stats.attack);
            record.nodes += stats.nodes;
            summary.extend(
                stats.forfeit.iter().map(|why| format!("; {} forfeits: {why}", LETTERS[side])),
            );
        }
        if bar.is_hidden() || is_forfeit {
            bar.suspend(|| eprintln!("{summary}"));
        }
        if !options.no_replays {
            let path = folder.join(format!("game-{number:03}.plummet"));
            write_whole(&path, &played.replay.to_bytes()?)?;
        }
        bar.set_prefix(format!("A {} - {} B ", records[0].wins, records[1].wins));
        bar.inc(1);
    }
    bar.finish_and_clear();
    report(&programs, records, &score)?;
    if !options.no_replays {
        writeln!(stdout(), "Replays are in {}", folder.display())?;
    }
    Ok(())
}

fn report(programs: &[Program; 2], records: [Record; 2], score: &Score) -> Result<()> {
    let mut out = stdout().lock();
    for ((letter, program), record) in LETTERS.iter().zip(programs).zip(records) {
        let Record { wins, forfeits, pieces, attack, nodes } = record;
        let each = |total: f64| total / pieces.max(1) as f64;
        writeln!(
            out,
            "{letter}, {}: {wins} won, {forfeits} forfeited; {:.2} rows of attack and {:.0} nodes a piece",
            program.name(),
            each(attack as f64),
            each(nodes),
        )?;
    }
    Ok(write!(out, "{score}")?)
}
