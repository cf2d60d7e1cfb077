//! An arena in which everyone is present and plays at a person's pace: how soon a result is in the
//! standings, and what a watcher is sent as the field grows.

use std::cell::RefCell;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use crate::api::NO_TOKEN;
use crate::arcade::{Arcade, Config, Node};
use crate::tasks::{all_at_once, in_batches};
use crate::timings::Timings;
use crate::tournaments::{Entrant, Report, Tournament};

const LONGEST_THINK_MS: usize = 3_000;

#[derive(Args)]
pub struct Options {
    /// The sizes of field to compare
    #[arg(long, default_value = "200,2000", value_delimiter = ',', value_parser = value_parser!(u32).range(2..=5_000))]
    players: Vec<u32>,
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=120))]
    minutes: u32,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    for &players in &options.players {
        let arcade = Arcade::start(binary, Config::ONE_NODE)?;
        let (node, terms) =
            (arcade.node(), json!({ "format": "arena", "minutes": options.minutes }));
        let arena = Tournament::create(&node.api, terms, players).await?;
        let sockets =
            in_batches(arena.entrants.iter().map(|it| node.api.socket(&it.token))).await?;

        let timings = RefCell::new(Timings::default());
        let report = |report| {
            if let Report::StandingsTook(took) = report {
                timings.borrow_mut().push(took);
            }
        };
        let playing =
            arena.entrants.iter().zip(sockets).map(async |(guest, socket)| -> Result<()> {
                Entrant::new(&guest.id, socket, LONGEST_THINK_MS, &report).play().await?;
                bail!("an entrant's socket ended")
            });
        println!("An arena of {players}");
        tokio::select! {
            ended = all_at_once(playing) => ended.map(drop)?,
            watched = watch(node, &arena) => watched?,
        }
        let timings = timings.into_inner();
        ensure!(timings.len() > 0, "no game ended");
        println!(
            "From each of {} games' last move to the standings, in ms: {timings}",
            timings.len()
        );
    }
    Ok(())
}

/// Starts the arena, and watches it to its end as a projector would.
async fn watch(node: &Node, arena: &Tournament) -> Result<()> {
    let (usage, mut socket) = (node.process.usage(), node.api.socket(NO_TOKEN).await?);
    socket.send(&arena.watch()).await?;
    arena.act(&node.api, "start").await?;
    let (cpu, start, mut sizes) = (usage.cpu_seconds()?, Instant::now(), Vec::new());
    loop {
        let message = socket.next_of("tournament").await?;
        sizes.push(message.to_string().len());
        if message["tournament"]["status"] == "finished" {
            break;
        }
    }
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "A watcher: {:.1} messages and {:.0} KB a second; the largest is {:.1} KB",
        sizes.len() as f64 / seconds,
        sizes.iter().sum::<usize>() as f64 / 1e3 / seconds,
        sizes.into_iter().max().unwrap_or(0) as f64 / 1e3
    );
    let (cores, memory) = ((usage.cpu_seconds()? - cpu) / seconds, usage.resident_bytes()? / 1e6);
    println!("The server: {cores:.2} cores and {memory:.0} MB");
    Ok(())
}
