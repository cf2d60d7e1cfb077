//! What the server does unasked: flag falls, expiry, pairing and the lobby's news.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use plummet_store::Uptime;
use tokio::time::{MissedTickBehavior, interval};

use crate::error::ApiError;
use crate::runs::seeds;
use crate::{Arcade, live, lobby, matches, queue};

const TICK: Duration = Duration::from_millis(200);
const MATCHES_A_TICK: u32 = 100;
/// No game's clock holds more than this.
const LONGEST_CLOCK: Uptime = 600_000;

/// `cut_off` names the live matches that the last server left unfinished.
pub async fn run(arcade: &Arc<Arcade>, mut cut_off: Vec<String>) -> Infallible {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut recorded = arcade.clock.uptime();
    let mut swept = 0;
    loop {
        ticks.tick().await;
        // A failure is in the log already, and the next tick tries again.
        while let Some(id) = cut_off.last()
            && live::void(arcade, id).await.is_ok()
        {
            cut_off.pop();
        }
        _ = keep_time(arcade, &mut recorded).await;
        _ = queue::tend(arcade).await;
        _ = lobby::announce(arcade).await;
        arcade.attendance.forget_the_long_gone();
        if std::mem::replace(&mut swept, arcade.clock.today()) != arcade.clock.today() {
            let forgotten = arcade.store.forget_seeds_before(arcade.clock.wall() - seeds::LIFE_MS);
            _ = forgotten.await.map_err(ApiError::storage);
        }
    }
}

async fn keep_time(arcade: &Arc<Arcade>, recorded: &mut Uptime) -> Result<(), ApiError> {
    let (now, upcoming) = (arcade.clock.uptime(), arcade.store.next_due(MATCHES_A_TICK).await?);
    let Some(&(_, soonest)) = upcoming.first() else { return Ok(()) };
    // A crash hands back the time since this was last written: a second at most, if clocks run.
    let interval = if soonest - now <= LONGEST_CLOCK { 1_000 } else { 60_000 };
    if now - *recorded >= interval {
        arcade.store.record_uptime(now).await?;
        *recorded = now;
    }
    for (id, due) in upcoming.into_iter().take_while(|&(_, due)| due <= now) {
        _ = matches::settle(arcade, &id, due).await;
    }
    Ok(())
}
