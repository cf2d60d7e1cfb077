//! Finding players, and dealing with them.

use std::collections::HashMap;

use plummet_protocol::{
    Door, HostAction, OnlineGame, People, Person, PersonChange, Player, ProblemCode, SettingsChange,
};
use plummet_room::{Millis, Status};
use plummet_store::{Account, Sanction, Store};

use super::moderator::Moderator;
use crate::base::auth::find_account;
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId};
use crate::base::text::{self, generated};
use crate::base::time::UnixMillis;
use crate::matches::redaction;

const MOST_LISTED: usize = 500;
/// Of those who are not here, unless they are searched for.
const OTHERS_LISTED: usize = 100;
const NEW_FOR: Millis = 60 * 60_000;

/// Who is here, each with the game whose page they have open.
pub type Here = HashMap<PlayerId, Option<OnlineGame>>;

pub async fn replace_name(store: &Store, id: &PlayerId, name: &str) -> Result<(), ApiError> {
    while !redaction::try_redact(store, id, name, false).await? {}
    Ok(())
}

impl Moderator {
    /// Everyone whose name has `search` in it, or whose id ends with it, as the tag after a name does.
    pub async fn find_accounts(&self, search: &str) -> Result<Vec<Account>, ApiError> {
        let (part, tag) =
            (text::folded(search), ids::tidy(search.rsplit('#').next().unwrap_or(search)));
        let mut accounts = self.store.accounts().await?;
        accounts.retain(|Account { player, .. }| {
            text::folded(&player.name).contains(&part)
                || (tag.len() >= 4 && player.id.ends_with(&tag))
        });
        Ok(accounts)
    }

    pub(super) async fn people(&self, search: &str, here: &Here) -> Result<People, ApiError> {
        let is_here = |account: &Account| here.contains_key(&PlayerId(account.player.id.clone()));
        let (mut accounts, mut has_more) = (Vec::new(), false);
        if search.trim().is_empty() {
            let ids: Vec<_> = here.keys().map(|id| &**id).take(MOST_LISTED + 1).collect();
            accounts = self.store.accounts_of(&ids).await?;
            let limit = OTHERS_LISTED + accounts.len();
            let others = self.store.notable_accounts(limit as u32).await?;
            has_more = others.len() == limit;
            accounts.extend(others.into_iter().filter(|it| !is_here(it)));
        } else {
            accounts.extend(self.find_accounts(search).await?);
        }
        accounts.sort_by_cached_key(|it| {
            (!is_here(it), text::folded(&it.player.name), it.player.id.clone())
        });
        has_more |= accounts.len() > MOST_LISTED;
        accounts.truncate(MOST_LISTED);
        Ok(People {
            players: self.show_people(accounts, here).await?,
            here_count: here.len(),
            has_more,
        })
    }

    pub(super) async fn person(&self, id: &PlayerId, here: &Here) -> Result<Person, ApiError> {
        let account = find_account(&self.store, id).await?;
        Ok(self.show_people(vec![account], here).await?.remove(0))
    }

    async fn show_people(
        &self,
        accounts: Vec<Account>,
        here: &Here,
    ) -> Result<Vec<Person>, ApiError> {
        let class_list = self.store.class_list().await?.into_iter();
        let mut class_names: HashMap<_, _> =
            class_list.filter_map(|it| Some((it.player_id?, it.name))).collect();
        let mut rooms = self.rooms().await?.rooms;
        // A later entry replaces an earlier, so a game in play wins, and then the newest room.
        rooms.reverse();
        rooms.sort_by_key(|room| room.status == Status::Playing);
        let seats = rooms.iter().flat_map(|room| room.players.iter().map(move |it| (&it.id, room)));
        let seats: HashMap<_, _> = seats.collect();
        let show = |Account { player, created_at, host, muted, banned, name_locked, .. }| {
            let playing = here.get(&PlayerId(player.id.clone()));
            Person {
                created_at,
                host,
                muted,
                banned,
                name_locked,
                class_name: class_names.remove(&player.id),
                here: playing.is_some(),
                new: self.now - UnixMillis(created_at) < NEW_FOR,
                playing: playing.copied().flatten(),
                room: playing.and(seats.get(&player.id)).map(|&room| room.clone()),
                player: Player { id: player.id, name: player.name },
            }
        };
        Ok(accounts.into_iter().map(show).collect())
    }

