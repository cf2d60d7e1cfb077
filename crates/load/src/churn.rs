//! Whether finished games leave anything behind in memory.

use std::cell::Cell;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use clap::{Args, value_parser};
use plummet_four::Board;

use crate::arcade::{Arcade, Config};
use crate::pairs::{Pair, PlummetPair, for_each_pair};
use crate::tasks::{BATCH, in_batches};

const SHORTEST_WIN: &str = "1212121";
const READINGS: u32 = 10;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(10..=1_000_000))]
    games: u32,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let arcade = Arcade::start(binary, Config::ONE_NODE)?;
    let (api, usage) = (&arcade.node().api, arcade.node().process.usage());
    let mut pairs = in_batches((0..BATCH).map(|_| PlummetPair::of_new_guests([api; 2]))).await?;
    let (script, games, start) = (SHORTEST_WIN.parse::<Board>()?, Cell::new(0), Instant::now());
    println!(
        "{} players, who watch their games: {:.1} MB",
        2 * BATCH,
        usage.resident_bytes()? / 1e6
    );
    for reading in 1..=READINGS {
        for_each_pair(&mut pairs, async |_, pair| {
            while games.get() < options.games * reading / READINGS {
                games.set(games.get() + 1);
                pair.next_game().await?;
                for (ply, &column) in script.moves().iter().enumerate() {
                    pair.play(ply, column).await?;
                }
            }
            Ok(())
        })
        .await?;
        let (megabytes, seconds) = (usage.resident_bytes()? / 1e6, start.elapsed().as_secs());
        println!("{} finished games, after {seconds} s: {megabytes:.1} MB", games.get());
    }
    Ok(())
}
