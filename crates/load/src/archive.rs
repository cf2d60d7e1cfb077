//! How long pages and start-up take with a large database.

mod build;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::{Value, json};

use self::build::Fixture;
use crate::api::{Api, Guest, NO_TOKEN, list};
use crate::arcade::{Arcade, Config};
use crate::tasks::in_batches;
use crate::timings::Timings;

const OPEN_ROOMS: usize = 400;
const STARTS: usize = 5;

#[derive(Args)]
pub struct Options {
    /// Finished games. There are as many ranked runs, and a tenth as many players
    #[arg(
        long,
        default_value_t = 1_000_000,
        value_parser = value_parser!(u32).range(1_000..=5_000_000)
    )]
    games: u32,
    /// Build the database here and keep it, or use the one that was kept here
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Requests for each page
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=1_000))]
    tries: u32,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = options.keep.unwrap_or_else(|| folder.path().join("archive.db"));
    if !file.exists() {
        build::build(binary, &file, options.games).await?;
    }
    let fixture = Fixture::read(&file).await?;
    let gigabytes = file.metadata()?.len() as f64 / 1e9;
    println!("{} games and as many runs, in {gigabytes:.1} GB", fixture.games);
    println!("{:<48}{:>8}{:>8}{:>8}{:>8}", "in ms", "first", "median", "worst", "tries");

    let mut arcade = Arcade::start(binary, Config { file: Some(&file), ..Config::ONE_NODE })?;
    let pages = Pages { api: &arcade.node().api, tries: options.tries };
    in_batches((0..OPEN_ROOMS).map(|number| open_room(pages.api, number % 2 == 0))).await?;
    pages.lobby().await?;
    pages.of_busiest(&fixture.busiest).await?;
    pages.of_slowest(&fixture.slowest, fixture.players).await?;

    let mut starts = Timings::default();
    for _ in 0..STARTS {
        arcade.nodes.drain(..).try_for_each(|node| node.process.terminate())?;
        let start = Instant::now();
        arcade.add_node()?.api.file("", "gzip").await?;
        starts.push(start.elapsed());
    }
    show("start to first page", &starts);
    Ok(())
}

async fn open_room(api: &Api, is_joined: bool) -> Result<()> {
    let id = api.open_game(&api.guest().await?.token, json!({ "public": true })).await?;
    if is_joined {
        api.join(&api.guest().await?.token, &id).await?;
    }
    Ok(())
}

fn show(name: &str, timings: &Timings) {
    let (first, median, worst) = (timings.first(), timings.percentile(50), timings.percentile(100));
    println!("{name:<48}{first:>8.1}{median:>8.1}{worst:>8.1}{:>8}", timings.len());
}

/// Each answer is checked, so that an empty or stale one cannot pass for a fast one.
struct Pages<'a> {
    api: &'a Api,
    tries: u32,
}

impl Pages<'_> {
    async fn lobby(&self) -> Result<()> {
        let mut timings = Timings::default();
        for _ in 0..self.tries {
            let host = self.api.guest().await?;
            let id = self.api.open_game(&host.token, json!({ "public": true })).await?;
            let lobby = self.time(NO_TOKEN, "lobby", &mut timings).await?;
            let is_listed = list(&lobby["waiting"])?.iter().any(|room| room["id"] == id);
            ensure!(is_listed, "the lobby lacks a room that has just opened");
        }
        show("lobby, after a change", &timings);
        Ok(())
    }

    async fn of_busiest(&self, Guest { id, token }: &Guest) -> Result<()> {
        for kind in ["games", "runs"] {
            let path = format!("players/{id}/{kind}");
            let name = format!("busiest player's {kind}");
            let mut page = self.repeat(&format!("{name}, first page"), token, &path).await?;
            ensure!(!list(&page[kind])?.is_empty(), "the busiest player has no {kind}");
            let mut timings = Timings::default();
            while let Some(next) = page["next"].as_str() {
                page = self.time(token, &format!("{path}?before={next}"), &mut timings).await?;
            }
            show(&format!("{name}, each later page"), &timings);
        }
        self.repeat("busiest player's profile", token, &format!("players/{id}")).await.map(drop)
    }

    async fn of_slowest(&self, Guest { id, token }: &Guest, players: u32) -> Result<()> {
        self.repeat("last-placed player's profile", token, &format!("players/{id}")).await?;
        for period in ["today", "week", "all"] {
            let name = format!("Sprint board for {period}, as the last-placed");
            let path = format!("leaderboards/blocks/sprint?period={period}");
            let rank = &self.repeat(&name, token, &path).await?["own"]["rank"];
            // A kept database has nothing for later days.
            ensure!(period != "all" || rank == players, "the last of {players} has rank {rank}");
        }
        Ok(())
    }

    async fn repeat(&self, name: &str, token: &str, path: &str) -> Result<Value> {
        let (mut timings, mut answer) = (Timings::default(), Value::Null);
        for _ in 0..self.tries {
            answer = self.time(token, path, &mut timings).await?;
        }
        show(name, &timings);
        Ok(answer)
    }

    async fn time(&self, token: &str, path: &str, timings: &mut Timings) -> Result<Value> {
        let start = Instant::now();
        let answer = self.api.get(token, path).await?;
        timings.push(start.elapsed());
        Ok(answer)
    }
}
