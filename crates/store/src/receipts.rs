//! Requests that came with an idempotency key. A receipt is written in the same transaction as its
//! request's effect, so of two requests with one key, only one takes effect.

use crate::sql::sql;
use crate::{RequestKey, Store, StoreError, Timestamp};

/// What the first request with a key did.
#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
#[non_exhaustive]
pub struct Receipt {
    /// As in [`RequestKey`].
    pub request: String,
    /// The match that it opened or changed. A line of chat has none.
    pub match_id: Option<String>,
    /// The match's last event once it was done, or the line's id.
    pub number: i64,
    pub at: Timestamp,
}

impl Store {
    pub async fn receipt(&self, key: &RequestKey) -> Result<Option<Receipt>, StoreError> {
        key.find().row(&self.readers).await
    }

    pub async fn forget_receipts_before(&self, at: Timestamp) -> Result<(), StoreError> {
        sql("DELETE FROM receipts WHERE at < $1").bind(at).run(&self.writer).await.map(drop)
    }
}
