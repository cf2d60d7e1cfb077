//! The `plummet` command.

mod blocks;
mod export;
mod four;
mod progress;
mod replay;
mod serve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A self-hosted browser arcade: Block Fall, Sandtris and Four in a Row.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the arcade
    Serve(serve::Options),
    /// Write a game as one HTML file that needs no server
    Export(export::Options),
    /// Tools for replays of Block Fall and Sandtris
    #[command(subcommand)]
    Replay(replay::Command),
    /// Block Fall's bot, and tools for its fields
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// The Four in a Row solver
    #[command(subcommand)]
    Four(four::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Export(options) => export::run(options),
        Command::Replay(command) => replay::run(command),
        Command::Blocks(command) => blocks::run(command),
        Command::Four(command) => four::run(command),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("plummet: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
