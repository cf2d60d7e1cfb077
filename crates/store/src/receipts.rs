//! Requests that came with an idempotency key. A receipt is written in the same transaction as its
//! request's effect, so of two that share a key only one has any.

use crate::sql::{Sql, sql};
use crate::{Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestKey {
    pub player_id: String,
    pub key: String,
    /// A digest of what is asked for.
    pub request: String,
}

/// What the first request with a key did.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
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

impl RequestKey {
    pub(crate) fn find(&self) -> Sql<'_> {
        let query = sql("SELECT * FROM receipts WHERE player_id = $1 AND key = $2");
        query.bind(&self.player_id).bind(&self.key)
    }

    /// Fails as a duplicate if the key has a receipt already.
    pub(crate) fn insert<'a>(
        &'a self,
        match_id: Option<&'a str>,
        number: i64,
        at: Timestamp,
    ) -> Sql<'a> {
        let query = sql("INSERT INTO receipts (player_id, key, request, match_id, number, at)
                         VALUES ($1, $2, $3, $4, $5, $6)");
        let query = query.bind(&self.player_id).bind(&self.key).bind(&self.request);
        query.bind(match_id).bind(number).bind(at)
    }
}

impl Store {
    pub async fn receipt(&self, key: &RequestKey) -> Result<Option<Receipt>, StoreError> {
        key.find().row(&self.readers).await
    }

    pub async fn forget_receipts_before(&self, at: Timestamp) -> Result<(), StoreError> {
        sql("DELETE FROM receipts WHERE at < $1").bind(at).run(&self.writer).await.map(drop)
    }
}
