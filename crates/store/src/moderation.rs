//! The queries behind the host's moderation commands.

use std::ops::RangeInclusive;

use crate::sql::sql;
use crate::{
    Account, Change, Day, NameChange, Redaction, Store, StoreError, StoredLine, StoredRun,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    Mute,
    Ban,
}

impl Store {
    /// Every player, most recently seen first.
    pub async fn accounts(&self) -> Result<Vec<Account>, StoreError> {
        let query =
            "SELECT * FROM players WHERE NOT deleted ORDER BY seen_day DESC, created_at DESC";
        sql(query).rows(&self.readers).await
    }

    pub async fn set_sanction(
        &self,
        player_id: &str,
        sanction: Sanction,
        is_active: bool,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql(match sanction {
            Sanction::Mute => "UPDATE players SET muted = $2 WHERE id = $1",
            Sanction::Ban => "UPDATE players SET banned = $2 WHERE id = $1",
        });
        query.bind(player_id).bind(is_active).run(&mut transaction).await?;
        if sanction == Sanction::Ban && is_active {
            let query = sql("DELETE FROM tickets WHERE player_id = $1");
            query.bind(player_id).run(&mut transaction).await?;
        }
        transaction.commit_with_change(Change::Player(player_id.to_owned())).await
    }

    /// Changes a player's name in their past games too.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub async fn replace_name(
        &self,
        player_id: &str,
        name: &str,
        redactions: &[Redaction],
    ) -> Result<(), StoreError> {
        let change = NameChange { player_id, name, redactions, deletes: false };
        change.commit(self.begin().await?, None).await.map(drop)
    }

    /// The latest lines of all channels, or of one player, newest first.
    pub async fn latest_lines(
        &self,
        player_id: Option<&str>,
        limit: u32,
    ) -> Result<Vec<StoredLine>, StoreError> {
        Ok(self.placed_lines(player_id, limit).await?.into_iter().map(|it| it.line).collect())
    }

    /// Returns whether the line existed.
    pub async fn remove_line(&self, id: i64) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("DELETE FROM chat_lines WHERE id = $1 RETURNING channel").bind(id);
        let Some(channel) = query.value(&mut transaction).await? else { return Ok(false) };
        transaction.commit_with_change(Change::Chat(channel)).await.map(|()| true)
    }

    /// Removes a run and its replay. `periods` are the leaderboard periods that it counted in, each
    /// with its range of days; in each, the player's next best run takes its place.
    pub async fn remove_run(
        &self,
        run: &StoredRun,
        periods: &[(String, RangeInclusive<Day>)],
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        sql("DELETE FROM runs WHERE id = $1").bind(&run.id).run(&mut transaction).await?;
        for (period, days) in periods {
            sql("INSERT INTO bests (game, board, period, player_id, merit, at, run_id)
                 SELECT game, board, $4, player_id, merit, at, id FROM runs
                 WHERE player_id = $1 AND game = $2 AND board = $3 AND day BETWEEN $5 AND $6
                 ORDER BY merit DESC, at LIMIT 1 ON CONFLICT DO NOTHING")
            .bind(&run.player_id)
            .bind(&run.game)
            .bind(run.board.as_deref())
            .bind(period)
            .bind(*days.start())
            .bind(*days.end())
            .run(&mut transaction)
            .await?;
        }
        transaction.commit_with_change(Change::Leaderboards).await
    }
}
