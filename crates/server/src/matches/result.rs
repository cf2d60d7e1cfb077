//! The one result that is stored with a match's end, and how its origin reads it.

use plummet_protocol::OnlineGame;
use plummet_room::SeatOutcome;
use plummet_store::StoredResult;
use serde::{Deserialize, Serialize};

use super::Matches;
use super::record::Match;
use super::spec::Origin;
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::Uptime;

/// It is stored as JSON, so fields are only added, with defaults.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchResult {
    version: u8,
    pub id: MatchId,
    pub game: OnlineGame,
    pub origin: Origin,
    /// By seat, with `None` for an empty seat or a bot's.
    pub players: Vec<Option<PlayerId>>,
    /// By seat. It is empty if the match was called off.
    pub outcomes: Vec<SeatOutcome>,
    pub was_played: bool,
    #[serde(default)]
    pub ended_at: Uptime,
    /// By seat, whether its player never came, or dropped and did not return.
    #[serde(default)]
    pub stayed_away: Vec<bool>,
    /// Of a game of Four in a Row.
    #[serde(default)]
    pub moves: Option<usize>,
    #[serde(default)]
    pub was_closed: bool,
}

impl MatchResult {
    pub fn of(game: &Match, ended_at: Uptime) -> MatchResult {
        let overview = &game.overview;
        MatchResult {
            version: 1,
            id: game.id.clone(),
            game: overview.game,
            origin: game.purpose.origin.clone(),
            players: overview
                .seats
                .iter()
                .map(|seat| Some(seat.as_ref()?.player.clone()))
                .collect(),
            outcomes: overview.outcomes.clone(),
            was_played: overview.was_played,
            ended_at,
            stayed_away: game.state.stayed_away(),
            moves: game.state.moves(),
            was_closed: overview.was_closed,
        }
    }

    pub fn to_stored(&self) -> Result<StoredResult, ApiError> {
        let body = serde_json::to_string(self).map_err(ApiError::storage)?;
        Ok(StoredResult { match_id: self.id.0.clone(), unread_by: self.origin.reader(), body })
    }
}

impl Matches {
    /// Some of the results that an [origin's reader](Origin::reader) has not yet marked as read, on any node.
    pub async fn unread_results(&self, reader: &str) -> Result<Vec<MatchResult>, ApiError> {
        let bodies = self.store.unread_results(reader).await?;
        bodies.iter().map(|body| serde_json::from_str(body).map_err(ApiError::storage)).collect()
    }

    /// Returns those that were still unread, so each result is returned once among all nodes. An
    /// effect that must outlast a crash is written first, in a way that is safe to repeat.
    pub async fn mark_read(
        &self,
        mut results: Vec<MatchResult>,
    ) -> Result<Vec<MatchResult>, ApiError> {
        let ids: Vec<_> = results.iter().map(|result| &*result.id).collect();
        let marked = self.store.mark_results_read(&ids).await?;
        results.retain(|result| marked.contains(&result.id.0));
        Ok(results)
    }
}
