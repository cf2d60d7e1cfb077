use crate::sql::{Transaction, sql};
use crate::{Change, Receipt, RequestKey, Store, StoreError, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct StoredLine {
    pub id: i64,
    pub player_id: String,
    /// The player's present name.
    pub name: String,
    pub text: String,
    pub spectator: bool,
    pub at: Timestamp,
}

pub struct NewLine<'a> {
    pub channel: &'a str,
    pub player_id: &'a str,
    pub text: &'a str,
    pub spectator: bool,
    pub at: Timestamp,
}

pub enum Said {
    As {
        id: i64,
    },
    /// Nothing was written. The player may speak again in this many milliseconds.
    TooSoon {
        wait: i64,
    },
}

impl Store {
    /// Adds a line, unless its player has had `allowance` lines, in any channels, within `window`.
    pub async fn say(
        &self,
        line: NewLine<'_>,
        allowance: u32,
        window: i64,
    ) -> Result<Said, StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(line.player_id).await?;
        write(transaction, line, (allowance, window), None).await
    }

    /// The same, with a receipt for `key`. Returns `None` if the key has one already.
    pub async fn say_once(
        &self,
        line: NewLine<'_>,
        allowance: u32,
        window: i64,
        key: &RequestKey,
    ) -> Result<Option<Said>, StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(line.player_id).await?;
        // Before the allowance is counted, of which the first request may have taken the last.
        if key.find().row::<Receipt>(&mut transaction).await?.is_some() {
            return Ok(None);
        }
        match write(transaction, line, (allowance, window), Some(key)).await {
            Err(error) if error.is_duplicate() => Ok(None),
            said => said.map(Some),
        }
    }

    /// A channel's latest `limit` lines by players and as many by spectators, oldest first.
    pub async fn chat(&self, channel: &str, limit: u32) -> Result<Vec<StoredLine>, StoreError> {
        // With a bare parameter as its limit, SQLite would plan this again for every game that opens.
        let query = sql("SELECT lines.id, player_id, name, text, spectator, at FROM (
                 SELECT * FROM (SELECT * FROM chat_lines WHERE channel = $1 AND spectator = FALSE
                                ORDER BY id DESC LIMIT $2 + 0) AS seated
                 UNION ALL
                 SELECT * FROM (SELECT * FROM chat_lines WHERE channel = $1 AND spectator = TRUE
                                ORDER BY id DESC LIMIT $2 + 0) AS watching
             ) AS lines JOIN players ON players.id = player_id ORDER BY lines.id");
        query.bind(channel).bind(limit).rows(&self.readers).await
    }
}

async fn write(
    mut transaction: Transaction,
    line: NewLine<'_>,
    (allowance, window): (u32, i64),
    key: Option<&RequestKey>,
) -> Result<Said, StoreError> {
    let oldest: Option<Timestamp> =
        sql("SELECT at FROM chat_lines WHERE player_id = $1 AND at > $2 - $3 AND at < $2 + $3
             ORDER BY at DESC LIMIT 1 OFFSET $4")
        .bind(line.player_id)
        .bind(line.at)
        .bind(window)
        .bind(allowance - 1)
        .value(&mut transaction)
        .await?;
    if let Some(oldest) = oldest {
        return Ok(Said::TooSoon { wait: oldest + window - line.at });
    }
    let id = sql("INSERT INTO chat_lines (channel, player_id, text, spectator, at)
             VALUES ($1, $2, $3, $4, $5) RETURNING id")
    .bind(line.channel)
    .bind(line.player_id)
    .bind(line.text)
    .bind(line.spectator)
    .bind(line.at)
    .only(&mut transaction)
    .await?;
    if let Some(key) = key {
        key.insert(None, id, line.at).run(&mut transaction).await?;
    }
    transaction.commit_with_change(Change::Chat(line.channel.to_owned())).await?;
    Ok(Said::As { id })
}
