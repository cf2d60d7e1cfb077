//! The server makes the tables and plays a few rated games, and SQL then multiplies them.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use plummet_four::{Board, casual_move};
use plummet_replay::Rng;
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tokio::time::{sleep, timeout};

use crate::api::{Api, Guest, NO_TOKEN, text};
use crate::arcade::{Arcade, Config};

const TEMPLATES: usize = 8;
const TIMEOUT: Duration = Duration::from_secs(60);

/// The size of an archive, and the two players whose pages cost most.
pub struct Fixture {
    pub games: u32,
    pub players: u32,
    pub busiest: Guest,
    /// Last on every Sprint board.
    pub slowest: Guest,
}

impl Fixture {
    pub async fn read(file: &Path) -> Result<Fixture> {
        let mut database = SqliteConnectOptions::new().filename(file).connect().await?;
        let query = "SELECT games, players, busiest, busiest_token, slowest, slowest_token
                     FROM load_archive";
        let row = sqlx::query_as(query).fetch_one(&mut database).await;
        database.close().await?;
        let (games, players, busiest, busiest_token, slowest, slowest_token) =
            row.with_context(|| format!("{} is not a finished archive", file.display()))?;
        let busiest = Guest { id: busiest, token: busiest_token };
        Ok(Fixture {
            games,
            players,
            busiest,
            slowest: Guest { id: slowest, token: slowest_token },
        })
    }
}

pub async fn build(binary: &Path, file: &Path, games: u32) -> Result<()> {
    let mut arcade = Arcade::start(binary, Config { file: Some(file), ..Config::ONE_NODE })?;
    let (api, mut rng) = (&arcade.node().api, Rng::new(1));
    for _ in 0..TEMPLATES {
        timeout(TIMEOUT, play_rated_game(api, &mut rng)).await.context("no game was played")??;
    }
    let (busiest, slowest) = (api.guest().await?, api.guest().await?);
    arcade.nodes.drain(..).try_for_each(|node| node.process.terminate())?;

    let options = SqliteConnectOptions::new().filename(file).foreign_keys(false);
    let mut database = options.connect().await?;
    sqlx::query(
        "CREATE TEMP TABLE plan AS
         SELECT $1 AS games, $1 / 10 AS players, unixepoch() * 1000 AS now,
                $2 AS busiest, $3 AS busiest_token, $4 AS slowest, $5 AS slowest_token",
    )
    .bind(games)
    .bind(busiest.id)
    .bind(busiest.token)
    .bind(slowest.id)
    .bind(slowest.token)
    .execute(&mut database)
    .await?;
    sqlx::raw_sql(include_str!("multiply.sql")).execute(&mut database).await?;
    database.close().await?;
    // Otherwise the server's first commit would wait for all of it to reach the disk.
    Ok(std::fs::File::open(file)?.sync_all()?)
}

async fn play_rated_game(api: &Api, rng: &mut Rng) -> Result<()> {
    let mut guests = [api.guest().await?, api.guest().await?];
    api.post(&guests[0].token, "four/queue", json!({})).await?;
    let mut place = api.post(&guests[1].token, "four/queue", json!({})).await?;
    while place["status"] != "matched" {
        sleep(Duration::from_millis(20)).await;
        place = api.get(&guests[1].token, "four/queue").await?;
    }
    let path = format!("four/games/{}", text(&place["game"])?);
    if api.get(NO_TOKEN, &path).await?["players"]["first"]["id"] != guests[0].id {
        guests.reverse();
    }
    let mut board = Board::default();
    while let Some(column) = casual_move(&board, rng).filter(|_| board.outcome().is_none()) {
        let ply = board.moves().len();
        let body = json!({ "ply": ply, "column": column });
        api.post(&guests[ply % 2].token, &format!("{path}/moves"), body).await?;
        board.play(column)?;
    }
    Ok(())
}
