//! Asking one player for a game. A challenge is a row, which the commit that opens its match
//! closes, so it gives one game however answers race.

mod opponents;
mod routes;
mod terms;

use std::sync::Arc;

use plummet_protocol::limits::MOST_OPEN_CHALLENGES;
use plummet_protocol::{
    Challenge, ChallengeAction, ChallengeStatus, ChallengeTerms, DeclineReason, NewChallenge,
    OnlineGame, ProblemCode, is_bot,
};
use plummet_room::Millis;
use plummet_store::{ChallengeStage, Commit, Store, StoredChallenge};

pub use self::routes::routes;
use crate::base::auth::{self, Caller};
use crate::base::built_in::BuiltInBot;
use crate::base::challenges::{of_player, show};
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, PlayerId};
use crate::base::limits::Limits;
use crate::base::settings::Settings;
use crate::base::tasks::Tasks;
use crate::cluster::ChangeLog;
use crate::matches::Matches;
use crate::matches::presence::Presence;

/// Long enough to finish a game first.
const LIFE: Millis = 3 * 60_000;

pub struct Challenges {
    pub store: Store,
    pub clock: ServerClock,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub settings: Arc<Settings>,
    pub changes: Arc<ChangeLog>,
    pub presence: Arc<Presence>,
    pub matches: Arc<Matches>,
}

impl Challenges {
    /// The same again gives the one that stands, and one on other terms replaces it. One that
    /// crosses the other player's accepts theirs.
    async fn create(
        self: Arc<Self>,
        from: Caller,
        asked: NewChallenge,
    ) -> Result<Challenge, ApiError> {
        let to = self.target(&from, &asked.player_id.as_str().into()).await?;
        let terms = terms::settle(&asked, [&from.id, &to.id])?;
        self.settings.get().check_open(terms.game)?;
        loop {
            let open = self.open_of(&from.id).await?;
            let is_with_them = |it: &&Challenge| {
                it.terms.game == terms.game && [&it.from.id, &it.to.id].contains(&&to.id.0)
            };
            match open.iter().find(is_with_them) {
                Some(theirs) if theirs.from.id == to.id.0 => {
                    // Nobody's rating is put at stake unless they asked for that.
                    let agreed =
                        ChallengeTerms { rated: theirs.terms.rated && terms.rated, ..theirs.terms };
                    if self.open_match(theirs, agreed).await? {
                        return Ok(self.find(&theirs.id, &from.id).await?.1);
                    }
                }
                Some(own) if own.terms == terms => {
                    return self.answer_for_built_in(own.clone()).await;
                }
                Some(own) => self.close(&own.id, &from.id, None).await?,
                None => {
                    self.check_allowance(&from.id, &to.id, &open)?;
                    if let Some(made) = self.add(&from, &to, terms).await? {
                        return self.answer_for_built_in(made).await;
                    }
                }
            }
        }
    }

    /// An answer that has been given already changes nothing.
    async fn act(
        self: Arc<Self>,
        id: String,
        player: PlayerId,
        action: ChallengeAction,
    ) -> Result<Challenge, ApiError> {
        loop {
            let challenge = self.find(&id, &player).await?.1;
            let (actor, outcome) = match action {
                ChallengeAction::Accept => (&challenge.to, ChallengeStatus::Accepted),
                ChallengeAction::Decline { .. } => (&challenge.to, ChallengeStatus::Declined),
                _ => (&challenge.from, ChallengeStatus::Withdrawn),
            };
            if actor.id != player.0 {
                let detail =
                    "Only its sender can withdraw a challenge, and only the other can answer it.";
                return Err(ApiError::new(ProblemCode::NotSeated, detail));
            }
            match (challenge.status, action) {
                (status, _) if status == outcome => return Ok(challenge),
                (ChallengeStatus::Open, ChallengeAction::Accept) => {
                    _ = self.open_match(&challenge, challenge.terms).await?
                }
                (ChallengeStatus::Open, ChallengeAction::Decline { reason }) => {
                    self.close(&id, &player, reason).await?
                }
                (ChallengeStatus::Open, _) => self.close(&id, &player, None).await?,
                _ => {
                    return Err(ApiError::new(
                        ProblemCode::ChallengeClosed,
                        "That challenge no longer stands.",
                    ));
                }
            }
        }
    }

