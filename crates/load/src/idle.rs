//! How much a server's resident memory grows for each connection that does nothing.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tokio::time::{Instant, sleep_until};

use crate::arcade::{Arcade, Plan};
use crate::tables::{PlummetTable, Relay, RelayTable, Table, at_each};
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
    let (pairs, rest) = (options.sockets as usize / 2, Duration::from_secs(options.seconds));
    println!("{} idle sockets", 2 * pairs);
    on_plummet(binary, pairs, rest).await?;
    if let Some(script) = &options.relay {
        let relay = Relay::start(script)?;
        let seating = in_batches((0..pairs).map(|number| RelayTable::sit(&relay, number)));
        measure("Socket.IO relay", relay.0.usage(), seating, rest).await?;
    }
    Ok(())
}

async fn on_plummet(binary: &Path, pairs: usize, rest: Duration) -> Result<()> {
    let mut arcade = Arcade::start(binary, Plan::ONE_NODE)?;
    let api = &arcade.node().api;
    let enrol = async || Ok([api.guest().await?, api.guest().await?]);
    let guests = in_batches((0..pairs).map(|_| enrol())).await?;
    // A new process has no freed memory for the sockets to hide in.
    let node = arcade.start_afresh()?;
    let sit = |pair: [_; 2]| PlummetTable::sit(pair.map(|guest| (&node.api, guest)));
    measure("Plummet", node.process.usage(), in_batches(guests.into_iter().map(sit)), rest).await
}

async fn measure<T: Table>(
    name: &str,
    usage: Usage,
    seating: impl Future<Output = Result<Vec<T>>>,
    rest: Duration,
) -> Result<()> {
    let empty = usage.resident_bytes()?;
    let mut tables = seating.await?;
    let kibibytes_each = async |tables: &mut [T]| {
        let until = Instant::now() + rest;
        all_at_once(tables.iter_mut().map(|table| table.idle(sleep_until(until)))).await?;
        anyhow::Ok((usage.resident_bytes()? - empty) / 1024.0 / (2 * tables.len()) as f64)
    };
    let bare = kibibytes_each(&mut tables).await?;
    at_each(&mut tables, async |_, table| table.next_game().await).await?;
    let watching = kibibytes_each(&mut tables).await?;
    println!(
        "{name}: {:.0} MB with none; {bare:.1} KiB each, or {watching:.1} KiB watching a game",
        empty / 1e6
    );
    Ok(())
}
