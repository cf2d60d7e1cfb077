//! Challenges as the API shows them, in their own routes and in a player's news.

use plummet_protocol::{Challenge, ChallengeStatus, Player};
use plummet_room::Millis;
use plummet_store::{ChallengeStage, Store, StoredChallenge};

use super::error::ApiError;
use super::time::UnixMillis;

/// A challenge is listed for this long after it closes, so that both players hear how.
const END_IS_NEWS_FOR: Millis = 30_000;

pub async fn of_player(
    store: &Store,
    id: &str,
    now: UnixMillis,
) -> Result<Vec<Challenge>, ApiError> {
    store
        .challenges_of(id, now.0 - END_IS_NEWS_FOR)
        .await?
        .into_iter()
        .map(|it| show(it, now))
        .collect()
}

pub fn show(stored: StoredChallenge, now: UnixMillis) -> Result<Challenge, ApiError> {
    Ok(Challenge {
        id: stored.id,
        from: Player { id: stored.from_id, name: stored.from_name },
        to: Player { id: stored.to_id, name: stored.to_name },
        terms: serde_json::from_str(&stored.terms).map_err(ApiError::storage)?,
        status: match stored.status {
            ChallengeStage::Open if now.0 < stored.expires_at => ChallengeStatus::Open,
            ChallengeStage::Open | ChallengeStage::Expired => ChallengeStatus::Expired,
            ChallengeStage::Accepted => ChallengeStatus::Accepted,
            ChallengeStage::Declined => ChallengeStatus::Declined,
            ChallengeStage::Withdrawn => ChallengeStatus::Withdrawn,
        },
        reason: stored.reason.and_then(|it| serde_json::from_str(&it).ok()),
        expires_at: stored.expires_at,
    })
}
