//! A load generator. It can reach only the server that it starts, on loopback.

mod hands;
mod matches;
mod server;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::server::Server;

#[derive(Parser)]
struct Cli {
    /// The binary to measure
    plummet: PathBuf,
    #[command(subcommand)]
    load: Load,
}

#[derive(Subcommand)]
enum Load {
    /// Live matches of a falling game, at three pieces a second a player
    Matches(matches::Options),
}

/// On one thread, which leaves the server the rest of the machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Cli { plummet, load: Load::Matches(options) } = Cli::parse();
    matches::run(&Server::start(&plummet)?, options).await
}
