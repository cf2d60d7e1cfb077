//! Making a tournament, afresh or as another run of an earlier one.

use plummet_protocol::limits::{LONGEST_TOURNAMENT_NAME, TOURNAMENT_DIGITS};
use plummet_protocol::{NewTournament, Organisers, ProblemCode, TournamentTerms, is_bot};
use plummet_store::{Commit, RequestKey, TournamentAppend, TournamentHeader};
use plummet_tournament::{EntrantStatus, Event};

use super::editor::{Alongside, Editor};
use super::record::{Record, Setup};
use super::{TournamentRoutes, terms};
use crate::base::auth::SignedIn;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId, TournamentId};
use crate::base::{idempotency, text};
use crate::matches::ratings;

impl TournamentRoutes {
    pub(super) async fn create(
        &self,
        organiser: &SignedIn,
        asked: &NewTournament,
        key: Option<RequestKey>,
    ) -> Result<TournamentId, ApiError> {
        let (store, settings) = (&self.tournaments.store, self.settings.get());
        organiser.refuse_muted()?;
        let mut terms = terms::settle(asked)?;
        terms.bots = asked.bots.unwrap_or(is_bot(&organiser.account.player.id));
        terms.name = text::title(&terms.name, "A tournament's name", LONGEST_TOURNAMENT_NAME)?;
        terms
            .rules
            .teams
            .iter()
            .chain([&terms.name])
            .try_for_each(|name| settings.check_polite(name))?;
        loop {
            if let Some(receipt) = idempotency::earlier(store, key.as_ref()).await?
                && let Some(id) = store.tournament_numbered(&receipt.number.to_string()).await?
            {
                return Ok(TournamentId(id));
            }
            terms::check_start(asked.starts_at, self.tournaments.now().wall)?;
            self.check_may_organise(organiser, &terms).await?;
            let first =
                self.draft(organiser, &terms, &[Event::Scheduled { at: asked.starts_at }])?;
            let (id, mut commit) = (TournamentId(first.header.id.clone()), Commit::default());
            (commit.tournaments, commit.unused_key) = (vec![first], key.clone());
            if self.tournaments.matches.open_all(&[], commit).await? {
                return Ok(id);
            }
        }
    }

    /// Makes another like it, with all who were not removed, unless that has been done.
    pub(super) async fn repeat(
        &self,
        editor: &mut Editor<'_>,
        organiser: &SignedIn,
    ) -> Result<(), ApiError> {
        while !editor.record.state.repeat(String::new())?.is_empty() {
            let (record, mut events) = (editor.record.clone(), vec![Event::Scheduled { at: None }]);
            let terms = &record.setup.terms;
            self.check_may_organise(organiser, terms).await?;
            let staying =
                record.state.entrants.iter().filter(|it| {
                    it.status != EntrantStatus::Removed && !record.is_gone(&it.player)
                });
            for entrant in staying {
                let rating = ratings::rounded(
                    self.ratings.of(terms.game, &PlayerId(entrant.player.clone())).await?,
                );
                events.push(Event::Joined {
                    player: entrant.player.clone(),
                    rating,
                    team: entrant.team,
                });
            }
            let (next, mut alongside) =
                (self.draft(organiser, terms, &events)?, Alongside::default());
            let repeated = record.state.repeat(next.header.id.clone())?;
            alongside.commit.tournaments.push(next);
            editor.append(&repeated, alongside).await?;
        }
        Ok(())
    }

    async fn check_may_organise(
        &self,
        organiser: &SignedIn,
        terms: &TournamentTerms,
    ) -> Result<(), ApiError> {
        let (settings, id) = (self.settings.get(), organiser.caller().id);
        settings.check_open(terms.game)?;
        if organiser.account.host {
            return Ok(());
        }
        if settings.values.organisers == Organisers::Hosts {
            return Err(ApiError::new(
                ProblemCode::HostsOnly,
                "Only the arcade's hosts can make a tournament.",
            ));
        }
        if let Some(most) = self.limits.most_open_tournaments()
            && self.tournaments.store.unfinished_tournaments_by(&id).await? >= most
        {
            let detail =
                format!("You have {most} tournaments that are not over. End one of them first.");
            return Err(ApiError::new(ProblemCode::TooManyTournaments, detail));
        }
        self.limits.check_tournament(&id)
    }

    /// A new tournament's first append. Storing it fails if the number that it has drawn is taken.
    fn draft(
        &self,
        organiser: &SignedIn,
        terms: &TournamentTerms,
        events: &[Event],
    ) -> Result<TournamentAppend, ApiError> {
        let setup =
            Setup { version: 1, terms: terms.clone(), seed: rand::random::<u64>().to_string() };
        let now = self.tournaments.now();
        let header = TournamentHeader {
            id: ids::new_id(),
            number: ids::new_number(TOURNAMENT_DIGITS),
            organiser_id: organiser.account.player.id.clone(),
            terms: serde_json::to_string(&setup).map_err(ApiError::storage)?,
            created_at: now.wall,
            created_uptime: now.uptime,
        };
        Record::new(header)?.extend(events, now)
    }
}
