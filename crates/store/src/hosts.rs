//! Who is a host, and the lists that only hosts see.

use crate::sql::{Transaction, for_rows, sql};
use crate::{Account, Change, Store, StoreError, StoredLine};

/// A line of chat, and where it was said.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct PlacedLine {
    #[sqlx(flatten)]
    pub line: StoredLine,
    /// A line in the lobby has neither.
    pub game: Option<String>,
    pub room: Option<String>,
}

pub(crate) const COUNT_HOSTS: &str =
    "SELECT count(*) FROM players WHERE host AND NOT banned AND NOT deleted";

impl Store {
    /// Those who are banned do not count.
    pub async fn host_count(&self) -> Result<i64, StoreError> {
        sql(COUNT_HOSTS).only(&self.readers).await
    }

    pub async fn set_host(&self, player_id: &str, is_host: bool) -> Result<(), StoreError> {
        commit_host(self.begin().await?, player_id, is_host).await
    }

    pub async fn lock_name(&self, player_id: &str, is_locked: bool) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("UPDATE players SET name_locked = $2 WHERE id = $1");
        query.bind(player_id).bind(is_locked).run(&mut transaction).await?;
        transaction.commit_with_change(Change::Player(player_id.to_owned())).await
    }

    pub async fn remove_tokens(&self, player_id: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        sql("DELETE FROM tokens WHERE player_id = $1")
            .bind(player_id)
            .run(&mut transaction)
            .await?;
        transaction.commit_with_change(Change::Player(player_id.to_owned())).await
    }

    /// Those of the players who exist, in no order.
    pub async fn accounts_of(&self, ids: &[&str]) -> Result<Vec<Account>, StoreError> {
        let mut accounts = Vec::new();
        for query in for_rows(
            "SELECT * FROM players WHERE id IN ({rows}) AND NOT deleted",
            ids.iter().map(|&id| [id.into()]),
        ) {
            accounts.extend(query.rows::<Account>(&self.readers).await?);
        }
        Ok(accounts)
    }

    /// Hosts and those with a sanction, and then the others by when they were last seen.
    pub async fn notable_accounts(&self, limit: u32) -> Result<Vec<Account>, StoreError> {
        let query = sql("SELECT * FROM players WHERE NOT deleted
             ORDER BY host OR muted OR banned DESC,
                 CASE WHEN seen_day = 0 THEN created_at ELSE seen_day * 86400000 END DESC
             LIMIT $1");
        query.bind(limit).rows(&self.readers).await
    }

    /// The ids of the newest unfinished matches, of all games.
    pub async fn open_matches(&self, limit: u32) -> Result<Vec<String>, StoreError> {
        let query =
            "SELECT id FROM matches WHERE status <> 'finished' ORDER BY created_at DESC LIMIT $1";
        sql(query).bind(limit).column(&self.readers).await
    }

    /// The latest lines of all channels, or of one player, newest first.
    pub async fn placed_lines(
        &self,
        player_id: Option<&str>,
        limit: u32,
    ) -> Result<Vec<PlacedLine>, StoreError> {
        let query = sql("SELECT lines.id, player_id, name, text, spectator, at, game, room
             FROM chat_lines AS lines JOIN players ON players.id = player_id
             LEFT JOIN matches ON matches.id = channel
             WHERE $1 IS NULL OR player_id = $1 ORDER BY lines.id DESC LIMIT $2");
        query.bind(player_id).bind(limit).rows(&self.readers).await
    }

    pub async fn line(&self, id: i64) -> Result<Option<StoredLine>, StoreError> {
        let query = sql("SELECT lines.id, player_id, name, text, spectator, at
             FROM chat_lines AS lines JOIN players ON players.id = player_id WHERE lines.id = $1");
        query.bind(id).row(&self.readers).await
    }
}

pub(crate) async fn commit_host(
    mut transaction: Transaction,
    player_id: &str,
    is_host: bool,
) -> Result<(), StoreError> {
    let query = sql("UPDATE players SET host = $2 WHERE id = $1");
    query.bind(player_id).bind(is_host).run(&mut transaction).await?;
    // Pages are told whether the arcade has a host along with its settings.
    let changes = vec![Change::Player(player_id.to_owned()), Change::Settings];
    transaction.commit_with_changes(changes).await
}
