//! An open loop: each move is due at a set time, whatever became of the one before, and is timed
//! from then until the opponent has it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use plummet_four::{Board, Column};
use tokio::time::{Instant, sleep_until};

use crate::api::{Api, NO_TOKEN, text};
use crate::arcade::{Arcade, Config};
use crate::pairs::{Pair, PlummetPair, Relay, RelayPair, Via, for_each_pair};
use crate::tasks::{all_at_once, in_batches};
use crate::timings::Timings;
use crate::usage::Usage;

/// A game that fills the board.
const DRAW: &str = "121212212121343434434343565656656565777777";
const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Args)]
pub struct Options {
    /// Each has two sockets
    #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(1..=25_000))]
    games: u32,
    /// Moves a second, over all the games
    #[arg(long, default_value_t = 2_500, value_parser = value_parser!(u32).range(1..=50_000))]
    rate: u32,
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    #[arg(long, value_enum, default_value_t = Via::Message)]
    via: Via,
    #[arg(long, value_parser = ["3+2", "10+0"])]
    clock: Option<String>,
    /// With 2, they share PostgreSQL and NATS, and opponents are on different nodes
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    nodes: u8,
    /// Afterwards, put the same load on this Socket.IO relay
    #[arg(long, value_name = "SCRIPT")]
    relay: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    to_opponent: Timings,
    lateness: Timings,
    /// The error of each pair that stopped early, and so lost a move.
    failures: Vec<anyhow::Error>,
}

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let Options { games, rate, seconds, .. } = options;
    println!("{} sockets in {games} games, {rate} moves a second for {seconds} s", 2 * games);
    let outcome = on_plummet(binary, &options).await;
    if let Some(script) = &options.relay {
        println!("Socket.IO relay");
        let relay = Relay::start(script)?;
        let connecting = (0..games as usize).map(|number| RelayPair::connect(&relay, number));
        let usages = [("relay".to_owned(), relay.0.usage())];
        measure(&mut in_batches(connecting).await?, &usages, &options).await?;
    }
    outcome
}

async fn on_plummet(binary: &Path, options: &Options) -> Result<()> {
    println!("Plummet");
    let mut arcade =
        Arcade::start(binary, Config { nodes: options.nodes.into(), ..Config::ONE_NODE })?;
    let api = |index: usize| &arcade.nodes[index % arcade.nodes.len()].api;
    let create_guests =
        async |n| Ok([(api(n), api(n).guest().await?), (api(n + 1), api(n + 1).guest().await?)]);
    let guests = in_batches((0..options.games as usize).map(&create_guests)).await?;
    let mut pairs = in_batches(guests.into_iter().map(PlummetPair::connect)).await?;
    for pair in &mut pairs {
        (pair.via, pair.clock) = (options.via, options.clock.clone());
    }
    let outcome = measure(&mut pairs, &arcade.usages(), options).await;

    let games: Vec<_> = pairs.iter().flat_map(|pair| &pair.games).collect();
    let api = &arcade.restart()?.api;
    let missing = in_batches(games.iter().map(|(id, moves)| count_missing(api, id, *moves)));
    let missing: usize = missing.await?.iter().sum();
    let announced: usize = games.iter().map(|(_, moves)| moves).sum();
    println!("  announced moves missing after kill -9: {missing} of {announced}");
    ensure!(missing == 0, "moves were announced and not stored");
    outcome
}

async fn count_missing(api: &Api, id: &str, announced: usize) -> Result<usize> {
    let stored = text(&api.get(NO_TOKEN, &format!("four/games/{id}")).await?["moves"])?;
    let kept = stored.bytes().zip(DRAW.bytes()).take_while(|(stored, sent)| stored == sent);
    Ok(announced.saturating_sub(kept.count()))
}

async fn measure(
    pairs: &mut [impl Pair],
    usages: &[(String, Usage)],
    options: &Options,
) -> Result<()> {
    let board: Board = DRAW.parse()?;
    let script = board.moves();
    // Games are at every stage, so they end and begin at a steady rate from the first second.
    let head_start = |pair: usize| pair % script.len();
    for_each_pair(pairs, async |index, pair| {
        pair.next_game().await?;
        for (ply, &column) in script.iter().enumerate().take(head_start(index)) {
            pair.play(ply, column).await?;
        }
        Ok(())
    })
    .await?;

    let (start, gap) = (Instant::now(), Duration::from_secs(1) / options.rate);
    let from = start + WARM_UP;
    let until = from + Duration::from_secs(options.seconds);
    let schedule = Schedule { script, period: gap * options.games, from, until };
    let tally = RefCell::<Tally>::default();
    let play = async |index: usize, pair: &mut _| {
        let due = start + gap * index as u32;
        if let Err(failure) = schedule.follow(pair, head_start(index), due, &tally).await {
            tally.borrow_mut().failures.push(failure);
        }
        Ok(())
    };
    let playing = all_at_once(pairs.iter_mut().enumerate().map(|(index, it)| play(index, it)));
    let (_, before) = tokio::try_join!(playing, async {
        sleep_until(from).await;
        cpu_seconds(usages)
    })?;
    let (after, seconds) = (cpu_seconds(usages)?, from.elapsed().as_secs_f64());

    let Tally { to_opponent, lateness, failures } = tally.take();
    let moves = to_opponent.len() as f64;
    println!("  moves a second: {:.0}; lost: {}", moves / seconds, failures.len());
    println!("  from due to opponent, in ms: {to_opponent}");
    println!("  of which from due to sent: {lateness}");
    let names = usages.iter().map(|(name, _)| name.as_str()).chain(["generator"]);
    for (name, (after, before)) in names.zip(after.iter().zip(before)) {
        let (micros, cores) = ((after - before) * 1e6 / moves, (after - before) / seconds);
        println!("  CPU of {name}: {micros:.0} us a move, {cores:.2} cores");
    }
    failures.into_iter().next().map_or(Ok(()), Err)
}

/// Each process's, and last the generator's.
fn cpu_seconds(usages: &[(String, Usage)]) -> Result<Vec<f64>> {
    usages.iter().map(|(_, usage)| usage.cpu_seconds()).chain([Usage::own_cpu_seconds()]).collect()
}

struct Schedule<'a> {
    script: &'a [Column],
    /// The time between one pair's moves.
    period: Duration,
    /// Moves that are due before this are not timed.
    from: Instant,
    until: Instant,
}

impl Schedule<'_> {
    async fn follow(
        &self,
        pair: &mut impl Pair,
        mut ply: usize,
        mut due: Instant,
        tally: &RefCell<Tally>,
    ) -> Result<()> {
        while due < self.until {
            pair.idle(sleep_until(due)).await?;
            let lateness = due.elapsed();
            pair.play(ply, self.script[ply]).await?;
            if due >= self.from {
                let mut tally = tally.borrow_mut();
                tally.to_opponent.push(due.elapsed());
                tally.lateness.push(lateness);
            }
            (ply, due) = ((ply + 1) % self.script.len(), due + self.period);
            if ply == 0 {
                pair.next_game().await?;
            }
        }
        pair.idle(sleep_until(self.until)).await
    }
}

#[cfg(test)]
mod tests {
    use plummet_four::Outcome;

    use super::*;

    #[test]
    fn the_script_is_a_whole_game() {
        assert_eq!(DRAW.parse::<Board>().unwrap().outcome(), Some(Outcome::Draw));
    }
}
