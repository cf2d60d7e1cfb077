//! Inflicts a fault. Each step waits for the players to count something, never for a set time.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::stage::{Counts, Stage};
use super::{Fault, PATIENCE};
use crate::arcade::Arcade;
use crate::process::Process;

pub struct Director {
    pub arcade: Arcade,
    pub stage: Arc<Stage>,
    pub players: u32,
}

impl Director {
    pub fn direct(mut self, fault: Fault, strikes: u32) -> Result<Arcade> {
        self.see_play()?;
        for _ in 0..strikes {
            self.strike(fault)?;
            self.see_play()?;
        }
        self.stage.close();
        Ok(self.arcade)
    }

    fn strike(&mut self, fault: Fault) -> Result<()> {
        let before = self.stage.counts();
        match fault {
            Fault::KillOnlyNode => {
                drop(self.oldest_node());
                self.wait("a socket to be cut", |now| now.cuts > before.cuts)?;
                self.add_node()
            }
            Fault::KillOneOfTwo => {
                drop(self.oldest_node());
                self.wait("a socket to be cut", |now| now.cuts > before.cuts)?;
                self.see_play()?;
                self.add_node()
            }
            Fault::DrainOneOfTwo => {
                self.oldest_node().terminate()?;
                self.wait("a warning to reconnect", |now| now.warnings > before.warnings)?;
                self.see_play()?;
                self.add_node()
            }
            Fault::RestartNats => {
                self.arcade.nats.as_mut().context("no NATS")?.stop();
                // More than can have been on their way when it stopped.
                let stopped = self.stage.counts();
                let (crossings, begun) = (stopped.crossings + self.players, stopped.games_begun);
                self.wait("moves to cross without the bus", |now| now.crossings > crossings)?;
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
        self.stage.withdraw(&node.api);
        node.process
    }

    fn add_node(&mut self) -> Result<()> {
        self.stage.offer(self.arcade.add_node()?.api.clone());
        Ok(())
    }

    /// Waits for a game's start and a game's end for each player, on average.
    fn see_play(&self) -> Result<()> {
        let Counts { games_begun, games_ended, .. } = self.stage.counts();
        self.wait("games to end", |now| now.games_ended >= games_ended + self.players)?;
        self.wait("games to begin", |now| now.games_begun >= games_begun + self.players)
    }

    fn wait(&self, what: &str, has_happened: impl Fn(Counts) -> bool) -> Result<()> {
        let start = Instant::now();
        while !has_happened(self.stage.counts()) {
            let is_hopeful = start.elapsed() < PATIENCE && !self.stage.is_closed();
            ensure!(is_hopeful, "waited in vain for {what}: {:?}", self.stage.counts());
            sleep(Duration::from_millis(5));
        }
        Ok(())
    }
}
