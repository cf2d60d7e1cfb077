//! Players queue for rated games, play them and queue again, while a server is killed under them.
//! What they were told is then audited against what is stored.

mod audit;
mod director;
mod player;
mod records;
mod stage;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use self::director::Director;
use self::player::Player;
use self::records::Stored;
use self::stage::Stage;
use crate::arcade::{Arcade, Plan};
use crate::tasks::{all_at_once, in_batches};

/// How long anything that should happen may take.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Fault {
    /// kill -9 of the only node, on SQLite
    KillOnlyNode,
    /// kill -9 of one of two nodes
    KillOneOfTwo,
    /// SIGTERM of one of two nodes
    DrainOneOfTwo,
    /// A crash of NATS, with play going on before it is back
    RestartNats,
    /// A crash of PostgreSQL
    RestartPostgres,
}

#[derive(Args)]
pub struct Options {
    /// By default, each in turn
    #[arg(value_enum)]
    pub faults: Vec<Fault>,
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(16..=2_000))]
    pub players: u32,
    /// How many times each fault strikes
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=100))]
    pub strikes: u32,
}

/// Fails if a fault goes unfelt, play does not go on, or the audit finds anything amiss.
pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let all = options.faults.is_empty().then(Fault::value_variants);
    for &fault in all.unwrap_or(&options.faults) {
        survive(binary, fault, &options).await.with_context(|| format!("under {fault:?}"))?;
    }
    Ok(())
}

async fn survive(binary: &Path, fault: Fault, options: &Options) -> Result<()> {
    let nodes = if matches!(fault, Fault::KillOnlyNode) { 1 } else { 2 };
    let arcade = Arcade::start(binary, Plan { nodes, ..Plan::ONE_NODE })?;
    let guests = in_batches((0..options.players).map(|_| arcade.node().api.guest())).await?;
    let stage = Arc::new(Stage::new(arcade.nodes.iter().map(|node| node.api.clone()).collect()));
    let mut players: Vec<_> =
        guests.iter().enumerate().map(|(n, guest)| Player::new(n, guest.clone(), &stage)).collect();

    // On a thread of its own, so that play goes on while it waits for a server to start.
    let director = Director { arcade, stage: stage.clone(), players: options.players };
    let strikes = options.strikes;
    let directing = spawn_blocking(move || director.direct(fault, strikes));
    let (directed, played) = {
        let mut playing = Box::pin(all_at_once(players.iter_mut().map(Player::play)));
        let mut directing = Box::pin(directing);
        tokio::select! {
            directed = &mut directing => {
                let patience = if matches!(directed, Ok(Ok(_))) { PATIENCE } else { Duration::ZERO };
                (directed?, timeout(patience, playing).await.ok())
            }
            played = &mut playing => {
                stage.close();
                (directing.await?, Some(played))
            }
        }
    };
    let have_finished = played.transpose()?.is_some();
    let stuck = || players.iter().filter_map(Player::awaits).collect::<Vec<_>>().join("\n");
    let mut arcade = directed.with_context(stuck)?;
    if !have_finished {
        bail!("some games never finished:\n{}", stuck());
    }

    let stored = Stored::read(&arcade.start_afresh()?.api, &guests).await?;
    let witnesses: Vec<_> = players.into_iter().map(Player::testify).collect();
    let complaints = audit::audit(&stored, &witnesses);
    ensure!(complaints.is_empty(), "the audit failed:\n{}", complaints.join("\n"));
    println!("{fault:?}: {} games pass the audit; {:?}", stored.games.len(), stage.counts());
    Ok(())
}
