//! The names from which pupils pick their own. Each has at most one player, whose name is locked.

use crate::sql::{Transaction, for_rows, sql};
use crate::{Change, Store, StoreError, StoredPlayer, Timestamp};

#[derive(Clone, Debug, sqlx_macros::FromRow)]
pub struct StoredClassName {
    pub name: String,
    /// Who has picked it, and their present name.
    pub player_id: Option<String>,
    pub player_name: Option<String>,
}

/// Held to replace the list and to pick from it.
const LOCK: &str = "class list";

impl Store {
    pub async fn class_list(&self) -> Result<Vec<StoredClassName>, StoreError> {
        let query = "SELECT class_list.name, player_id, players.name AS player_name
             FROM class_list LEFT JOIN players ON id = player_id ORDER BY place";
        sql(query).rows(&self.readers).await
    }

    /// Whether a player has picked a name.
    pub async fn is_on_class_list(&self, player_id: &str) -> Result<bool, StoreError> {
        let query = sql("SELECT name FROM class_list WHERE player_id = $1").bind(player_id);
        Ok(query.value::<String>(&self.readers).await?.is_some())
    }

    /// Replaces the list with `names`, no two of which are the same. A name that stays keeps its
    /// player, and the player of one that goes may change theirs again.
    pub async fn set_class_list(&self, names: &[String]) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(LOCK).await?;
        sql("UPDATE class_list SET place = -1").run(&mut transaction).await?;
        for query in for_rows(
            "INSERT INTO class_list (name, place) {rows}
             ON CONFLICT (name) DO UPDATE SET place = excluded.place",
            names.iter().zip(0_i64..).map(|(name, place)| [name.into(), place.into()]),
        ) {
            query.run(&mut transaction).await?;
        }
        let unlock = sql("UPDATE players SET name_locked = FALSE
             WHERE id IN (SELECT player_id FROM class_list WHERE place = -1) RETURNING id");
        let unlocked = unlock.column::<String>(&mut transaction).await?;
        sql("DELETE FROM class_list WHERE place = -1").run(&mut transaction).await?;
        transaction.commit_with_changes(unlocked.into_iter().map(Change::Player).collect()).await
    }

    /// Gives a player their name from the list. One who comes with a `new_token` hash is created
    /// first. Returns `false`, with nothing done, if the name is not free.
    pub async fn pick_class_name(
        &self,
        player: &StoredPlayer,
        new_token: Option<&str>,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(LOCK).await?;
        match new_token {
            Some(token_hash) => player.insert(&mut transaction, token_hash, now).await?,
            None => release(&mut transaction, &player.id).await?,
        }
        for query in [
            "UPDATE class_list SET player_id = $1 WHERE name = $2 AND player_id IS NULL",
            "UPDATE players SET name = $2, name_locked = TRUE WHERE id = $1 AND NOT name_locked",
        ] {
            if sql(query).bind(&player.id).bind(&player.name).run(&mut transaction).await? == 0 {
                return Ok(false);
            }
        }
        transaction.commit_with_change(Change::Player(player.id.clone())).await.map(|()| true)
    }

    /// Frees the name that a player has picked, and lets them pick again.
    pub async fn free_class_name(&self, player_id: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        release(&mut transaction, player_id).await?;
        let query = sql("UPDATE players SET name_locked = FALSE WHERE id = $1");
        query.bind(player_id).run(&mut transaction).await?;
        transaction.commit_with_change(Change::Player(player_id.to_owned())).await
    }
}

async fn release(transaction: &mut Transaction, player_id: &str) -> Result<(), StoreError> {
    let query = sql("UPDATE class_list SET player_id = NULL WHERE player_id = $1");
    query.bind(player_id).run(transaction).await.map(drop)
}
