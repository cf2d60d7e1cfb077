//! What a load needs of two players, whichever server they are on.

use std::cell::Cell;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use plummet_four::Column;
use tokio::sync::{Notify, Semaphore};
use tokio::time::timeout;

use crate::tasks::{BATCH, all_at_once};

/// A move or a new game that takes longer than this counts as lost.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Two players with a socket each. Seat 0 moves first.
pub trait Pair {
    /// Leaves any game, and starts one that both players watch.
    async fn begin(&mut self) -> Result<()>;

    async fn send(&mut self, ply: usize, column: Column) -> Result<()>;

    /// Handles one message from either socket. The wait may be cancelled.
    async fn listen(&mut self) -> Result<()>;

    /// Whether a seat has been told of a move of the present game.
    fn has_received(&self, seat: usize, ply: usize) -> bool;

    async fn next_game(&mut self) -> Result<()> {
        timeout(TIMEOUT, self.begin()).await.context("a game did not begin")?
    }

    /// Makes a move, and waits until the opponent has it.
    async fn play(&mut self, ply: usize, column: Column) -> Result<()> {
        let exchange = async {
            self.send(ply, column).await?;
            while !self.has_received((ply + 1) % 2, ply) {
                self.listen().await?;
            }
            Ok(())
        };
        timeout(TIMEOUT, exchange).await.context("a move did not reach the opponent")?
    }

    /// Keeps the sockets read, and so alive, while waiting for something else.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> Result<T> {
        let mut until = pin!(until);
        loop {
            tokio::select! {
                biased;
                outcome = &mut until => return Ok(outcome),
                heard = self.listen() => heard?,
            }
        }
    }
}

/// Runs a job for every pair, a batch at a time, while the other pairs keep their sockets read.
pub async fn for_each_pair<T: Pair>(
    pairs: &mut [T],
    job: impl AsyncFn(usize, &mut T) -> Result<()>,
) -> Result<()> {
    let (turns, left, done) = (Semaphore::new(BATCH), Cell::new(pairs.len()), Notify::new());
    let attend = async |(index, pair): (usize, &mut T)| {
        let all_done = done.notified();
        let turn = pair.idle(turns.acquire()).await??;
        job(index, pair).await?;
        drop(turn);
        left.set(left.get() - 1);
        if left.get() == 0 {
            done.notify_waiters();
        }
        pair.idle(all_done).await
    };
    all_at_once(pairs.iter_mut().enumerate().map(&attend)).await.map(drop)
}
