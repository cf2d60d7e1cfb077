//! Settings of the whole arcade.

use std::collections::HashMap;

use crate::sql::sql;
use crate::{Change, Store, StoreError, Timestamp};

impl Store {
    pub async fn is_chat_on(&self) -> Result<bool, StoreError> {
        Ok(self.setting("chat").await?.is_none_or(|value| value != "off"))
    }

    pub async fn switch_chat(&self, on: bool) -> Result<(), StoreError> {
        self.change_settings(&[("chat", if on { "on" } else { "off" })]).await
    }

    /// Every setting that has been given a value, by name.
    pub async fn settings(&self) -> Result<HashMap<String, String>, StoreError> {
        let rows = sql("SELECT name, value FROM settings").rows::<(String, String)>(&self.readers);
        Ok(rows.await?.into_iter().collect())
    }

    /// Gives each name its value, and leaves the other settings as they are.
    pub async fn change_settings(&self, values: &[(&str, &str)]) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock("settings").await?;
        for &(name, value) in values {
            let query = sql("INSERT INTO settings (name, value) VALUES ($1, $2)
                 ON CONFLICT (name) DO UPDATE SET value = $2");
            query.bind(name).bind(value).run(&mut transaction).await?;
        }
        transaction.commit_with_change(Change::Settings).await
    }

    /// The id that tells this arcade from others on a bus, or in a browser's cookies. Stores
    /// `proposal` if there is no id yet.
    pub async fn arcade_id(&self, proposal: &str) -> Result<String, StoreError> {
        self.get_or_insert("arcade_id", proposal).await
    }

    /// When the arcade first ran with rules of expiry, which may be `now`.
    pub async fn expiry_began(&self, now: Timestamp) -> Result<Timestamp, StoreError> {
        Ok(self.get_or_insert("expiry_began", &now.to_string()).await?.parse().unwrap_or(now))
    }

    /// When the arcade first ran with ratings that have a time, which may be `now`.
    pub async fn dated_ratings_began(&self, now: Timestamp) -> Result<Timestamp, StoreError> {
        Ok(self
            .get_or_insert("dated_ratings_began", &now.to_string())
            .await?
            .parse()
            .unwrap_or(now))
    }

    async fn get_or_insert(&self, name: &str, proposal: &str) -> Result<String, StoreError> {
        if let Some(value) = self.setting(name).await? {
            return Ok(value);
        }
        let query =
            sql("INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(name).bind(proposal).run(&self.writer).await?;
        Ok(self.setting(name).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        sql("SELECT value FROM settings WHERE name = $1").bind(name).value(&self.readers).await
    }
}
