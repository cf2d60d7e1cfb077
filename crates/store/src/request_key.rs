//! A request's idempotency key, and the statements that find and write its receipt.

use crate::Timestamp;
use crate::sql::{Sql, sql};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestKey {
    pub player_id: String,
    pub key: String,
    /// A digest of what is asked for.
    pub request: String,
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
