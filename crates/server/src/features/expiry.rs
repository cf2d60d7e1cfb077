//! Forgetting what nobody needs any longer.

use std::convert::Infallible;
use std::time::Duration;

use plummet_protocol::limits::SEED_LIFE_MS;
use plummet_store::Store;

use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::idempotency;
use crate::base::time::{DAY_MS, UnixMillis};

const HOUR_MS: i64 = 3_600_000;
/// For this long after a link expires, whoever opens it is told so.
const LINKS_KEPT_MS: i64 = 30 * DAY_MS;

/// How long each thing is kept. `None` is for ever.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    pub chat: Option<Duration>,
    /// From their last visit, for those with no password, game, score or chat.
    pub guests: Option<Duration>,
    /// Those that were only shared, and those of unrated matches.
    pub replays: Option<Duration>,
}

impl Default for Retention {
    fn default() -> Retention {
        let days = |count: u64| Some(Duration::from_millis(count * DAY_MS as u64));
        Retention { chat: days(30), guests: days(90), replays: days(180) }
    }
}

/// Sweeps once in each hour.
pub async fn run(store: &Store, clock: &ServerClock, rules: Retention) -> Infallible {
    let (mut ticker, mut swept) = (clock.ticker(Duration::from_secs(1)), None);
    loop {
        ticker.tick().await;
        let hour = Some(clock.wall().0.div_euclid(HOUR_MS));
        if swept != hour && !clock.is_stalled() {
            _ = sweep(store, clock.wall(), rules).await;
            swept = hour;
        }
    }
}

async fn sweep(
    store: &Store,
    UnixMillis(now): UnixMillis,
    rules: Retention,
) -> Result<(), ApiError> {
    // What a release without these rules stored has its whole time from the upgrade.
    let began = store.expiry_began(now).await?;
    let cutoff = |life: Option<Duration>| {
        now.checked_sub(life?.as_millis().try_into().ok()?).filter(|&cutoff| cutoff >= began)
    };
    let (mut lines, mut replays, mut guests) = (0, 0, 0);
    if let Some(at) = cutoff(rules.chat) {
        lines = store.forget_chat_before(at).await?;
    }
    if let Some(at) = cutoff(rules.replays) {
        replays = store.forget_unranked_replays_before(at).await?;
    }
    if let Some(at) = cutoff(rules.guests) {
        // Visits are known only to the day, and none is noted on a player's first.
        let day = UnixMillis(at).day();
        guests = store.forget_guests_before(day * DAY_MS, day).await?;
    }
    store.forget_seeds_before(now - SEED_LIFE_MS).await?;
    store.forget_receipts_before(now - idempotency::LIFE_MS).await?;
    store.forget_links_before(now - LINKS_KEPT_MS).await?;
    store.forget_challenges_before(now - DAY_MS).await?;
    store.forget_old_changes().await?;
    store.forget_rounds_of_finished_matches().await?;
    if lines + replays + guests > 0 {
        tracing::info!(lines, replays, guests, "expired");
    }
    Ok(())
}
