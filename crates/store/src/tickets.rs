//! Places in quick play.

use crate::sql::{Transaction, for_rows, sql};
use crate::{Store, StoreError, Uptime};

/// Taken to enter and to pair, so that nobody enters again just as their game opens.
const TURN: &str = "tickets";

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Ticket {
    pub player_id: String,
    pub game: String,
    pub rating: i64,
    pub entered: Uptime,
    #[sqlx(flatten)]
    pub lease: Lease,
}

/// How long a place is kept.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Lease {
    #[sqlx(rename = "lease_ends")]
    pub ends: Uptime,
    /// The node on which a socket keeps it for longer.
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

    /// Replaces any other of the player's. Does nothing if they have a rated game of it to finish.
    pub async fn add_ticket(&self, ticket: &Ticket) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction.take_turn(TURN).await?;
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

    /// Removes those that have not been renewed since they were read.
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

/// Says whether all the places were still there.
pub(crate) async fn take(
    transaction: &mut Transaction,
    places: &[&(String, &'static str)],
) -> Result<bool, StoreError> {
    let mut taken = 0;
    for query in for_rows(
        "DELETE FROM tickets WHERE (player_id, game) IN ({rows})",
        places.iter().map(|(player_id, game)| [player_id.into(), (*game).into()]),
    ) {
        transaction.take_turn(TURN).await?;
        taken += query.run(&mut *transaction).await?;
    }
    Ok(taken == places.len() as u64)
}
