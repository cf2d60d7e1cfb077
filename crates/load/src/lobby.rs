//! What it costs to tell watchers of the lobby that rooms open and close, as the number of rooms
//! that stand grows.

use std::cell::Cell;
use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;
use tokio::time::interval;

use crate::api::Api;
use crate::arcade::{Arcade, Config, Node};
use crate::socket::Socket;
use crate::tasks::{all_at_once, in_batches};

/// Each short-lived room stays open this long, so that every watcher must be told of it.
const STAY_SECONDS: u32 = 2;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=10_000))]
    watchers: u32,
    /// The numbers of standing rooms to compare, each with its host watching
    #[arg(
        long,
        default_value = "10,100,2000",
        value_delimiter = ',',
        value_parser = value_parser!(u32).range(0..=5_000)
    )]
    rooms: Vec<u32>,
    /// Rooms opened, and rooms closed, each second
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=100))]
    rate: u32,
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let Options { watchers, rate, .. } = options;
    println!("{watchers} watchers of the lobby, as {rate} rooms open and {rate} close each second");
    for &rooms in &options.rooms {
        let arcade = Arcade::start(binary, Config::ONE_NODE)?;
        let (api, bytes, ignored_bytes) = (&arcade.node().api, Cell::new(0), Cell::new(0));
        let mut hosts = in_batches((0..rooms).map(|_| host(api))).await?;
        let mut watchers = in_batches((0..watchers).map(|_| watcher(api))).await?;
        let hosts = hosts.iter_mut().map(|socket| read(socket, &ignored_bytes));
        let watchers = watchers.iter_mut().map(|socket| read(socket, &bytes));
        tokio::select! {
            closed = all_at_once(hosts.chain(watchers)) => closed.map(drop)?,
            measured = measure(arcade.node(), rooms, &bytes, &options) => measured?,
        }
    }
    Ok(())
}

async fn measure(node: &Node, rooms: u32, bytes: &Cell<usize>, options: &Options) -> Result<()> {
    let (api, usage) = (&node.api, node.process.usage());
    let mut hosts = VecDeque::new();
    for _ in 0..options.rate * STAY_SECONDS {
        hosts.push_back((api.guest().await?.token, None));
    }
    let mut beat = interval(Duration::from_secs(1) / options.rate);
    let mut pass_rooms = async |seconds| {
        for _ in 0..options.rate * seconds {
            beat.tick().await;
            hosts.rotate_left(1);
            let (token, room) = &mut hosts[0];
            let opened = api.open_game(token, json!({ "public": true })).await?;
            if let Some(id) = room.replace(opened) {
                let path = format!("four/games/{id}/actions");
                api.post(token, &path, json!({ "action": "abort" })).await?;
            }
        }
        anyhow::Ok(())
    };
    pass_rooms(STAY_SECONDS + 1).await?;
    bytes.set(0);
    let (cpu, start) = (usage.cpu_seconds()?, Instant::now());
    pass_rooms(options.seconds).await?;
    let (cpu, seconds) = (usage.cpu_seconds()? - cpu, start.elapsed().as_secs_f64());
    ensure!(bytes.get() > 0, "the watchers heard nothing");
    let each = f64::from(options.watchers) * seconds;
    println!(
        "{rooms} standing rooms: {:.2} cores; for a watcher each second, {:.0} us and {:.0} bytes",
        cpu / seconds,
        cpu * 1e6 / each,
        bytes.get() as f64 / each
    );
    Ok(())
}

async fn host(api: &Api) -> Result<Socket> {
    let token = api.guest().await?.token;
    let id = api.open_game(&token, json!({ "public": true })).await?;
    let mut socket = api.socket(&token).await?;
    socket.send(&json!({ "type": "watch", "game": id })).await?;
    socket.next_of("four_game").await?;
    Ok(socket)
}

async fn watcher(api: &Api) -> Result<Socket> {
    let mut socket = api.socket(&api.guest().await?.token).await?;
    socket.send(&json!({ "type": "watch_lobby_changes" })).await?;
    socket.next_of("lobby").await?;
    Ok(socket)
}

/// Ends only if the socket does.
async fn read(socket: &mut Socket, bytes: &Cell<usize>) -> Result<()> {
    loop {
        let text = socket.text().await?;
        bytes.set(bytes.get() + text.len());
    }
}
