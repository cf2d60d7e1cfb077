use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Options {
    game: Game,

    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// Block Fall
    Blocks,
    /// Sandtris
    Sandtris,
    /// Four in a Row: the computer, puzzles, analysis, and two players on one device
    Four,
}

pub fn run(Options { game, output }: Options) -> Result<()> {
    let path = match game {
        Game::Blocks => "export/blocks.html",
        Game::Sandtris => "export/sandtris.html",
        Game::Four => "export/four.html",
    };
    let page = plummet_bundle::asset(path).context("this build lacks that game's file")?.plain;
    if output.as_os_str() == "-" {
        return Ok(std::io::stdout().write_all(page)?);
    }
    std::fs::write(&output, page).with_context(|| format!("cannot write {}", output.display()))
}
