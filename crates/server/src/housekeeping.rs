//! What the server does unasked. Each chore has a loop of its own, so that one which waits on the
//! database holds up no other. A failure is in the log already, and the next round tries again.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use plummet_store::Uptime;
use tokio::time::{Interval, MissedTickBehavior, interval, timeout};

use crate::error::ApiError;
use crate::locks::lock;
use crate::{Arcade, changes, cluster, expiry, live, lobby, matches, queue};

const TICK: Duration = Duration::from_millis(200);
const MATCHES_A_TICK: u32 = 100;
/// No game's clock holds more than this.
const LONGEST_CLOCK: Uptime = 600_000;
const SLOW_ANSWER: Uptime = 500;
/// A database may take the uptime and still refuse moves. Clocks then wait this long for another try.
const RETRY_WITHIN: Duration = Duration::from_secs(5);
const HOUR_MS: i64 = 3_600_000;
/// With more watchers than this, the lobby's news comes less often than each tick.
const LOBBY_WATCHERS_A_TICK: usize = 1_000;

pub fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

pub async fn run(arcade: &Arc<Arcade>) -> Infallible {
    tokio::select! {
        never = watch_for_freezes(arcade) => never,
        never = keep_time(arcade) => never,
        never = pair(arcade) => never,
        never = tell_lobby(arcade) => never,
        never = follow_changes(arcade) => never,
        never = keep_in_step(arcade) => never,
        never = sweep(arcade) => never,
    }
}

/// Reads the clock at every tick and waits on nothing else, so that only a freeze leaves a gap.
async fn watch_for_freezes(arcade: &Arcade) -> Infallible {
    let (mut ticks, mut was_in_grace) = (every(TICK), false);
    loop {
        ticks.tick().await;
        let is_in_grace = arcade.clock.is_in_grace();
        if std::mem::replace(&mut was_in_grace, is_in_grace) != is_in_grace {
            // Clients have been counting clocks down, and absences up, all the while.
            matches::repeat_news(arcade);
        }
    }
}

async fn keep_time(arcade: &Arc<Arcade>) -> Infallible {
    let (mut ticks, mut recorded) = (every(TICK), arcade.clock.uptime());
    loop {
        ticks.tick().await;
        arcade.attendance.forget_the_long_gone();
        let (mut asking, asked) =
            (pin!(record_uptime(arcade, &mut recorded)), arcade.clock.steady());
        let due = loop {
            if let Ok(due) = timeout(Duration::from_millis(SLOW_ANSWER as u64), &mut asking).await {
                break due;
            }
            // A failure can take seconds to show, and those must not be charged to anyone.
            if arcade.clock.steady() - asked >= SLOW_ANSWER {
                hold_clocks(arcade, true);
            }
        };
        let has_refused_move =
            lock(&arcade.refused_at).is_some_and(|at| at.elapsed() < RETRY_WITHIN);
        hold_clocks(arcade, due.is_err() || has_refused_move);
        _ = matches::settle(arcade, &due.unwrap_or_default()).await;
    }
}

fn hold_clocks(arcade: &Arcade, is_held: bool) {
    match (arcade.clock.is_held(), is_held) {
        (false, true) => tracing::warn!("clocks are stopped until the database takes writes"),
        (true, false) => tracing::info!("the database takes writes again, and clocks run"),
        _ => return,
    }
    arcade.clock.hold(is_held);
}

/// Gives the matches whose time may have come.
async fn record_uptime(arcade: &Arcade, recorded: &mut Uptime) -> Result<Vec<String>, ApiError> {
    let (now, mut upcoming) = (arcade.clock.uptime(), arcade.store.next_due(1).await?);
    if upcoming.iter().any(|&(_, due)| due <= now) {
        upcoming = arcade.store.next_due(MATCHES_A_TICK).await?;
    }
    // A crash hands back the time since this was last written: a second at most, if clocks run.
    let interval = match upcoming.first() {
        _ if arcade.clock.is_held() => 0,
        Some((_, soonest)) if soonest - now <= LONGEST_CLOCK => 1_000,
        Some(_) => 60_000,
        None => Uptime::MAX,
    };
    if now - *recorded >= interval {
        arcade.store.record_uptime(now).await?;
        *recorded = now;
    }
    Ok(upcoming.into_iter().take_while(|&(_, due)| due <= now).map(|(id, _)| id).collect())
}

async fn pair(arcade: &Arc<Arcade>) -> Infallible {
    let mut ticks = every(TICK);
    loop {
        ticks.tick().await;
        _ = arcade.finish(|arcade| async move { queue::tend(&arcade).await }).await;
    }
}

async fn tell_lobby(arcade: &Arcade) -> Infallible {
    loop {
        let ticks = arcade.lobby.watchers().div_ceil(LOBBY_WATCHERS_A_TICK).max(1);
        tokio::time::sleep(TICK * ticks as u32).await;
        _ = lobby::announce(arcade).await;
    }
}

async fn follow_changes(arcade: &Arcade) -> Infallible {
    loop {
        _ = timeout(TICK, arcade.changes.rumour.notified()).await;
        _ = changes::catch_up(arcade).await;
    }
}

async fn keep_in_step(arcade: &Arc<Arcade>) -> Infallible {
    let (mut ticks, mut orphanage) = (every(cluster::BEAT), live::Orphanage::default());
    loop {
        ticks.tick().await;
        // Matches first: the node of any that is found then has its row by the time that nodes are read.
        let Ok(in_play) = live::in_play(arcade).await else { continue };
        if cluster::beat(arcade).await.is_ok() {
            orphanage.void_lost(arcade, in_play).await;
        }
        live::forget_unwatched(arcade);
        if arcade.store.is_remote() {
            _ = matches::reconcile(arcade).await;
        }
    }
}

async fn sweep(arcade: &Arcade) -> Infallible {
    let (mut ticks, mut swept) = (every(Duration::from_secs(1)), None);
    loop {
        ticks.tick().await;
        let hour = Some(arcade.clock.wall().div_euclid(HOUR_MS));
        if swept != hour && !arcade.clock.is_held() {
            _ = expiry::sweep(arcade).await;
            swept = hour;
        }
    }
}
