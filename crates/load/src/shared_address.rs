//! Many players behind one address, who all open the page at once under the default limits.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::api::{Api, NO_TOKEN, text};
use crate::arcade::{Arcade, Config};
use crate::socket::Socket;
use crate::tasks::at_a_time;

/// As many as a browser opens to one host.
const CONNECTIONS: usize = 6;
const TIMEOUT: Duration = Duration::from_secs(180);

#[derive(Args)]
pub struct Options {
    /// A multiple of four
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(4..=2_000))]
    pub players: u32,
    /// How many may be on their way in together. By default, all
    #[arg(long, value_parser = value_parser!(u32).range(4..))]
    pub at_once: Option<u32>,
}

enum Entry {
    QuickPlay,
    /// Opens a room, and sends its number to the friend.
    Host(oneshot::Sender<String>),
    Friend(oneshot::Receiver<String>),
}

/// Fails on any refusal, and unless every player makes a move.
pub async fn run(binary: &Path, Options { players, at_once }: Options) -> Result<()> {
    ensure!(players.is_multiple_of(4), "the players must be a multiple of four");
    let arcade = Arcade::start(binary, Config { rate_limit: true, ..Config::ONE_NODE })?;
    let entries = (0..players / 4).flat_map(|_| {
        let (sender, receiver) = oneshot::channel();
        [Entry::QuickPlay, Entry::Host(sender), Entry::QuickPlay, Entry::Friend(receiver)]
    });
    let start = Instant::now();
    let visits = entries.map(|entry| visit(arcade.node().api.port(), entry));
    let visits = at_a_time(at_once.unwrap_or(players) as usize, visits);
    let seated = timeout(TIMEOUT, visits).await.context("some players never got to move")??;
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "{} players from one address all moved in {seconds:.1} s, with no refusal",
        seated.len()
    );
    Ok(())
}

/// Returns the player's connections, so that they stay open until everyone has played.
async fn visit(port: u16, entry: Entry) -> Result<(Api, Socket)> {
    let api = Api::new(port)?;
    load_page(&api).await?;
    api.get(NO_TOKEN, "session").await?;
    let guest = api.guest().await?;
    let token = &guest.token;
    for game in ["blocks", "sand"] {
        api.post(token, "seeds", json!({ "game": game })).await?;
    }
    let mut socket = api.socket(token).await?;
    socket.send(&json!({ "type": "watch_lobby_changes" })).await?;
    socket.next_of("lobby").await?;
    api.get(token, "session/games").await?;

    let id = find_game(&api, token, &mut socket, entry).await?;
    socket.send(&json!({ "type": "unwatch_lobby" })).await?;
    socket.send(&json!({ "type": "watch", "game": id })).await?;
    loop {
        let game = &socket.next_of("four_game").await?["game"];
        let own_ply = usize::from(game["players"]["first"]["id"] != guest.id);
        let ply = text(&game["moves"])?.len();
        if ply > own_ply {
            return Ok((api, socket));
        }
        if ply == own_ply && game["status"] == "playing" {
            socket.send(&json!({ "type": "move", "game": id, "ply": ply, "column": 4 })).await?;
        }
    }
}

async fn load_page(api: &Api) -> Result<()> {
    let page = String::from_utf8(api.file("", "identity").await?)?;
    let quoted = page.split('"').map(|text| text.trim_start_matches(['.', '/']));
    let assets: Vec<_> = quoted.filter(|path| path.starts_with("assets/")).collect();
    ensure!(!assets.is_empty(), "the page names no assets");
    let fetches = stream::iter(assets).map(|path| api.file(path, "gzip"));
    fetches.buffer_unordered(CONNECTIONS).try_for_each(async |_| Ok(())).await
}

async fn find_game(api: &Api, token: &str, socket: &mut Socket, entry: Entry) -> Result<String> {
    match entry {
        Entry::QuickPlay => {
            socket.send(&json!({ "type": "watch_queue" })).await?;
            let mut place = api.post(token, "four/queue", json!({})).await?;
            while place["status"] != "matched" {
                place = socket.next_of("queue").await?["queue"].take();
            }
            text(&place["game"])
        }
        Entry::Host(sender) => {
            let game = api.post(token, "four/games", json!({ "public": true })).await?;
            _ = sender.send(text(&game["room"])?);
            text(&game["id"])
        }
        Entry::Friend(receiver) => {
            let id = text(&api.get(token, &format!("rooms/{}", receiver.await?)).await?["id"])?;
            api.join(token, &id).await?;
            Ok(id)
        }
    }
}
