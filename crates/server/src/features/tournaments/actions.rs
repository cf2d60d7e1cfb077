//! Entering, withdrawing, and what an organiser does.

use std::sync::Arc;

use plummet_protocol::{ProblemCode, TournamentAction};

use super::record::Record;
use super::{TournamentRoutes, terms, viewer};
use crate::base::auth::SignedIn;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId, TournamentId};
use crate::matches::ratings;

impl TournamentRoutes {
    pub(super) async fn join(
        &self,
        id: &TournamentId,
        player: &PlayerId,
        team: Option<usize>,
    ) -> Result<Arc<Record>, ApiError> {
        let mut editor = self.tournaments.edit(id).await?;
        if !editor.record.state.join(player, 0, team)?.is_empty() {
            self.limits.check_entry(player)?;
            let rating =
                ratings::rounded(self.ratings.of(editor.record.setup.terms.game, player).await?);
            editor.change(|record| Ok(record.state.join(player, rating, team)?)).await?;
        }
        Ok(editor.record)
    }

    pub(super) async fn withdraw(
        &self,
        id: &TournamentId,
        player: &PlayerId,
    ) -> Result<Arc<Record>, ApiError> {
        let mut editor = self.tournaments.edit(id).await?;
        editor.change(|record| Ok(record.state.withdraw(player)?)).await?;
        Ok(editor.record)
    }

    pub(super) async fn act(
        &self,
        id: &TournamentId,
        organiser: &SignedIn,
        action: TournamentAction,
    ) -> Result<Arc<Record>, ApiError> {
        let mut editor = self.tournaments.edit(id).await?;
        if !viewer::is_organiser(&editor.record, organiser) {
            let detail = "Only the tournament's organiser, or a host of the arcade, can do that.";
            return Err(ApiError::new(ProblemCode::NotOrganiser, detail));
        }
        if let TournamentAction::Repeat = action {
            return self.repeat(&mut editor, organiser).await.map(|()| editor.record);
        }
        let decide = |Record { state, .. }: &Record| {
            Ok(match &action {
                TournamentAction::Start => state.start()?,
                TournamentAction::Schedule { at } => {
                    terms::check_start(*at, self.tournaments.now().wall)?;
                    state.schedule(*at)?
                }
                TournamentAction::Hold => state.hold(true)?,
                TournamentAction::Release => state.hold(false)?,
                TournamentAction::Remove { player_id } => state.remove(&ids::tidy(player_id))?,
                TournamentAction::Correct { pairing, winner } => {
                    state.correct(*pairing, winner.as_deref().map(ids::tidy).as_deref())?
                }
                TournamentAction::End => state.end()?,
                _ => Vec::new(),
            })
        };
        editor.change(decide).await.map(|()| editor.record)
    }
}