    async fn target(&self, from: &Caller, id: &PlayerId) -> Result<Caller, ApiError> {
        if *id == from.id {
            return Err(ApiError::new(ProblemCode::OwnAccount, "You cannot challenge yourself."));
        }
        if let Some(bot) = BuiltInBot::with_id(id) {
            self.matches.admit_built_in(bot).await?;
        }
        match auth::find_account(&self.store, id).await? {
            account if account.banned => {
                Err(ApiError::new(ProblemCode::NotFound, "That player can no longer play here."))
            }
            account => Ok(Caller { id: PlayerId(account.player.id), name: account.player.name }),
        }
    }

    fn check_allowance(
        &self,
        from: &PlayerId,
        to: &PlayerId,
        open: &[Challenge],
    ) -> Result<(), ApiError> {
        if open.iter().filter(|it| it.from.id == from.0).count() >= MOST_OPEN_CHALLENGES {
            let detail = format!(
                "You have {MOST_OPEN_CHALLENGES} challenges waiting. Withdraw one of them first."
            );
            return Err(ApiError::new(ProblemCode::TooManyChallenges, detail));
        }
        self.limits.check_challenge(from, to)
    }

    /// Returns `None` if another between them was quicker.
    async fn add(
        &self,
        from: &Caller,
        to: &Caller,
        terms: ChallengeTerms,
    ) -> Result<Option<Challenge>, ApiError> {
        let now = self.clock.wall();
        let new = StoredChallenge {
            id: ids::new_id(),
            from_id: from.id.0.clone(),
            from_name: from.name.clone(),
            to_id: to.id.0.clone(),
            to_name: to.name.clone(),
            terms: serde_json::to_string(&terms).map_err(ApiError::storage)?,
            status: ChallengeStage::Open,
            reason: None,
            expires_at: now.0 + LIFE,
        };
        let is_added = self.store.add_challenge(&new, terms.game.id(), now.0).await?;
        self.changes.announce().await;
        is_added.then(|| show(new, now)).transpose()
    }

    async fn answer_for_built_in(
        self: Arc<Self>,
        challenge: Challenge,
    ) -> Result<Challenge, ApiError> {
        let Some(bot) = BuiltInBot::with_id(&challenge.to.id) else { return Ok(challenge) };
        let answer = match challenge.terms.game {
            OnlineGame::Four => ChallengeAction::Accept,
            _ => ChallengeAction::Decline { reason: Some(DeclineReason::OtherGame) },
        };
        self.act(challenge.id, bot.id(), answer).await
    }

    /// Returns `false` if the challenge has closed meanwhile, or the match must be opened again.
    async fn open_match(
        &self,
        challenge: &Challenge,
        terms: ChallengeTerms,
    ) -> Result<bool, ApiError> {
        self.settings.get().check_running()?;
        let players = [&challenge.from, &challenge.to].map(|it| PlayerId(it.id.clone()));
        let mut commit = Commit::default();
        commit.challenge = Some((challenge.id.clone(), self.clock.wall().0));
        let game = (MatchId(challenge.id.clone()), terms::spec(terms, players.clone()));
        if !self.matches.open_all(&[game], commit).await? {
            return Ok(false);
        }
        // A person plays one game at a time. Any challenge that this misses expires by itself.
        for person in players.iter().filter(|id| !is_bot(id)) {
            for other in self.open_of(person).await.unwrap_or_default() {
                if other.from.id == person.0 {
                    _ = self.close(&other.id, person, None).await;
                }
            }
        }
        Ok(true)
    }

    async fn close(
        &self,
        id: &str,
        player: &PlayerId,
        reason: Option<DeclineReason>,
    ) -> Result<(), ApiError> {
        let (stored, reason) =
            (self.find(id, player).await?.0, reason.map(|it| serde_json::json!(it).to_string()));
        self.store.close_challenge(&stored, player, reason.as_deref(), self.clock.wall().0).await?;
        self.changes.announce().await;
        Ok(())
    }

    /// Only its two players can find it.
    async fn find(
        &self,
        id: &str,
        player: &PlayerId,
    ) -> Result<(StoredChallenge, Challenge), ApiError> {
        let stored = self
            .store
            .challenge(id)
            .await?
            .filter(|it| [&it.from_id, &it.to_id].contains(&&player.0));
        let stored = stored.ok_or_else(|| {
            ApiError::new(ProblemCode::NotFound, "You have no challenge with that id.")
        })?;
        Ok((stored.clone(), show(stored, self.clock.wall())?))
    }

    async fn open_of(&self, player: &PlayerId) -> Result<Vec<Challenge>, ApiError> {
        let mut challenges = of_player(&self.store, player, self.clock.wall()).await?;
        challenges.retain(|it| it.status == ChallengeStatus::Open);
        Ok(challenges)
    }
}
