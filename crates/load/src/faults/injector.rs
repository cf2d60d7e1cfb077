//! Injects faults. Each step waits for one of the players' counters to rise, never for a set time.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::shared::{Counts, Shared};
use crate::arcade::Arcade;
use crate::process::Process;

/// The limit on every wait.
pub const TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Fault {
    /// kill -9 of the only node, on SQLite
    KillOnlyNode,
    /// kill -9 of one of two nodes
    KillOneOfTwo,
    /// SIGTERM of one of two nodes
    DrainOneOfTwo,
    /// A crash of NATS, with play going on before it is back
    RestartNats,
    /// A crash of PostgreSQL
    RestartPostgres,
}

pub struct Injector {
    pub arcade: Arcade,
    pub shared: Arc<Shared>,
    pub players: u32,
}

impl Injector {
    pub fn run(mut self, fault: Fault, strikes: u32) -> Result<Arcade> {
        self.wait_for_play()?;
        for _ in 0..strikes {
            self.inject(fault)?;
            self.wait_for_play()?;
        }
        self.shared.close();
        Ok(self.arcade)
    }

    fn inject(&mut self, fault: Fault) -> Result<()> {
        let before = self.shared.counts();
        match fault {
            Fault::KillOnlyNode => {
                drop(self.oldest_node());
                self.wait("a socket to be cut", |now| {
                    now.dropped_sockets > before.dropped_sockets
                })?;
                self.add_node()
            }
            Fault::KillOneOfTwo => {
                drop(self.oldest_node());
                self.wait("a socket to be cut", |now| {
                    now.dropped_sockets > before.dropped_sockets
                })?;
                self.wait_for_play()?;
                self.add_node()
            }
            Fault::DrainOneOfTwo => {
                self.oldest_node().terminate()?;
                self.wait("a warning to reconnect", |now| now.reconnects > before.reconnects)?;
                self.wait_for_play()?;
                self.add_node()
            }
            Fault::RestartNats => {
                self.arcade.nats.as_mut().context("no NATS")?.stop();
                // Wait for more moves than can have been in flight when NATS stopped.
                let stopped = self.shared.counts();
                let (cross_node_moves, begun) =
                    (stopped.cross_node_moves + self.players, stopped.games_begun);
                self.wait("moves to cross without the bus", |now| {
                    now.cross_node_moves > cross_node_moves
                })?;
                self.wait("a game to begin without the bus", |now| now.games_begun > begun)?;
                self.arcade.nats.as_mut().context("no NATS")?.restart()
            }
            Fault::RestartPostgres => {
                self.arcade.postgres.as_mut().context("no PostgreSQL")?.stop();
                self.wait("a refusal", |now| now.refusals > before.refusals)?;
                self.arcade.postgres.as_mut().context("no PostgreSQL")?.restart()
            }
        }
    }

    fn oldest_node(&mut self) -> Process {
        let node = self.arcade.nodes.remove(0);
        self.shared.remove_node(&node.api);
        node.process
    }

    fn add_node(&mut self) -> Result<()> {
        self.shared.add_node(self.arcade.add_node()?.api.clone());
        Ok(())
    }

    /// Waits for a game's start and a game's end for each player, on average, and for some
    /// tournaments' games.
    fn wait_for_play(&self) -> Result<()> {
        let Counts { games_begun, games_ended, tournament_games_ended, .. } = self.shared.counts();
        self.wait("tournaments' games to end", |now| {
            now.tournament_games_ended >= tournament_games_ended + self.players / 2
        })?;
        self.wait("games to end", |now| now.games_ended >= games_ended + self.players)?;
        self.wait("games to begin", |now| now.games_begun >= games_begun + self.players)
    }

    fn wait(&self, what: &str, has_happened: impl Fn(Counts) -> bool) -> Result<()> {
        let start = Instant::now();
        while !has_happened(self.shared.counts()) {
            let may_wait = start.elapsed() < TIMEOUT && !self.shared.is_closed();
            ensure!(may_wait, "waited in vain for {what}: {:?}", self.shared.counts());
            sleep(Duration::from_millis(5));
        }
        Ok(())
    }
}
