//! Reading tournaments. They are written by [commits](crate::Commit).

use crate::sql::sql;
use crate::{Stage, Store, StoreError, StoredEvent, Timestamp, TournamentHeader};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
#[non_exhaustive]
pub struct ListedTournament {
    #[sqlx(flatten)]
    pub header: TournamentHeader,
    pub organiser_name: String,
    pub status: Stage,
    pub player_count: i64,
    pub starts_at: Option<Timestamp>,
    pub winner_id: Option<String>,
    pub winner_name: Option<String>,
    /// Of the player `$1`, in a list of theirs.
    pub final_rank: Option<i64>,
}

/// Selects `ListedTournament`s, newest first, from after the one whose id is `$2`.
macro_rules! select_tournaments {
    ($condition:literal) => {
        concat!(
            "SELECT tournaments.*, organiser.name AS organiser_name, winner.name AS winner_name, final_rank
             FROM tournaments JOIN players AS organiser ON organiser.id = organiser_id
             LEFT JOIN players AS winner ON winner.id = winner_id
             LEFT JOIN tournament_entrants ON tournament_id = tournaments.id AND player_id = $1
             WHERE (tournaments.created_at, tournaments.id)
                 < (coalesce((SELECT created_at FROM tournaments WHERE id = $2), $3), $2) AND ",
            $condition,
            " ORDER BY tournaments.created_at DESC, tournaments.id DESC LIMIT $4"
        )
    };
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TournamentFilter<'a> {
    Unfinished,
    /// Those that are over and had a result.
    Finished,
    /// Those in whose final standings a player is.
    RankedIn(&'a str),
    /// Those that a player has ever entered or organised.
    Involving(&'a str),
}

impl Store {
    pub async fn tournament(&self, id: &str) -> Result<Option<TournamentHeader>, StoreError> {
        sql("SELECT * FROM tournaments WHERE id = $1").bind(id).row(&self.readers).await
    }

    /// The id of the unfinished tournament with this number, or else of the last to have had it.
    pub async fn tournament_numbered(&self, number: &str) -> Result<Option<String>, StoreError> {
        let query = "SELECT id FROM tournaments WHERE number = $1
                     ORDER BY status = 'finished', created_at DESC LIMIT 1";
        sql(query).bind(number).value(&self.readers).await
    }

    /// Its events after number `seq`, in order.
    pub async fn tournament_events(
        &self,
        id: &str,
        seq: u32,
    ) -> Result<Vec<StoredEvent>, StoreError> {
        let query =
            "SELECT * FROM tournament_events WHERE tournament_id = $1 AND seq > $2 ORDER BY seq";
        sql(query).bind(id).bind(seq).rows(&self.readers).await
    }

    /// The id of each, with the number of its latest event.
    pub async fn unfinished_tournaments(&self) -> Result<Vec<(String, i64)>, StoreError> {
        sql("SELECT id, seq FROM tournaments WHERE status <> 'finished'").rows(&self.readers).await
    }

    pub async fn unfinished_tournaments_by(&self, organiser_id: &str) -> Result<u32, StoreError> {
        let query =
            "SELECT count(*) FROM tournaments WHERE organiser_id = $1 AND status <> 'finished'";
        Ok(sql(query).bind(organiser_id).only::<i64>(&self.readers).await? as u32)
    }

    /// Newest first, from after the tournament `before`.
    pub async fn tournaments(
        &self,
        filter: TournamentFilter<'_>,
        before: Option<&str>,
        limit: u32,
    ) -> Result<Vec<ListedTournament>, StoreError> {
        let (query, player_id) = match filter {
            TournamentFilter::Unfinished => (select_tournaments!("status <> 'finished'"), ""),
            TournamentFilter::Finished => (
                select_tournaments!(
                    "status = 'finished' AND EXISTS (SELECT 1 FROM tournament_entrants AS others
                     WHERE others.tournament_id = tournaments.id AND others.final_rank IS NOT NULL)"
                ),
                "",
            ),
            TournamentFilter::RankedIn(id) => (select_tournaments!("final_rank IS NOT NULL"), id),
            TournamentFilter::Involving(id) => {
                (select_tournaments!("(player_id = $1 OR organiser_id = $1)"), id)
            }
        };
        let query = sql(query).bind(player_id).bind(before.unwrap_or_default());
        query.bind(i64::MAX).bind(limit).rows(&self.readers).await
    }
}
