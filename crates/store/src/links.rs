//! One-use links. Each is spent in the transaction that gives it its effect.

use crate::hosts::{COUNT_HOSTS, commit_host};
use crate::sql::{Transaction, sql, text_enum};
use crate::{Store, StoreError, StoredPlayer, Timestamp};

text_enum! {
    pub enum LinkKind {
        Host = "host",
        /// It is good only while the arcade has no host.
        FirstHost = "first_host",
        Rescue = "rescue",
    }
}

#[derive(Clone, Debug, sqlx_macros::FromRow)]
pub struct StoredLink {
    pub hash: String,
    pub kind: LinkKind,
    /// Whom it rescues.
    pub player_id: Option<String>,
    pub made_by: Option<String>,
    pub expires_at: Timestamp,
    pub used: bool,
}

impl Store {
    pub async fn add_link(&self, link: &StoredLink) -> Result<(), StoreError> {
        sql("INSERT INTO links (hash, kind, player_id, made_by, expires_at, used)
             VALUES ($1, $2, $3, $4, $5, $6)")
        .bind(&link.hash)
        .bind(link.kind)
        .bind(link.player_id.as_deref())
        .bind(link.made_by.as_deref())
        .bind(link.expires_at)
        .bind(link.used)
        .run(&self.writer)
        .await
        .map(drop)
    }

    pub async fn link(&self, hash: &str) -> Result<Option<StoredLink>, StoreError> {
        sql("SELECT * FROM links WHERE hash = $1").bind(hash).row(&self.readers).await
    }

    /// Ends the links that rescue a player.
    pub async fn expire_links_for(
        &self,
        player_id: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let query =
            sql("UPDATE links SET expires_at = $2 WHERE player_id = $1 AND expires_at > $2");
        query.bind(player_id).bind(now).run(&self.writer).await.map(drop)
    }

    /// Makes a player a host. One who comes with a `new_token` hash is created first. Returns
    /// `false`, with nothing done, if the link is no longer good.
    pub async fn use_host_link(
        &self,
        link: &StoredLink,
        player: &StoredPlayer,
        new_token: Option<&str>,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock("hosts").await?;
        let is_too_late = link.kind == LinkKind::FirstHost
            && sql(COUNT_HOSTS).only::<i64>(&mut transaction).await? > 0;
        if is_too_late || !spend(&mut transaction, link, now).await? {
            return Ok(false);
        }
        if let Some(token_hash) = new_token {
            player.insert(&mut transaction, token_hash, now).await?;
        }
        commit_host(transaction, &player.id, true).await.map(|()| true)
    }

    /// Gives the link's player a new token. Returns `false`, with nothing done, if the link is no
    /// longer good.
    pub async fn use_rescue_link(
        &self,
        link: &StoredLink,
        token_hash: &str,
        now: Timestamp,
        rescued_until: Timestamp,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        if !spend(&mut transaction, link, now).await? {
            return Ok(false);
        }
        let query = sql("INSERT INTO tokens (hash, player_id, created_at, rescued_until)
             VALUES ($1, $2, $3, $4)");
        let query = query.bind(token_hash).bind(link.player_id.as_deref());
        query.bind(now).bind(rescued_until).run(&mut transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Whether a token may still set a password without the current one.
    pub async fn is_rescued(&self, token_hash: &str, now: Timestamp) -> Result<bool, StoreError> {
        let query = sql("SELECT hash FROM tokens WHERE hash = $1 AND rescued_until > $2");
        Ok(query.bind(token_hash).bind(now).value::<String>(&self.readers).await?.is_some())
    }

    pub async fn forget_links_before(&self, at: Timestamp) -> Result<(), StoreError> {
        sql("DELETE FROM links WHERE expires_at < $1").bind(at).run(&self.writer).await.map(drop)
    }
}

async fn spend(
    transaction: &mut Transaction,
    link: &StoredLink,
    now: Timestamp,
) -> Result<bool, StoreError> {
    let query =
        sql("UPDATE links SET used = TRUE WHERE hash = $1 AND NOT used AND expires_at > $2");
    Ok(query.bind(&link.hash).bind(now).run(transaction).await? == 1)
}
