//! Opening a match from its spec.

use std::sync::Arc;

use futures_util::future::try_join_all;
use plummet_protocol::{Player, ProblemCode};
use plummet_store::{Commit, Stage};

use super::commit::Draft;
use super::record::Match;
use super::spec::{Entrant, MatchSpec, Occupant, Purpose};
use super::{Matches, ratings, rules};
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId};
use crate::base::time::Uptime;

impl Matches {
    /// Opens a match along with whatever `commit` claims. Returns `None` if one of its claims or
    /// conditions fails, or if the room number that was drawn is taken.
    pub async fn open(
        &self,
        spec: &MatchSpec,
        commit: Commit,
    ) -> Result<Option<Arc<Match>>, ApiError> {
        let now = self.clock.uptime();
        let draft = self.draft(MatchId(ids::new_id()), ids::new_room_number(), spec, now).await?;
        Ok(self.commit(vec![draft], commit, now).await?.and_then(|it| self.announce(it)))
    }

    /// Opens all of the matches under the ids given, along with `commit`, or else none. Returns
    /// whether it did.
    pub async fn open_all(
        &self,
        specs: &[(MatchId, MatchSpec)],
        commit: Commit,
    ) -> Result<bool, ApiError> {
        let now = self.clock.uptime();
        let drafts = specs
            .iter()
            .map(|(id, spec)| self.draft(id.clone(), ids::new_room_number(), spec, now));
        let committed = self.commit(try_join_all(drafts).await?, commit, now).await?;
        Ok(committed.map(|it| self.announce(it)).is_some())
    }

    /// It keeps the room's number, unless another room has taken that since the last match ended.
    pub(super) async fn draft_rematch(
        &self,
        id: MatchId,
        last: &Match,
        now: Uptime,
    ) -> Result<Draft, ApiError> {
        let mut number = last.overview.room_number.clone();
        while let Some((_, Stage::Waiting | Stage::Playing)) =
            self.store.match_in_room(&number).await?
        {
            number = ids::new_room_number();
        }
        let presence = self.presence.at(last);
        let spec = last.rematch_spec(&presence.absences(last), presence.spectators);
        self.draft(id, number, &spec, now).await
    }

    async fn draft(
        &self,
        id: MatchId,
        room_number: String,
        spec: &MatchSpec,
        now: Uptime,
    ) -> Result<Draft, ApiError> {
        let mut occupants = Vec::new();
        for entrant in &spec.seats {
            occupants.push(match entrant {
                Some(entrant) => Some(self.occupant(entrant, spec).await?),
                None => None,
            });
        }
        let purpose = Purpose { origin: spec.origin.clone(), no_show: spec.no_show };
        let mut draft = Draft::of(Match::empty(id, spec.terms.game(), purpose).into());
        draft.add(rules::opening(spec, room_number, occupants), self.clock.wall(), now)?;
        Ok(draft)
    }

    async fn occupant(&self, entrant: &Entrant, spec: &MatchSpec) -> Result<Occupant, ApiError> {
        let id = match entrant {
            Entrant::Player(id) => id,
            Entrant::Bot(bot, level) => return Ok((bot.clone(), Some(*level), None)),
        };
        let deleted =
            || ApiError::new(ProblemCode::OpponentAway, "A player has deleted their account.");
        let player = self.store.player(id).await?.ok_or_else(deleted)?;
        let rating = match spec.rated {
            true => Some(ratings::rounded(self.ratings.of(spec.terms.game(), id).await?)),
            false => None,
        };
        Ok((Player { id: player.id, name: player.name }, None, rating))
    }
}
