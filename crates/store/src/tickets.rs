//! Places in quick play.

use crate::append::TICKETS_LOCK;
use crate::sql::{for_rows, sql};
use crate::{Store, StoreError, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct Ticket {
    pub player_id: String,
    pub game: String,
    pub rating: i64,
    pub entered: Uptime,
    #[sqlx(flatten)]
    pub lease: Lease,
}

/// How long a place in the queue is kept.
#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct Lease {
    #[sqlx(rename = "lease_ends")]
    pub ends: Uptime,
    /// The node on which the player has a socket open, which keeps the place past `ends`.
    pub watched_on: Option<String>,
}

impl Store {
    /// Longest waiting first.
    pub async fn tickets(&self) -> Result<Vec<Ticket>, StoreError> {
        sql("SELECT * FROM tickets ORDER BY entered, player_id").rows(&self.readers).await
    }

    pub async fn ticket(&self, player_id: &str) -> Result<Option<Ticket>, StoreError> {
        sql("SELECT * FROM tickets WHERE player_id = $1").bind(player_id).row(&self.readers).await
    }

    /// Replaces any other ticket of the player's. Does nothing if they have an unfinished rated
    /// match of that game.
    pub async fn add_ticket(&self, ticket: &Ticket) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.lock(TICKETS_LOCK).await?;
        sql("INSERT INTO tickets (player_id, game, rating, entered, lease_ends, watched_on)
             SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (
                 SELECT 1 FROM match_seats CROSS JOIN matches
                 WHERE player_id = $1 AND finished = FALSE AND id = match_id AND rated AND game = $2)
             ON CONFLICT (player_id) DO UPDATE
             SET game = $2, rating = $3, entered = $4, lease_ends = $5, watched_on = $6")
        .bind(&ticket.player_id)
        .bind(&ticket.game)
        .bind(ticket.rating)
        .bind(ticket.entered)
        .bind(ticket.lease.ends)
        .bind(ticket.lease.watched_on.as_deref())
        .run(&mut transaction)
        .await?;
        transaction.commit().await
    }

    pub async fn renew_ticket(&self, player_id: &str, lease: &Lease) -> Result<(), StoreError> {
        let query = sql("UPDATE tickets SET lease_ends = $2, watched_on = $3 WHERE player_id = $1");
        let query = query.bind(player_id).bind(lease.ends).bind(lease.watched_on.as_deref());
        query.run(&self.writer).await.map(drop)
    }

    pub async fn remove_ticket(&self, player_id: &str, game: &str) -> Result<(), StoreError> {
        let query = sql("DELETE FROM tickets WHERE player_id = $1 AND game = $2");
        query.bind(player_id).bind(game).run(&self.writer).await.map(drop)
    }

    /// Removes the tickets that have not been renewed since they were read.
    pub async fn remove_lapsed(&self, tickets: &[Ticket]) -> Result<(), StoreError> {
        for query in for_rows(
            "DELETE FROM tickets WHERE (player_id, lease_ends, coalesce(watched_on, '')) IN ({rows})",
            tickets.iter().map(|Ticket { player_id, lease, .. }| {
                let node = lease.watched_on.as_deref().unwrap_or_default();
                [player_id.into(), lease.ends.into(), node.into()]
            }),
        ) {
            query.run(&self.writer).await?;
        }
        Ok(())
    }
}
