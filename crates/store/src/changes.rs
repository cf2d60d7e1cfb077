//! A log of what running servers must read again. It reaches them from other nodes and from the
//! host's commands, with or without a bus.

use crate::sql::{Transaction, sql};
use crate::{Store, StoreError};

/// How many changes are kept. A running server never falls this far behind.
const MAX_CHANGES: i64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The lines of a channel.
    Chat(String),
    /// A player's name, tokens or sanctions.
    Player(String),
    /// A player's name, wherever it had been written.
    Redacted(String),
    Settings,
    /// A match that a host has ended.
    Match(String),
    /// Something that only hosts are shown: the log, the reports, the class list or an arrival.
    Console,
    /// The runs on some leaderboard.
    Leaderboards,
    /// Those to or from a player.
    Challenges(String),
}

impl Change {
    fn parts(&self) -> (&'static str, &str) {
        match self {
            Change::Chat(channel) => ("chat", channel),
            Change::Player(id) => ("player", id),
            Change::Redacted(id) => ("redacted", id),
            Change::Settings => ("settings", ""),
            Change::Match(id) => ("match", id),
            Change::Console => ("console", ""),
            Change::Leaderboards => ("leaderboards", ""),
            Change::Challenges(id) => ("challenges", id),
        }
    }

    fn from_parts(kind: &str, subject: String) -> Option<Change> {
        match kind {
            "chat" => Some(Change::Chat(subject)),
            "player" => Some(Change::Player(subject)),
            "redacted" => Some(Change::Redacted(subject)),
            "settings" => Some(Change::Settings),
            "match" => Some(Change::Match(subject)),
            "console" => Some(Change::Console),
            "leaderboards" => Some(Change::Leaderboards),
            "challenges" => Some(Change::Challenges(subject)),
            _ => None,
        }
    }
}

impl Transaction {
    pub(crate) async fn commit_with_change(self, change: Change) -> Result<(), StoreError> {
        self.commit_with_changes(vec![change]).await
    }

    pub(crate) async fn commit_with_changes(
        mut self,
        changes: Vec<Change>,
    ) -> Result<(), StoreError> {
        // Ids must be committed in order, or a reader could skip one.
        self.lock("changes").await?;
        for change in &changes {
            let (kind, subject) = change.parts();
            let query = sql("INSERT INTO changes (kind, subject) VALUES ($1, $2)");
            query.bind(kind).bind(subject).run(&mut self).await?;
        }
        self.commit().await
    }
}

impl Store {
    /// For a change that could not be logged in the transaction that made it.
    pub async fn log_change(&self, change: Change) -> Result<(), StoreError> {
        self.begin().await?.commit_with_change(change).await
    }

    pub async fn latest_change(&self) -> Result<i64, StoreError> {
        sql("SELECT coalesce(max(id), 0) FROM changes").only(&self.readers).await
    }

    /// Returns the later changes in order, each with its number.
    pub async fn changes_after(&self, number: i64) -> Result<Vec<(i64, Change)>, StoreError> {
        let query = sql("SELECT id, kind, subject FROM changes WHERE id > $1 ORDER BY id");
        let rows: Vec<(i64, String, String)> = query.bind(number).rows(&self.readers).await?;
        let read =
            |(id, kind, subject): (_, String, _)| Some((id, Change::from_parts(&kind, subject)?));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn forget_old_changes(&self) -> Result<(), StoreError> {
        let query = sql("DELETE FROM changes WHERE id < (SELECT max(id) FROM changes) - $1");
        query.bind(MAX_CHANGES).run(&self.writer).await.map(drop)
    }
}
