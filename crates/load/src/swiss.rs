//! How long each round of a large Swiss takes to pair, and whether other requests wait meanwhile.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::api::{Api, NO_TOKEN};
use crate::arcade::{Arcade, Config};
use crate::socket::Socket;
use crate::tasks::{all_at_once, in_batches};
use crate::timings::Timings;
use crate::tournaments::{Entrant, Tournament, recount};

/// Long enough that no round is over before the next has been held.
const LONGEST_THINK_MS: usize = 300;
const PROBE_EVERY: Duration = Duration::from_millis(5);

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(32..=600))]
    players: u32,
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=15))]
    rounds: u32,
}

pub async fn run(binary: &Path, Options { players, rounds }: Options) -> Result<()> {
    let arcade = Arcade::start(binary, Config::ONE_NODE)?;
    let (api, terms) =
        (&arcade.node().api, json!({ "format": "swiss", "rounds": rounds, "break_s": 0 }));
    let swiss = Tournament::create(api, terms, players).await?;
    let sockets = in_batches(swiss.entrants.iter().map(|it| api.socket(&it.token))).await?;
    let playing = swiss.entrants.iter().zip(sockets).map(async |(guest, socket)| -> Result<()> {
        Entrant::new(&guest.id, socket, LONGEST_THINK_MS, &drop).play().await?;
        bail!("an entrant's socket ended")
    });
    println!("A Swiss of {players}, in {rounds} rounds");
    tokio::select! {
        ended = all_at_once(playing) => ended.map(drop)?,
        organised = organise(api, &swiss, rounds) => organised?,
    }
    let games = recount(api, &[swiss.id], &swiss.entrants).await?;
    println!("The standings equal a recount of its {games} games");
    Ok(())
}

/// Holds each round until the last is over, and times it from its release until a watcher has it.
async fn organise(api: &Api, swiss: &Tournament, rounds: u32) -> Result<()> {
    let mut socket = api.socket(&swiss.organiser.token).await?;
    socket.send(&swiss.watch()).await?;
    let (mut pairings, mut probes) = (Timings::default(), Timings::default());
    for round in 1..=rounds {
        let start = Instant::now();
        swiss.act(api, if round == 1 { "start" } else { "release" }).await?;
        tokio::select! {
            paired = until(&mut socket, |it| it["round"] == round) => paired?,
            failed = probe(api, &mut probes) => failed?,
        }
        pairings.push(start.elapsed());
        if round < rounds {
            swiss.act(api, "hold").await?;
            until(&mut socket, |it| it["undecided_count"] == 0).await?;
        }
    }
    println!("From releasing a round until a watcher has its pairings, in ms: {pairings}");
    println!("Other requests meanwhile, in ms: {probes}");
    until(&mut socket, |it| it["status"] == "finished").await
}

async fn until(socket: &mut Socket, is_reached: impl Fn(&Value) -> bool) -> Result<()> {
    while !is_reached(&socket.next_of("tournament").await?["tournament"]) {}
    Ok(())
}

/// Ends only if a request fails.
async fn probe(api: &Api, timings: &mut Timings) -> Result<()> {
    loop {
        let start = Instant::now();
        api.get(NO_TOKEN, "arcade").await?;
        timings.push(start.elapsed());
        sleep(PROBE_EVERY).await;
    }
}
