use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use plummet_protocol::Language;

use crate::output::{print, write_whole};

#[derive(Args)]
pub struct Options {
    game: Game,

    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The file's language: en, es, fr, de, pt-BR, ja or zh-Hans
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: Language,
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

pub fn run(Options { game, output, language }: Options) -> Result<()> {
    let path = match game {
        Game::Blocks => "export/blocks.html",
        Game::Sandtris => "export/sandtris.html",
        Game::Four => "export/four.html",
    };
    let page = plummet_bundle::asset(path).context("this build lacks that game's file")?;
    let page = page.in_language(language.tag).into_bytes();
    if output.as_os_str() == "-" { print(&page) } else { write_whole(&output, &page) }
}
