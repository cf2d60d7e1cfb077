//! Forgetting what nobody needs any longer.

use std::time::Duration;

use crate::clock::DAY_MS;
use crate::error::ApiError;
use crate::runs::seeds;
use crate::{Arcade, idempotency};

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

pub async fn sweep(arcade: &Arcade) -> Result<(), ApiError> {
    let (store, now, rules) = (&arcade.store, arcade.clock.wall(), arcade.hosting.retention);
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
        let day = at.div_euclid(DAY_MS);
        guests = store.forget_guests_before(day * DAY_MS, day).await?;
    }
    store.forget_seeds_before(now - seeds::LIFE_MS).await?;
    store.forget_receipts_before(now - idempotency::LIFE_MS).await?;
    store.forget_old_changes().await?;
    if lines + replays + guests > 0 {
        tracing::info!(lines, replays, guests, "expired");
    }
    Ok(())
}
