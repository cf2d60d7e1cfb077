use crate::{Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct StoredPlayer {
    pub id: String,
    pub name: String,
}

impl Store {
    pub async fn create_player(
        &self,
        player: &StoredPlayer,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        sqlx::query("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)")
            .bind(&player.id)
            .bind(&player.name)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(&player.id)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn player(&self, id: &str) -> Result<Option<StoredPlayer>, StoreError> {
        let query = "SELECT id, name FROM players WHERE id = $1 AND NOT deleted";
        Ok(sqlx::query_as(query).bind(id).fetch_optional(&self.readers).await?)
    }

    pub async fn rename_player(&self, id: &str, name: &str) -> Result<(), StoreError> {
        let query = "UPDATE players SET name = $2 WHERE id = $1";
        sqlx::query(query).bind(id).bind(name).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn player_by_token(
        &self,
        token_hash: &str,
    ) -> Result<Option<StoredPlayer>, StoreError> {
        let query = "SELECT id, name FROM tokens JOIN players ON id = player_id WHERE hash = $1";
        Ok(sqlx::query_as(query).bind(token_hash).fetch_optional(&self.readers).await?)
    }
}
