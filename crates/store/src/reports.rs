//! What players have reported to the hosts. A report is deleted once it has been dealt with.

use crate::sql::sql;
use crate::{Change, Store, StoreError, Timestamp};

#[derive(Clone, Debug, sqlx_macros::FromRow)]
pub struct StoredReport {
    pub id: i64,
    pub reporter_id: String,
    pub reporter_name: String,
    pub player_id: String,
    pub player_name: String,
    pub line_id: Option<i64>,
    pub text: String,
    pub at: Timestamp,
}

impl Store {
    /// Reports a line or, with none, a name. The same report again changes nothing.
    pub async fn add_report(
        &self,
        reporter_id: &str,
        player_id: &str,
        line_id: Option<i64>,
        text: &str,
        at: Timestamp,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("INSERT INTO reports (reporter_id, player_id, line_id, text, at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
        let query = query.bind(reporter_id).bind(player_id).bind(line_id).bind(text).bind(at);
        query.run(&mut transaction).await?;
        transaction.commit_with_change(Change::Console).await
    }

    /// The latest, newest first.
    pub async fn reports(&self, limit: u32) -> Result<Vec<StoredReport>, StoreError> {
        let query =
            sql("SELECT reports.*, reporter.name AS reporter_name, player.name AS player_name
             FROM reports JOIN players AS reporter ON reporter.id = reporter_id
             JOIN players AS player ON player.id = player_id ORDER BY reports.id DESC LIMIT $1");
        query.bind(limit).rows(&self.readers).await
    }

    /// Removes everyone's reports of a line or, with none, of a player's name.
    pub async fn remove_reports(
        &self,
        player_id: &str,
        line_id: Option<i64>,
    ) -> Result<(), StoreError> {
        let query = sql("DELETE FROM reports WHERE player_id = $1 AND coalesce(line_id, 0) = $2");
        query.bind(player_id).bind(line_id.unwrap_or(0)).run(&self.writer).await.map(drop)
    }
}
