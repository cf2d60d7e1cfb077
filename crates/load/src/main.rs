use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use plummet_load::{
    archive, arena, churn, faults, idle, lobby, matches, moves, shared_address, swiss,
};

/// A load generator. It can reach only the servers that it starts, on loopback.
///
/// Their databases are in TMPDIR, which should be on a real disk.
#[derive(Parser)]
struct Cli {
    /// The binary to measure
    plummet: PathBuf,
    #[command(subcommand)]
    load: Load,
}

#[derive(Subcommand)]
enum Load {
    /// Games of Four in a Row, at a fixed rate of moves
    Moves(moves::Options),
    /// Memory for each idle connection
    Idle(idle::Options),
    /// Memory as games finish
    Churn(churn::Options),
    /// Pages and start-up, with a large database
    Archive(archive::Options),
    /// Players who all arrive at once from one address, under the default limits
    Crowd(shared_address::Options),
    /// Watchers of the lobby, while rooms open and close
    Lobby(lobby::Options),
    /// Live matches of a falling game, at three pieces a second a player
    Matches(matches::Options),
    /// An arena of Four in a Row, at a move every second and a half
    Arena(arena::Options),
    /// The pairing of each round of a Swiss
    Swiss(swiss::Options),
    /// Rated games and tournaments while servers are killed, and then an audit
    Faults(faults::Options),
}

/// On one thread, which leaves the server the rest of the machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Cli { plummet, load } = Cli::parse();
    match load {
        Load::Moves(options) => moves::run(&plummet, options).await,
        Load::Idle(options) => idle::run(&plummet, options).await,
        Load::Churn(options) => churn::run(&plummet, options).await,
        Load::Archive(options) => archive::run(&plummet, options).await,
        Load::Crowd(options) => shared_address::run(&plummet, options).await,
        Load::Lobby(options) => lobby::run(&plummet, options).await,
        Load::Matches(options) => matches::run(&plummet, options).await,
        Load::Arena(options) => arena::run(&plummet, options).await,
        Load::Swiss(options) => swiss::run(&plummet, options).await,
        Load::Faults(options) => faults::run(&plummet, options).await,
    }
}
