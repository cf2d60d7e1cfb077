//! One-use links, which make a host or rescue a player.
//!
//! The secret follows a `#`, so a browser never sends it in an address, and no log has it. Opening
//! the page spends nothing: only a `POST` does.

use plummet_protocol::{HostAction, LinkPurpose, OneUseLink, Player, ProblemCode};
use plummet_room::Millis;
use plummet_store::{LinkKind, Store, StoredLink, StoredPlayer};

use super::moderator::Moderator;
use crate::base::auth::{self, SignedIn};
use crate::base::clock::Clock;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId};
use crate::base::text::generated;
use crate::base::time::DAY_MS;

const HOST_LINK_LIFE: Millis = DAY_MS;
const RESCUE_LINK_LIFE: Millis = 10 * 60_000;
/// How long a rescued player has to set a new password.
const PASSWORD_WITHIN: Millis = 30 * 60_000;

/// A link that makes the arcade's first host, unless it has one.
pub async fn first_host_link(store: &Store, clock: Clock) -> Result<Option<OneUseLink>, ApiError> {
    if store.host_count().await? > 0 {
        return Ok(None);
    }
    Moderator::new(store.clone(), clock).add_link(LinkKind::FirstHost, None).await.map(Some)
}

impl Moderator {
    pub async fn host_link(&self) -> Result<OneUseLink, ApiError> {
        let link = self.add_link(LinkKind::Host, None).await?;
        self.record(HostAction::HostLink, None, "").await.map(|()| link)
    }

    /// It replaces any earlier one for that player.
    pub async fn rescue_link(&self, id: &str) -> Result<OneUseLink, ApiError> {
        let id = &PlayerId::from(id);
        if auth::find_account(&self.store, id).await?.banned {
            return Err(ApiError::new(
                ProblemCode::Banned,
                "That player is banned. Unban them first.",
            ));
        }
        self.store.expire_links_for(id, self.now.0).await?;
        let link = self.add_link(LinkKind::Rescue, Some(id.0.clone())).await?;
        self.record(HostAction::RescueLink, Some(id), "").await.map(|()| link)
    }

    async fn add_link(
        &self,
        kind: LinkKind,
        player_id: Option<String>,
    ) -> Result<OneUseLink, ApiError> {
        let life = if kind == LinkKind::Rescue { RESCUE_LINK_LIFE } else { HOST_LINK_LIFE };
        let (secret, made_by) = (ids::new_secret(), self.host.clone().map(|id| id.0));
        let (hash, expires_at) = (ids::sha256(&secret), (self.now + life).0);
        self.store
            .add_link(&StoredLink { hash, kind, player_id, made_by, expires_at, used: false })
            .await?;
        Ok(OneUseLink { path: format!("welcome#{secret}"), expires_in_ms: life })
    }

    /// Finds a link that is still good, and what it is for.
    pub(super) async fn check_link(
        &self,
        secret: &str,
    ) -> Result<(StoredLink, LinkPurpose), ApiError> {
        // A full stop or a bracket is often copied along with a link.
        let hash = ids::sha256(ids::tidy(secret.trim_matches(|c: char| !c.is_alphanumeric())));
        let unknown = || {
            ApiError::new(
                ProblemCode::NotFound,
                "This arcade made no such link. Check that all of it was copied.",
            )
        };
        let link = self.store.link(&hash).await?.ok_or_else(unknown)?;
        let expired = |detail| Err(ApiError::new(ProblemCode::LinkExpired, detail));
        if link.used {
            return Err(used());
        }
        if link.expires_at <= self.now.0 {
            return expired("This link has expired. Ask for a new one.");
        }
        if link.kind == LinkKind::FirstHost && self.store.host_count().await? > 0 {
            return expired("This link was for the first host, and the arcade has one now.");
        }
        if let Some(maker) = &link.made_by
            && self.store.account(maker).await?.is_none_or(|it| !it.host || it.banned)
        {
            return expired("Whoever made this link is no longer a host. Ask for a new one.");
        }
        let Some(id) = link.player_id.clone().map(PlayerId) else {
            return Ok((link, LinkPurpose::Host));
        };
        let account = auth::find_account(&self.store, &id).await?;
        auth::refuse_banned(&account)?;
        Ok((link, LinkPurpose::Rescue { player: Player { id: id.0, name: account.player.name } }))
    }

    /// Spends a link. Returns who its opener now is, and their token.
    pub(super) async fn use_link(
        mut self,
        secret: &str,
        opener: Option<&SignedIn>,
    ) -> Result<(StoredPlayer, String), ApiError> {
        let ((link, purpose), now) = (self.check_link(secret).await?, self.now.0);
        let (player, token) = match (purpose, opener) {
            (LinkPurpose::Rescue { player: Player { id, name } }, _) => {
                (StoredPlayer { id, name }, ids::new_token())
            }
            (LinkPurpose::Host, Some(opener)) => {
                (opener.account.player.clone(), opener.token.clone())
            }
            (LinkPurpose::Host, None) => (
                StoredPlayer { id: ids::new_id(), name: generated::random_name() },
                ids::new_token(),
            ),
        };
        let (store, hash) = (&self.store, ids::sha256(&token));
        let (is_spent, action) = match link.kind {
            LinkKind::Rescue => (
                store.use_rescue_link(&link, &hash, now, now + PASSWORD_WITHIN).await?,
                HostAction::UseRescueLink,
            ),
            LinkKind::Host | LinkKind::FirstHost => {
                let new_token = opener.is_none().then_some(&*hash);
                (
                    store.use_host_link(&link, &player, new_token, now).await?,
                    HostAction::UseHostLink,
                )
            }
        };
        if !is_spent {
            return Err(used());
        }
        self.host = Some(PlayerId(player.id.clone()));
        // The link is spent, so its opener must get their token even if the log cannot be written.
        _ = self.record(action, None, "").await;
        Ok((player, token))
    }
}

fn used() -> ApiError {
    ApiError::new(ProblemCode::LinkUsed, "This link has been used already. Ask for a new one.")
}
