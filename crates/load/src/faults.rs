//! Players queue for rated games, play them and queue again, while a server is killed under them.
//! Others play tournaments. What they were told is then audited against what is stored, and the
//! standings against a recount of the games.

mod audit;
mod injector;
mod player;
mod records;
mod series;
mod shared;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use futures_util::future::try_join;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

pub use self::injector::Fault;
use self::injector::{Injector, TIMEOUT};
use self::player::Player;
use self::records::Stored;
use self::series::Series;
use self::shared::Shared;
use crate::arcade::{Arcade, Config};
use crate::tasks::{all_at_once, in_batches};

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

/// Fails if no player notices a fault, if play does not resume, or if the audit fails.
pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let all = options.faults.is_empty().then(Fault::value_variants);
    for &fault in all.unwrap_or(&options.faults) {
        run_fault(binary, fault, &options).await.with_context(|| format!("under {fault:?}"))?;
    }
    Ok(())
}

async fn run_fault(binary: &Path, fault: Fault, options: &Options) -> Result<()> {
    let nodes = if matches!(fault, Fault::KillOnlyNode) { 1 } else { 2 };
    let arcade = Arcade::start(binary, Config { nodes, ..Config::ONE_NODE })?;
    let guests = in_batches((0..options.players).map(|_| arcade.node().api.guest())).await?;
    let mut series = Series::of_each_format(&arcade.node().api, options.players).await?;
    let shared = Arc::new(Shared::new(arcade.nodes.iter().map(|node| node.api.clone()).collect()));
    let mut players: Vec<_> = guests
        .iter()
        .enumerate()
        .map(|(n, guest)| Player::new(n, guest.clone(), &shared))
        .collect();

    // On a thread of its own, so that play goes on while it waits for a server to start.
    let injector = Injector { arcade, shared: shared.clone(), players: options.players };
    let strikes = options.strikes;
    let injecting = spawn_blocking(move || injector.run(fault, strikes));
    let (injected, played) = {
        let mut playing = Box::pin(try_join(
            all_at_once(players.iter_mut().map(Player::play)),
            all_at_once(series.iter_mut().map(|it| it.play(&shared))),
        ));
        let mut injecting = Box::pin(injecting);
        tokio::select! {
            injected = &mut injecting => {
                let limit = if matches!(injected, Ok(Ok(_))) { TIMEOUT } else { Duration::ZERO };
                (injected?, timeout(limit, playing).await.ok())
            }
            played = &mut playing => {
                shared.close();
                (injecting.await?, Some(played))
            }
        }
    };
    let have_finished = played.transpose()?.is_some();
    let stuck = || {
        let players = players.iter().filter_map(Player::describe_wait);
        players
            .chain(series.iter().filter_map(Series::describe_wait))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let mut arcade = injected.with_context(stuck)?;
    if !have_finished {
        bail!("some games never finished:\n{}", stuck());
    }

    let api = &arcade.restart()?.api;
    let stored = Stored::read(api, &guests).await?;
    let logs: Vec<_> = players.into_iter().map(Player::into_log).collect();
    let failures = audit::audit(&stored, &logs);
    ensure!(failures.is_empty(), "the audit failed:\n{}", failures.join("\n"));
    println!("{fault:?}: {} games pass the audit; {:?}", stored.games.len(), shared.counts());
    let recounted = in_batches(series.iter().map(|it| it.audit(api))).await?;
    let (tournaments, games) =
        recounted.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    println!("{fault:?}: {tournaments} tournaments equal a recount of their {games} games");
    Ok(())
}
