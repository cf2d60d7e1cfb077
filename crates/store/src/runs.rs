//! Solo runs and their replays.

use crate::sql::{Transaction, sql};
use crate::{Change, Day, Store, StoreError, StoredRun};

pub struct NewRun<'a> {
    pub run: &'a StoredRun,
    pub replay: &'a [u8],
    pub digest: &'a str,
    /// For a ranked run, the seed that it spends and the periods that it counts in.
    pub ranking: Option<(&'a str, &'a [String])>,
}

/// Selects `StoredRun`s, from `runs` and whatever `$rest` joins to it.
macro_rules! select_runs {
    ($rest:literal) => {
        concat!(
            "SELECT runs.id, runs.player_id, name, runs.game, mode, runs.board, runs.merit, day,
                    duration_ms, runs.at
             FROM runs JOIN players ON players.id = runs.player_id ",
            $rest
        )
    };
}
pub(crate) use select_runs;

impl Store {
    /// Returns `false`, and adds nothing, for a ranked run whose seed is spent or whose replay is
    /// already ranked, and for a shared run whose player already has that replay.
    pub async fn add_run(&self, new: NewRun<'_>) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        let is_ranked = new.ranking.is_some();
        let is_added = write(&mut transaction, new).await?;
        if is_added && is_ranked {
            transaction.commit_with_change(Change::Leaderboards).await?;
        } else if is_added {
            transaction.commit().await?;
        }
        Ok(is_added)
    }

    pub async fn run(&self, id: &str) -> Result<Option<StoredRun>, StoreError> {
        let query = sql(select_runs!("WHERE runs.id = $1"));
        query.bind(id).row(&self.readers).await
    }

    /// The run that ranks with this replay, or else the one with which this player shared it.
    pub async fn run_of_replay(
        &self,
        digest: &str,
        player_id: &str,
    ) -> Result<Option<StoredRun>, StoreError> {
        let query = sql(select_runs!(
            "WHERE digest = $1 AND (board IS NOT NULL OR player_id = $2)
             ORDER BY board IS NULL LIMIT 1"
        ));
        query.bind(digest).bind(player_id).row(&self.readers).await
    }

    pub async fn replay(&self, run_id: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sql("SELECT bytes FROM replays WHERE run_id = $1");
        query.bind(run_id).value(&self.readers).await
    }

    /// A player's runs, newest first, from after the run `before`. `board` is a game and one of
    /// its boards.
    pub async fn runs_of(
        &self,
        player_id: &str,
        board: Option<(&str, &str)>,
        with_shared: bool,
        before: Option<&str>,
        limit: u32,
    ) -> Result<Vec<StoredRun>, StoreError> {
        let query = sql(select_runs!(
            "WHERE player_id = $1 AND ($2 = '' OR (game = $2 AND board = $3))
               AND (board IS NOT NULL OR $4)
               AND (at, runs.id) < (coalesce((SELECT at FROM runs WHERE id = $5), $6), $5)
             ORDER BY at DESC, runs.id DESC LIMIT $7"
        ));
        let (game, board) = board.unwrap_or_default();
        let query = query.bind(player_id).bind(game).bind(board).bind(with_shared);
        let query = query.bind(before.unwrap_or_default()).bind(i64::MAX).bind(limit);
        query.rows(&self.readers).await
    }

    /// The days for which a player has a run on a board, latest first.
    pub async fn days_played(
        &self,
        player_id: &str,
        game: &str,
        board: &str,
    ) -> Result<Vec<Day>, StoreError> {
        let query =
            sql("SELECT DISTINCT day FROM runs WHERE player_id = $1 AND game = $2 AND board = $3
             ORDER BY day DESC");
        query.bind(player_id).bind(game).bind(board).column(&self.readers).await
    }
}

async fn write(transaction: &mut Transaction, new: NewRun<'_>) -> Result<bool, StoreError> {
    let NewRun { run, replay, digest, ranking } = new;
    if let Some((seed, _)) = ranking {
        let query = sql("UPDATE issued_seeds SET spent = day IS NULL
             WHERE player_id = $1 AND game = $2 AND seed = $3 AND NOT spent");
        let query = query.bind(&run.player_id).bind(&run.game).bind(seed);
        if query.run(&mut *transaction).await? == 0 {
            return Ok(false);
        }
    } else {
        transaction.lock(digest).await?;
        let query = sql("SELECT id FROM runs WHERE digest = $1 AND player_id = $2 LIMIT 1");
        let query = query.bind(digest).bind(&run.player_id);
        if query.value::<String>(&mut *transaction).await?.is_some() {
            return Ok(false);
        }
    }
    let inserted = sql(
        "INSERT INTO runs (id, player_id, game, mode, board, merit, day, duration_ms, digest, at)
         SELECT $1, id, $3, $4, $5, $6, $7, $8, $9, $10 FROM players WHERE id = $2 AND NOT deleted
         ON CONFLICT DO NOTHING",
    )
    .bind(&run.id)
    .bind(&run.player_id)
    .bind(&run.game)
    .bind(&run.mode)
    .bind(run.board.as_deref())
    .bind(run.merit)
    .bind(run.day)
    .bind(run.duration_ms)
    .bind(digest)
    .bind(run.at)
    .run(&mut *transaction)
    .await?;
    if inserted == 0 {
        return Ok(false);
    }
    let query = sql("INSERT INTO replays (run_id, bytes) VALUES ($1, $2)");
    query.bind(&run.id).bind(replay).run(&mut *transaction).await?;
    for period in ranking.into_iter().flat_map(|(_, periods)| periods) {
        let query = sql("INSERT INTO bests (game, board, period, player_id, merit, at, run_id)
             SELECT game, board, $2, player_id, merit, at, id FROM runs WHERE id = $1
             ON CONFLICT (player_id, game, board, period)
             DO UPDATE SET merit = excluded.merit, at = excluded.at, run_id = excluded.run_id
             WHERE excluded.merit > bests.merit");
        query.bind(&run.id).bind(period).run(&mut *transaction).await?;
    }
    Ok(true)
}
