//! How much a server's resident memory grows for each connection that does nothing.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tokio::time::{Instant, sleep_until};

use crate::arcade::{Arcade, Config};
use crate::pairs::{Pair, PlummetPair, Relay, RelayPair, for_each_pair};
use crate::tasks::{all_at_once, in_batches};
use crate::usage::Usage;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(2..=50_000))]
    sockets: u32,
    /// The wait before each reading, for heartbeats to pass and garbage to be collected
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Afterwards, measure this Socket.IO relay in the same way
    #[arg(long, value_name = "SCRIPT")]
    relay: Option<PathBuf>,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let (count, rest) = (options.sockets as usize / 2, Duration::from_secs(options.seconds));
    println!("{} idle sockets", 2 * count);
    on_plummet(binary, count, rest).await?;
    if let Some(script) = &options.relay {
        let relay = Relay::start(script)?;
        let connecting = in_batches((0..count).map(|number| RelayPair::connect(&relay, number)));
        measure("Socket.IO relay", relay.0.usage(), connecting, rest).await?;
    }
    Ok(())
}

async fn on_plummet(binary: &Path, count: usize, rest: Duration) -> Result<()> {
    let mut arcade = Arcade::start(binary, Config::ONE_NODE)?;
    let api = &arcade.node().api;
    let create_guests = async || Ok([api.guest().await?, api.guest().await?]);
    let guests = in_batches((0..count).map(|_| create_guests())).await?;
    // A new process has no freed memory for the sockets to hide in.
    let node = arcade.restart()?;
    let connect = |pair: [_; 2]| PlummetPair::connect(pair.map(|guest| (&node.api, guest)));
    measure("Plummet", node.process.usage(), in_batches(guests.into_iter().map(connect)), rest)
        .await
}

async fn measure<T: Pair>(
    name: &str,
    usage: Usage,
    connecting: impl Future<Output = Result<Vec<T>>>,
    rest: Duration,
) -> Result<()> {
    let empty = usage.resident_bytes()?;
    let mut pairs = connecting.await?;
    let kibibytes_each = async |pairs: &mut [T]| {
        let until = Instant::now() + rest;
        all_at_once(pairs.iter_mut().map(|pair| pair.idle(sleep_until(until)))).await?;
        anyhow::Ok((usage.resident_bytes()? - empty) / 1024.0 / (2 * pairs.len()) as f64)
    };
    let bare = kibibytes_each(&mut pairs).await?;
    for_each_pair(&mut pairs, async |_, pair| pair.next_game().await).await?;
    let watching = kibibytes_each(&mut pairs).await?;
    println!(
        "{name}: {:.0} MB with none; {bare:.1} KiB each, or {watching:.1} KiB watching a game",
        empty / 1e6
    );
    Ok(())
}
