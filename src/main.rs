//! The `plummet` command.

mod backup;
mod blocks;
mod bots;
mod database;
mod export;
mod four;
mod interrupt;
mod links;
mod moderate;
mod output;
mod progress;
mod replay;
mod serve;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use crate::interrupt::Signal;

/// The system's allocator took a fifth of a busy server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A self-hosted browser arcade: Block Fall, Sandtris and Four in a Row.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = serve::EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the arcade
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Options),
    /// Appoint a host, or do what the host's console does
    Moderate(moderate::Options),
    /// Write the whole arcade to one file, even while it is being served
    Backup(backup::Backup),
    /// Put a backup in the database's place, while no server is running
    Restore(backup::Restore),
    /// Copy an arcade from SQLite into PostgreSQL, or back
    Copy(backup::Copy),
    /// Write a game as one HTML file that needs no server
    Export(export::Options),
    /// Tools for replays of Block Fall and Sandtris
    #[command(subcommand)]
    Replay(replay::Command),
    /// Block Fall's bot, and tools for its fields
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// The Four in a Row solver, and tools for its bots
    #[command(subcommand)]
    Four(four::Command),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  source <(plummet completions bash)")]
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let matches = without_empty_variables(without_serve_options(Cli::command())).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Moderate(options) => moderate::run(options),
        Command::Backup(options) => backup::back_up(options),
        Command::Restore(options) => backup::restore(options),
        Command::Copy(options) => backup::copy(options),
        Command::Completions { shell } => print_completions(shell),
        Command::Export(options) => export::run(options),
        Command::Replay(command) => replay::run(command),
        Command::Blocks(command) => blocks::run(command),
        Command::Four(command) => four::run(command),
    };
    if let Some(signal) = outcome.as_ref().err().and_then(|it| it.downcast_ref::<Signal>()) {
        signal.end_process();
    }
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            // The terminal may have closed, and then `eprintln!` would panic.
            _ = writeln!(std::io::stderr(), "plummet: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The top level's options are for serving. A bad variable must not stop another command, whose
/// help has no use for them either.
fn without_serve_options(command: clap::Command) -> clap::Command {
    let names_a_command =
        std::env::args_os().nth(1).is_some_and(|word| command.find_subcommand(word).is_some());
    if names_a_command { command.mut_args(|arg| arg.env(None).hide(true)) } else { command }
}

/// Service files and containers often set a variable to nothing, to mean its default.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    command.mut_subcommands(without_empty_variables).mut_args(|arg| {
        let is_empty = arg.get_env().and_then(std::env::var_os).is_some_and(|it| it.is_empty());
        if is_empty { arg.env(None) } else { arg }
    })
}

fn print_completions(shell: Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "plummet", &mut script);
    output::print(&script)
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
