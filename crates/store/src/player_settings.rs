//! Settings that follow a player from one device to another.

use crate::sql::sql;
use crate::{Store, StoreError};

impl Store {
    /// Each name with its value.
    pub async fn player_settings(
        &self,
        player_id: &str,
    ) -> Result<Vec<(String, String)>, StoreError> {
        let query = sql("SELECT name, value FROM player_settings WHERE player_id = $1");
        query.bind(player_id).rows(&self.readers).await
    }

    /// Gives each name its value, and leaves the others as they are. If the player would then have
    /// more than `most`, it changes nothing and returns false.
    pub async fn change_player_settings(
        &self,
        player_id: &str,
        values: &[(String, String)],
        most: usize,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(&format!("settings of {player_id}")).await?;
        for (name, value) in values {
            let query =
                sql("INSERT INTO player_settings (player_id, name, value) VALUES ($1, $2, $3)
                 ON CONFLICT (player_id, name) DO UPDATE SET value = $3");
            query.bind(player_id).bind(name).bind(value).run(&mut transaction).await?;
        }
        let query = sql("SELECT count(*) FROM player_settings WHERE player_id = $1");
        let count: i64 = query.bind(player_id).only(&mut transaction).await?;
        if count as usize > most {
            return Ok(false);
        }
        transaction.commit().await.map(|()| true)
    }
}
