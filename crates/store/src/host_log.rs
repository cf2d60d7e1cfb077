//! The log of what hosts have done.

use crate::sql::sql;
use crate::{Change, Store, StoreError, Timestamp};

#[derive(Clone, Debug, sqlx_macros::FromRow)]
pub struct StoredLogEntry {
    pub id: i64,
    pub at: Timestamp,
    /// Who did it, unless it was the command line. Names are the present ones.
    pub actor_id: Option<String>,
    pub actor_name: Option<String>,
    pub action: String,
    /// To whom it was done.
    pub player_id: Option<String>,
    pub player_name: Option<String>,
    pub detail: String,
}

impl Store {
    pub async fn add_log_entry(
        &self,
        at: Timestamp,
        actor_id: Option<&str>,
        action: &str,
        player_id: Option<&str>,
        detail: &str,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("INSERT INTO host_log (at, actor_id, action, player_id, detail)
             VALUES ($1, $2, $3, $4, $5)");
        let query = query.bind(at).bind(actor_id).bind(action).bind(player_id).bind(detail);
        query.run(&mut transaction).await?;
        transaction.commit_with_change(Change::Console).await
    }

    /// The entries before a number, newest first.
    pub async fn log_entries(
        &self,
        before: i64,
        limit: u32,
    ) -> Result<Vec<StoredLogEntry>, StoreError> {
        let query = sql("SELECT host_log.*, actor.name AS actor_name, player.name AS player_name
             FROM host_log LEFT JOIN players AS actor ON actor.id = actor_id
             LEFT JOIN players AS player ON player.id = player_id
             WHERE host_log.id < $1 ORDER BY host_log.id DESC LIMIT $2");
        query.bind(before).bind(limit).rows(&self.readers).await
    }
}
