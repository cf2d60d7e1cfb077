//! A hall of players behind one address, who all open the page at once under the default limits.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::api::{Api, NOBODY, text};
use crate::arcade::{Arcade, Plan};
use crate::socket::Socket;
use crate::tasks::at_a_time;

/// As many as a browser opens to one host.
const CONNECTIONS: usize = 6;
const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Args)]
pub struct Options {
    /// A multiple of four
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(4..=2_000))]
    pub players: u32,
    /// How many may be on their way in together. By default, all
    #[arg(long, value_parser = value_parser!(u32).range(4..))]
    pub at_once: Option<u32>,
}

enum Way {
    QuickPlay,
    /// Opens a room, and calls out its number.
    Host(oneshot::Sender<String>),
    Friend(oneshot::Receiver<String>),
}

/// Fails on any refusal, and unless every player makes a move.
pub async fn run(binary: &Path, Options { players, at_once }: Options) -> Result<()> {
    ensure!(players.is_multiple_of(4), "the players must be a multiple of four");
    let arcade = Arcade::start(binary, Plan { rate_limit: true, ..Plan::ONE_NODE })?;
    let ways = (0..players / 4).flat_map(|_| {
        let (call, ear) = oneshot::channel();
        [Way::QuickPlay, Way::Host(call), Way::QuickPlay, Way::Friend(ear)]
    });
    let start = Instant::now();
    let visits = ways.map(|way| visit(arcade.node().api.port(), way));
    let visits = at_a_time(at_once.unwrap_or(players) as usize, visits);
    let seated = timeout(PATIENCE, visits).await.context("some players never got to move")??;
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "{} players from one address all moved in {seconds:.1} s, with no refusal",
        seated.len()
    );
    Ok(())
}

/// Returns the player's connections, so that they stay open until everyone has played.
async fn visit(port: u16, way: Way) -> Result<(Api, Socket)> {
    let api = Api::new(port)?;
    load_page(&api).await?;
    api.get(NOBODY, "session").await?;
    let guest = api.guest().await?;
    let token = &guest.token;
    for game in ["blocks", "sand"] {
        api.post(token, "seeds", json!({ "game": game })).await?;
    }
    let mut socket = api.socket(token).await?;
    socket.send(&json!({ "type": "watch_lobby_changes" })).await?;
    socket.next_of("lobby").await?;
    api.get(token, "session/games").await?;

    let id = find_game(&api, token, &mut socket, way).await?;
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

async fn find_game(api: &Api, token: &str, socket: &mut Socket, way: Way) -> Result<String> {
    match way {
        Way::QuickPlay => {
            socket.send(&json!({ "type": "watch_queue" })).await?;
            let mut place = api.post(token, "four/queue", json!({})).await?;
            while place["status"] != "matched" {
                place = socket.next_of("queue").await?["queue"].take();
            }
            text(&place["game"])
        }
        Way::Host(call) => {
            let game = api.post(token, "four/games", json!({ "public": true })).await?;
            _ = call.send(text(&game["room"])?);
            text(&game["id"])
        }
        Way::Friend(ear) => {
            let id = text(&api.get(token, &format!("rooms/{}", ear.await?)).await?["id"])?;
            api.join(token, &id).await?;
            Ok(id)
        }
    }
}
