//! Which name a player may have, under the host's rule for names.

use plummet_protocol::{NameRule, ProblemCode, SessionStatus, is_bot};
use plummet_store::{Account, Change, StoredPlayer};

use super::Accounts;
use crate::base::auth::SignedIn;
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids;
use crate::base::text::{self, generated};

impl Accounts {
    /// Returns the new player and their token.
    pub(super) async fn create(
        &self,
        client: Client,
        typed: Option<&str>,
        is_bot: bool,
    ) -> Result<(StoredPlayer, String), ApiError> {
        let settings = self.settings.get();
        let rule = self.arcade_rule(is_bot);
        let name = match (rule, typed) {
            // A program that sends its own name is not turned away for it.
            (NameRule::GeneratedOnly, _) | (NameRule::Generated, None) => generated::random_name(),
            (_, Some(typed)) => self.chosen_name(rule, typed).await?,
            (_, None) => {
                return Err(ApiError::new(
                    ProblemCode::NameRequired,
                    "This arcade asks for your `name`.",
                ));
            }
        };
        self.limits.check_guest(client)?;
        let id = if is_bot { ids::new_bot_id() } else { ids::new_id() };
        let (player, token) = (StoredPlayer { id, name }, ids::new_token());
        let (hash, now) = (ids::sha256(&token), self.clock.wall().0);
        match rule {
            NameRule::ClassList => self.pick(&player, Some(&hash)).await?,
            _ => self.store.create_player(&player, &hash, now).await?,
        }
        if settings.has_host {
            // The player exists now, and must get their token even if no console hears of them.
            _ = self.store.log_change(Change::Console).await;
        }
        Ok((player, token))
    }

    pub(super) async fn rename(&self, signed_in: &SignedIn, typed: &str) -> Result<(), ApiError> {
        let (account, id) = (&signed_in.account, signed_in.caller().id);
        let rule = self.rule_for(account);
        if is_locked(account, rule) {
            // A repeat of the request that picked the name succeeds, as a repeated rename does.
            let refusal =
                ApiError::new(ProblemCode::NameLocked, "Only the host can change your name.");
            return if text::clean(typed) == account.player.name { Ok(()) } else { Err(refusal) };
        }
        let player = StoredPlayer { id: id.0.clone(), name: self.chosen_name(rule, typed).await? };
        if rule == NameRule::ClassList {
            self.limits.check_rename(&id)?;
            self.pick(&player, None).await?;
        } else if player.name != account.player.name {
            self.limits.check_rename(&id)?;
            self.store.rename_player(&id, &player.name).await?;
        }
        self.changes.announce().await;
        Ok(())
    }

    pub(super) async fn status(
        &self,
        account: &Account,
        token: &str,
    ) -> Result<SessionStatus, ApiError> {
        let rule = self.rule_for(account);
        let name_locked = is_locked(account, rule);
        let lacks_name = match rule {
            NameRule::Asked => generated::is_generated(&account.player.name),
            NameRule::ClassList => !self.store.is_on_class_list(&account.player.id).await?,
            NameRule::Generated | NameRule::GeneratedOnly => false,
        };
        Ok(SessionStatus {
            host: account.host,
            name_locked,
            needs_name: lacks_name && !name_locked && !account.muted,
            rescued: self.store.is_rescued(&ids::sha256(token), self.clock.wall().0).await?,
        })
    }

    fn rule_for(&self, account: &Account) -> NameRule {
        if account.host {
            NameRule::Generated
        } else {
            self.arcade_rule(is_bot(&account.player.id))
        }
    }

    /// A bot is on no class list, and must not take a pupil's name from it.
    fn arcade_rule(&self, is_bot: bool) -> NameRule {
        match self.settings.get().values.names {
            NameRule::ClassList if is_bot => NameRule::Asked,
            rule => rule,
        }
    }

    async fn chosen_name(&self, rule: NameRule, typed: &str) -> Result<String, ApiError> {
        let name = text::name(typed)?;
        let refusal = |detail| ApiError::new(ProblemCode::NameRequired, detail);
        if rule == NameRule::ClassList {
            let list = self.store.class_list().await?.into_iter().map(|it| it.name);
            let alike = list.filter(|listed| text::folded(listed) == text::folded(&name));
            return alike
                .max_by_key(|listed| *listed == name)
                .ok_or_else(|| refusal("Pick your name from the class list."));
        }
        if rule == NameRule::Asked && generated::is_generated(&name) {
            return Err(refusal("Give your own name, and not one that the arcade makes up."));
        }
        self.settings.get().check_polite(&name).map(|()| name)
    }

    async fn pick(&self, player: &StoredPlayer, new_token: Option<&str>) -> Result<(), ApiError> {
        let detail = "Someone has picked that name. If it is yours, ask the host.";
        match self.store.pick_class_name(player, new_token, self.clock.wall().0).await? {
            true => Ok(()),
            false => Err(ApiError::new(ProblemCode::NameTaken, detail)),
        }
    }
}

fn is_locked(account: &Account, rule: NameRule) -> bool {
    account.name_locked || rule == NameRule::GeneratedOnly
}