    /// Does nothing if any part of the change is refused. Returns the player as they then are.
    pub async fn change_person(&self, id: &str, change: PersonChange) -> Result<Account, ApiError> {
        let (id, store) = (&PlayerId::from(id), &self.store);
        let before = find_account(store, id).await?;
        let name = change.name.as_deref().map(text::name).transpose()?;
        if change.banned == Some(true) {
            self.refuse_own(id, "You cannot ban yourself.")?;
        }
        if change.host == Some(false) && store.host_count().await? == 1 {
            self.refuse_own(id, "You are the only host. Appoint another first.")?;
        }
        let changed = |wanted: Option<bool>, was| wanted.filter(|&wanted| wanted != was);
        let record =
            async |is_on, on, off| self.record(if is_on { on } else { off }, Some(id), "").await;

        // Before the new name, which they could otherwise change in between.
        if let Some(is_locked) = changed(change.name_locked, before.name_locked) {
            store.lock_name(id, is_locked).await?;
            record(is_locked, HostAction::LockName, HostAction::UnlockName).await?;
        }
        if let Some(name) = name {
            replace_name(store, id, &name).await?;
            if name != before.player.name {
                store.remove_reports(id, None).await?;
                self.record(HostAction::Rename, Some(id), &before.player.name).await?;
            }
        }
        if let Some(is_muted) = changed(change.muted, before.muted) {
            store.set_sanction(id, Sanction::Mute, is_muted).await?;
            record(is_muted, HostAction::Mute, HostAction::Unmute).await?;
        }
        if let Some(is_banned) = changed(change.banned, before.banned) {
            // First, so that there is no moment at which they are out and their code still works.
            if is_banned && self.settings().await?.door != Door::Open {
                let mut new_code = SettingsChange::default();
                new_code.code = Some(String::new());
                self.change_settings(new_code).await?;
            }
            store.set_sanction(id, Sanction::Ban, is_banned).await?;
            record(is_banned, HostAction::Ban, HostAction::Unban).await?;
        }
        if let Some(is_host) = changed(change.host, before.host) {
            store.set_host(id, is_host).await?;
            record(is_host, HostAction::Host, HostAction::Unhost).await?;
        }
        find_account(store, id).await
    }

    /// Ends all of a player's tokens and rescue links. Their password still works.
    pub async fn sign_out(&self, id: &str) -> Result<(), ApiError> {
        let id = &PlayerId::from(id);
        find_account(&self.store, id).await?;
        self.refuse_own(id, "Sign yourself out from your profile.")?;
        self.store.expire_links_for(id, self.now.0).await?;
        self.store.remove_tokens(id).await?;
        self.record(HostAction::SignOut, Some(id), "").await
    }

    /// Puts a name back on the class list. Whoever had picked it keeps their games under a generated
    /// name, and is asked to pick again.
    pub async fn free_name(&self, id: &str) -> Result<(), ApiError> {
        let id = &PlayerId::from(id);
        let before = find_account(&self.store, id).await?;
        if !self.store.is_on_class_list(id).await? {
            return Err(ApiError::new(
                ProblemCode::NotFound,
                "That player has picked no name from the class list.",
            ));
        }
        replace_name(&self.store, id, &generated::random_name()).await?;
        self.store.free_class_name(id).await?;
        self.record(HostAction::FreeName, Some(id), &before.player.name).await
    }

    fn refuse_own(&self, id: &PlayerId, detail: &str) -> Result<(), ApiError> {
        match self.host.as_ref() == Some(id) {
            true => Err(ApiError::new(ProblemCode::OwnAccount, detail)),
            false => Ok(()),
        }
    }
}
