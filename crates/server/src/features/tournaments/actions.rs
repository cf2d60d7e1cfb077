//! Entering, withdrawing, and what an organiser does.

use std::sync::Arc;

use plummet_protocol::limits::LONGEST_TOURNAMENT_NAME;
use plummet_protocol::{HostAction, OnlineGame, ProblemCode, TournamentAction};
use plummet_tournament::{Event, Refusal};

use super::editor::Editor;
use super::record::Record;
use super::{TournamentRoutes, terms, viewer};
use crate::base::auth::SignedIn;
use crate::base::built_in::BuiltInBot;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId, TournamentId};
use crate::base::settings::stored::name_of;
use crate::base::text;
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
            if !viewer::admits(&editor.record, player) {
                return Err(ApiError::new(
                    ProblemCode::NoBots,
                    "This tournament does not admit bots.",
                ));
            }
            self.limits.check_entry(player)?;
            self.enter(&mut editor, player, team).await?;
        }
        Ok(editor.record)
    }

    async fn enter(
        &self,
        editor: &mut Editor<'_>,
        player: &PlayerId,
        team: Option<usize>,
    ) -> Result<(), ApiError> {
        let rating =
            ratings::rounded(self.ratings.of(editor.record.setup.terms.game, player).await?);
        editor.change(|record| Ok(record.state.join(player, rating, team)?)).await
    }

    /// The organiser's own choice admits them, whatever the terms say of other bots.
    async fn add_bots(
        &self,
        editor: &mut Editor<'_>,
        level: u32,
        count: Option<u32>,
    ) -> Result<(), ApiError> {
        if editor.record.setup.terms.game != OnlineGame::Four {
            let detail = "The arcade's own bots enter only tournaments of Four in a Row.";
            return Err(ApiError::new(ProblemCode::WrongFormat, detail));
        }
        let is_removed = |bot: &BuiltInBot| {
            editor.record.state.join(&bot.id(), 0, None) == Err(Refusal::Removed)
        };
        let bots: Vec<_> = BuiltInBot::of_level(level)?.filter(|bot| !is_removed(bot)).collect();
        let too_many = || {
            ApiError::new(
                ProblemCode::InvalidTerms,
                format!("This tournament can have {} bots of that level.", bots.len()),
            )
        };
        let entered =
            bots.iter().filter(|bot| editor.record.state.entrant(&bot.id()).is_some()).count();
        for &bot in
            bots.get(..count.map_or(entered + 1, |count| count as usize)).ok_or_else(too_many)?
        {
            let id = self.tournaments.matches.admit_built_in(bot).await?;
            self.enter(editor, &id, None).await?;
        }
        Ok(())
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
        if let TournamentAction::AddBots { level, count } = action {
            return self.add_bots(&mut editor, level, count).await.map(|()| editor.record);
        }
        let decide = |Record { state, setup, .. }: &Record| {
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
                TournamentAction::Rename { .. } if !organiser.account.host => {
                    return Err(ApiError::new(
                        ProblemCode::HostsOnly,
                        "Only the arcade's hosts can rename a tournament.",
                    ));
                }
                TournamentAction::Rename { name } => {
                    let name = text::title(name, "A tournament's name", LONGEST_TOURNAMENT_NAME)?;
                    Vec::from_iter((name != setup.terms.name).then_some(Event::Renamed { name }))
                }
                _ => Vec::new(),
            })
        };
        let before = editor.record.clone();
        editor.change(decide).await?;
        if editor.record.seq > before.seq {
            self.log_for_hosts(&before, &organiser.account.player.id, &action).await?;
        }
        Ok(editor.record)
    }

    /// Records what a host has overruled in someone else's tournament.
    async fn log_for_hosts(
        &self,
        before: &Record,
        actor: &str,
        action: &TournamentAction,
    ) -> Result<(), ApiError> {
        let (organiser, now) = (before.header.organiser_id.as_str(), self.tournaments.now().wall);
        let deed = name_of(&match action {
            _ if actor == organiser => return Ok(()),
            TournamentAction::Rename { .. } => HostAction::RenameTournament,
            TournamentAction::End => HostAction::EndTournament,
            TournamentAction::Correct { .. } => HostAction::CorrectResult,
            TournamentAction::Remove { .. } => HostAction::RemoveEntrant,
            _ => return Ok(()),
        });
        Ok(self
            .tournaments
            .store
            .add_log_entry(now, Some(actor), &deed, Some(organiser), &before.setup.terms.name)
            .await?)
    }
}
