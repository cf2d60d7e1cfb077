//! Passwords, signing in and out, and deleting a player.

use sqlx::AssertSqlSafe;

use crate::sql::{Transaction, sql};
use crate::{Change, Store, StoreError, StoredLine, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct StoredLogin {
    pub login: String,
    pub player_id: String,
    pub password_hash: String,
}

/// A match event, rewritten without a player's name.
pub struct Redaction {
    pub match_id: String,
    pub seq: u32,
    pub body: String,
}

/// A new name for a player, in their past matches too.
pub struct NameChange<'a> {
    pub player_id: &'a str,
    pub name: &'a str,
    pub redactions: &'a [Redaction],
    /// Whether the player is deleted too, with all the data that is theirs alone.
    pub deletes: bool,
}

impl Store {
    pub async fn login(&self, login: &str) -> Result<Option<StoredLogin>, StoreError> {
        let query = sql("SELECT * FROM logins WHERE login = $1");
        query.bind(login).row(&self.readers).await
    }

    pub async fn login_of(&self, player_id: &str) -> Result<Option<StoredLogin>, StoreError> {
        let query = sql("SELECT * FROM logins WHERE player_id = $1");
        query.bind(player_id).row(&self.readers).await
    }

    /// Returns `false` if the login is taken. When a password is being changed, `replaces` is the
    /// hash of the one token to keep, and the player's others are deleted.
    pub async fn set_login(
        &self,
        login: &StoredLogin,
        replaces: Option<&str>,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("INSERT INTO logins (login, player_id, password_hash) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET login = $1, password_hash = $3");
        let query = query.bind(&login.login).bind(&login.player_id).bind(&login.password_hash);
        match query.run(&mut transaction).await {
            Err(error) if error.is_duplicate() => return Ok(false),
            written => written?,
        };
        if let Some(kept_token_hash) = replaces {
            let query = sql("DELETE FROM tokens WHERE player_id = $1 AND hash <> $2");
            query.bind(&login.player_id).bind(kept_token_hash).run(&mut transaction).await?;
        }
        let query = sql("UPDATE tokens SET rescued_until = NULL WHERE player_id = $1");
        query.bind(&login.player_id).run(&mut transaction).await?;
        transaction.commit_with_change(Change::Player(login.player_id.clone())).await?;
        Ok(true)
    }

    /// Returns `false`, and adds nothing, if the password has changed since `login` was read.
    pub async fn add_token(
        &self,
        login: &StoredLogin,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let query = sql("INSERT INTO tokens (hash, player_id, created_at)
             SELECT $1, player_id, $2 FROM logins WHERE login = $3 AND password_hash = $4");
        let query = query.bind(token_hash).bind(now).bind(&login.login).bind(&login.password_hash);
        Ok(query.run(&self.writer).await? == 1)
    }

    pub async fn remove_token(&self, token_hash: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("DELETE FROM tokens WHERE hash = $1 RETURNING player_id").bind(token_hash);
        let Some(player_id) = query.value(&mut transaction).await? else { return Ok(()) };
        transaction.commit_with_change(Change::Player(player_id)).await
    }

    /// Every match in which a player has had a seat, oldest first.
    pub async fn matches_of(&self, player_id: &str) -> Result<Vec<String>, StoreError> {
        let query = "SELECT match_id FROM match_seats WHERE player_id = $1 ORDER BY created_at";
        sql(query).bind(player_id).column(&self.readers).await
    }

    /// Everything that a player has said, oldest first.
    pub async fn lines_of(&self, player_id: &str) -> Result<Vec<StoredLine>, StoreError> {
        let query =
            sql("SELECT lines.id, player_id, name, text, spectator, at FROM chat_lines AS lines
             JOIN players ON players.id = player_id WHERE player_id = $1 ORDER BY lines.id");
        query.bind(player_id).rows(&self.readers).await
    }

    /// Deletes the player's own data, and replaces their name in the matches that they played.
    /// Returns the chat channels in which they had spoken.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub async fn delete_player(
        &self,
        player_id: &str,
        placeholder_name: &str,
        redactions: &[Redaction],
    ) -> Result<Vec<String>, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("SELECT DISTINCT channel FROM chat_lines WHERE player_id = $1");
        let channels = query.bind(player_id).column(&mut transaction).await?;
        let change = NameChange { player_id, name: placeholder_name, redactions, deletes: true };
        change.commit(transaction, None).await.map(|_| channels)
    }

    /// Makes the change if the player's matches still have `events_read` events in all, so that none
    /// with their old name can have been missed. Returns whether it did.
    pub async fn change_name(
        &self,
        change: NameChange<'_>,
        events_read: u32,
    ) -> Result<bool, StoreError> {
        change.commit(self.begin().await?, Some(events_read)).await
    }
}

impl NameChange<'_> {
    pub(crate) async fn commit(
        self,
        mut transaction: Transaction,
        events_read: Option<u32>,
    ) -> Result<bool, StoreError> {
        let NameChange { player_id, name, redactions, deletes } = self;
        // First, because from here on no append can write the old name.
        let query = sql("UPDATE players SET name = $2, deleted = deleted OR $3 WHERE id = $1");
        query.bind(player_id).bind(name).bind(deletes).run(&mut transaction).await?;
        let query = sql(
            "SELECT count(*) FROM match_seats JOIN match_events USING (match_id) WHERE player_id = $1",
        );
        let events: i64 = query.bind(player_id).only(&mut transaction).await?;
        if events_read.is_some_and(|read| i64::from(read) != events) {
            return Ok(false);
        }
        let own_tables = [
            "tokens",
            "logins",
            "issued_seeds",
            "runs",
            "ratings",
            "chat_lines",
            "tickets",
            "receipts",
            "links",
            "reports",
            "player_settings",
            "counts",
            "counted_games",
        ];
        for table in own_tables.into_iter().filter(|_| deletes) {
            let query = sql(AssertSqlSafe(format!("DELETE FROM {table} WHERE player_id = $1")));
            query.bind(player_id).run(&mut transaction).await?;
        }
        let traces = [
            "DELETE FROM reports WHERE reporter_id = $1",
            "DELETE FROM challenges WHERE from_id = $1 OR to_id = $1",
            "UPDATE class_list SET player_id = NULL WHERE player_id = $1",
            "UPDATE host_log SET detail = '' WHERE player_id = $1",
        ];
        for query in traces.into_iter().filter(|_| deletes) {
            sql(query).bind(player_id).run(&mut transaction).await?;
        }
        for Redaction { match_id, seq, body } in redactions {
            let query = sql("UPDATE match_events SET body = $3 WHERE match_id = $1 AND seq = $2");
            query.bind(match_id).bind(*seq).bind(body).run(&mut transaction).await?;
        }
        transaction.commit_with_change(Change::Redacted(player_id.to_owned())).await.map(|()| true)
    }
}
