//! Handing each match's result to whoever asked for the match, once.

use crate::sql::{for_rows, sql};
use crate::{Store, StoreError};

/// The most that one call for unread results returns.
pub const RESULTS_AT_ONCE: u32 = 500;

impl Store {
    /// The bodies of some of the results that `reader` has not marked as read.
    pub async fn unread_results(&self, reader: &str) -> Result<Vec<String>, StoreError> {
        let query = sql("SELECT body FROM match_results WHERE unread_by = $1 LIMIT $2");
        query.bind(reader).bind(RESULTS_AT_ONCE).column(&self.readers).await
    }

    /// Returns the ids of those of the matches whose results were still unread.
    pub async fn mark_results_read(&self, match_ids: &[&str]) -> Result<Vec<String>, StoreError> {
        let mut marked = Vec::new();
        for query in for_rows(
            "UPDATE match_results SET unread_by = NULL
             WHERE match_id IN ({rows}) AND unread_by IS NOT NULL RETURNING match_id",
            match_ids.iter().map(|&id| [id.into()]),
        ) {
            marked.extend(query.column::<String>(&self.writer).await?);
        }
        Ok(marked)
    }
}
