//! Whom a player could challenge, and how they have fared against each.

use std::collections::BTreeMap;

use plummet_protocol::{HeadToHead, OnlineGame, Opponents, Player, ScoreAgainst, is_bot};
use plummet_room::SeatOutcome;

use super::Challenges;
use crate::base::auth;
use crate::base::built_in::BuiltInBot;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;

const MEETINGS_COUNTED: u32 = 500;
/// Recent opponents come from this many of the newest matches.
const RECENT_MATCHES: u32 = 50;
const RECENT_SHOWN: usize = 8;
const BOTS_SHOWN: usize = 50;

impl Challenges {
    pub(super) async fn opponents(
        &self,
        player: &PlayerId,
        game: OnlineGame,
    ) -> Result<Opponents, ApiError> {
        let met = self.store.recent_opponents(player, RECENT_MATCHES).await?.into_iter();
        let here =
            met.filter(|it| !is_bot(&it.id) && self.presence.is_here(&PlayerId(it.id.clone())));
        let mut bots = self.presence.bots_online(game, BOTS_SHOWN);
        bots.retain(|it| it.id != player.0);
        Ok(Opponents {
            recent: here.take(RECENT_SHOWN).map(|it| Player { id: it.id, name: it.name }).collect(),
            bots,
        })
    }

    /// A match that a third player won counts for neither.
    pub(super) async fn head_to_head(
        &self,
        player: &PlayerId,
        other: &PlayerId,
    ) -> Result<HeadToHead, ApiError> {
        auth::find_player(&self.store, other).await?;
        let limit = if player == other { 0 } else { MEETINGS_COUNTED };
        let ids = self.store.matches_between(player, other, limit).await?;
        let mut scores = BTreeMap::new();
        for meeting in self.matches.load_all(&ids).await? {
            let (overview, game) = (&meeting.overview, meeting.overview.game);
            let outcome = |id| overview.outcomes.get(overview.seat_of(id)?);
            let score =
                scores.entry(game).or_insert(ScoreAgainst { game, ..ScoreAgainst::default() });
            match (outcome(player), outcome(other)) {
                (Some(SeatOutcome::Win), _) => score.wins += 1,
                (_, Some(SeatOutcome::Win)) => score.losses += 1,
                (Some(SeatOutcome::Draw), Some(SeatOutcome::Draw)) => score.draws += 1,
                _ => {}
            }
        }
        let is_built_in = BuiltInBot::with_id(other).is_some();
        Ok(HeadToHead {
            plays: if is_built_in {
                Some(OnlineGame::Four)
            } else {
                self.presence.game_of(other).filter(|_| is_bot(other))
            },
            scores: scores.into_values().filter(|it| it.wins + it.draws + it.losses > 0).collect(),
            here: self.presence.is_here(other) || is_built_in,
        })
    }
}
