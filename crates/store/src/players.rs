use crate::sql::{Transaction, for_rows, sql};
use crate::{Change, Day, Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct StoredPlayer {
    pub id: String,
    pub name: String,
}

/// A player, with what only they and the host may know.
#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct Account {
    #[sqlx(flatten)]
    pub player: StoredPlayer,
    pub created_at: Timestamp,
    pub muted: bool,
    pub banned: bool,
    /// The last day after their first on which they were here, or 0.
    pub seen_day: Day,
    pub host: bool,
    pub name_locked: bool,
}

impl StoredPlayer {
    pub(crate) async fn insert(
        &self,
        transaction: &mut Transaction,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let query = sql("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)");
        query.bind(&self.id).bind(&self.name).bind(now).run(&mut *transaction).await?;
        let query = sql("INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3)");
        query.bind(token_hash).bind(&self.id).bind(now).run(transaction).await.map(drop)
    }
}

impl Store {
    pub async fn create_player(
        &self,
        player: &StoredPlayer,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        player.insert(&mut transaction, token_hash, now).await?;
        transaction.commit().await
    }

    /// Adds a player who has no token, unless they exist.
    pub async fn ensure_player(
        &self,
        player: &StoredPlayer,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let query = sql(
            "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        query.bind(&player.id).bind(&player.name).bind(now).run(&self.writer).await.map(drop)
    }

    pub async fn player(&self, id: &str) -> Result<Option<StoredPlayer>, StoreError> {
        Ok(self.account(id).await?.map(|account| account.player))
    }

    pub async fn account(&self, id: &str) -> Result<Option<Account>, StoreError> {
        sql("SELECT * FROM players WHERE id = $1 AND NOT deleted").bind(id).row(&self.readers).await
    }

    /// Does nothing to a name that is locked.
    pub async fn rename_player(&self, id: &str, name: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("UPDATE players SET name = $2 WHERE id = $1 AND NOT name_locked");
        query.bind(id).bind(name).run(&mut transaction).await?;
        transaction.commit_with_change(Change::Player(id.to_owned())).await
    }

    pub async fn account_by_token(&self, token_hash: &str) -> Result<Option<Account>, StoreError> {
        let query = "SELECT players.* FROM tokens JOIN players ON id = player_id WHERE hash = $1";
        sql(query).bind(token_hash).row(&self.readers).await
    }

    /// Returns the hashes that belong to a stored token, newest token first.
    pub async fn known_tokens(&self, hashes: &[String]) -> Result<Vec<String>, StoreError> {
        let mut known: Vec<(Timestamp, String)> = Vec::new();
        for query in for_rows(
            "SELECT created_at, hash FROM tokens WHERE hash IN ({rows})",
            hashes.iter().map(|hash| [hash.into()]),
        ) {
            known.extend(query.rows::<(Timestamp, String)>(&self.readers).await?);
        }
        known.sort();
        Ok(known.into_iter().rev().map(|(_, hash)| hash).collect())
    }

    pub async fn note_seen(&self, id: &str, day: Day) -> Result<(), StoreError> {
        let query = sql("UPDATE players SET seen_day = $2 WHERE id = $1 AND seen_day < $2");
        query.bind(id).bind(day).run(&self.writer).await.map(drop)
    }
}
