//! Challenges, and who has played whom.

use crate::sql::{sql, text_enum};
use crate::{Change, Store, StoreError, StoredPlayer, Timestamp};

text_enum! {
    pub enum ChallengeStage {
        /// It may be past its time.
        Open = "open",
        Accepted = "accepted",
        Declined = "declined",
        Withdrawn = "withdrawn",
        Expired = "expired",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct StoredChallenge {
    pub id: String,
    pub from_id: String,
    /// Both are the players' present names.
    pub from_name: String,
    pub to_id: String,
    pub to_name: String,
    pub terms: String,
    pub status: ChallengeStage,
    pub reason: Option<String>,
    pub expires_at: Timestamp,
}

macro_rules! select_challenges {
    ($rest:literal) => {
        concat!(
            "SELECT challenges.*, sender.name AS from_name, target.name AS to_name FROM challenges
             JOIN players AS sender ON sender.id = from_id JOIN players AS target ON target.id = to_id
             WHERE NOT (sender.banned OR sender.deleted OR target.banned OR target.deleted) AND ",
            $rest
        )
    };
}

impl StoredChallenge {
    fn changes(&self) -> Vec<Change> {
        [&self.from_id, &self.to_id].map(|id| Change::Challenges(id.clone())).into()
    }
}

impl Store {
    /// One that involves a banned or deleted player is as good as gone.
    pub async fn challenge(&self, id: &str) -> Result<Option<StoredChallenge>, StoreError> {
        sql(select_challenges!("challenges.id = $1")).bind(id).row(&self.readers).await
    }

    /// Those to and from a player that were still open at `since`, oldest first.
    pub async fn challenges_of(
        &self,
        player_id: &str,
        since: Timestamp,
    ) -> Result<Vec<StoredChallenge>, StoreError> {
        let query = sql(select_challenges!(
            "((from_id = $1 AND closed_at > $2) OR (to_id = $1 AND closed_at > $2))
             ORDER BY expires_at, challenges.id"
        ));
        query.bind(player_id).bind(since).rows(&self.readers).await
    }

    /// Returns `false`, and adds nothing, if one is open between these players at this game.
    pub async fn add_challenge(
        &self,
        new: &StoredChallenge,
        game: &str,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let (from, to) = (&new.from_id, &new.to_id);
        let meeting = format!("{game} {} {}", from.min(to), from.max(to));
        let mut transaction = self.begin().await?;
        let query = sql("UPDATE challenges SET status = 'expired'
             WHERE meeting = $1 AND status = 'open' AND expires_at <= $2");
        query.bind(&meeting).bind(now).run(&mut transaction).await?;
        let query = sql("INSERT INTO challenges (id, from_id, to_id, meeting, terms, status, expires_at, closed_at)
             VALUES ($1, $2, $3, $4, $5, 'open', $6, $6) ON CONFLICT DO NOTHING");
        let query = query.bind(&new.id).bind(from).bind(to).bind(&meeting).bind(&new.terms);
        if query.bind(new.expires_at).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        transaction.commit_with_changes(new.changes()).await.map(|()| true)
    }

    /// Declines a challenge or, for its sender, withdraws it. Does nothing unless it is open.
    pub async fn close_challenge(
        &self,
        challenge: &StoredChallenge,
        player_id: &str,
        reason: Option<&str>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sql("UPDATE challenges SET reason = $3, closed_at = $4,
                 status = CASE WHEN from_id = $2 THEN 'withdrawn' ELSE 'declined' END
             WHERE id = $1 AND status = 'open' AND expires_at > $4");
        query
            .bind(&challenge.id)
            .bind(player_id)
            .bind(reason)
            .bind(now)
            .run(&mut transaction)
            .await?;
        transaction.commit_with_changes(challenge.changes()).await
    }

    pub async fn forget_challenges_before(&self, at: Timestamp) -> Result<u64, StoreError> {
        sql("DELETE FROM challenges WHERE closed_at < $1").bind(at).run(&self.writer).await
    }

    /// The newest finished matches in which both players had a seat.
    pub async fn matches_between(
        &self,
        one: &str,
        other: &str,
        limit: u32,
    ) -> Result<Vec<String>, StoreError> {
        let query =
            sql("SELECT own.match_id FROM match_seats AS own CROSS JOIN match_seats AS other
             WHERE own.player_id = $1 AND own.finished = TRUE AND NOT own.vacated
               AND other.match_id = own.match_id AND other.player_id = $2 AND NOT other.vacated
             ORDER BY own.created_at DESC LIMIT $3");
        query.bind(one).bind(other).bind(limit).column(&self.readers).await
    }

    /// The others in a player's newest finished matches, latest first.
    pub async fn recent_opponents(
        &self,
        player_id: &str,
        matches: u32,
    ) -> Result<Vec<StoredPlayer>, StoreError> {
        let query = sql("SELECT id, name FROM (
                 SELECT match_id, created_at FROM match_seats
                 WHERE player_id = $1 AND finished = TRUE AND NOT vacated ORDER BY created_at DESC LIMIT $2
             ) AS own CROSS JOIN match_seats AS other CROSS JOIN players
             WHERE other.match_id = own.match_id AND NOT other.vacated AND id = other.player_id AND id <> $1
             GROUP BY id, name ORDER BY max(own.created_at) DESC, id");
        query.bind(player_id).bind(matches).rows(&self.readers).await
    }
}
