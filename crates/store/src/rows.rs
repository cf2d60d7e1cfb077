//! The values that appends write and queries read back.

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::sql::text_enum;
use crate::{Day, Timestamp, Uptime};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredEvent {
    pub seq: u32,
    pub at: Timestamp,
    pub uptime: Uptime,
    pub body: String,
}

text_enum! {
    pub enum Stage {
        Waiting = "waiting",
        Playing = "playing",
        Finished = "finished",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
}

/// Reads a struct from either database. Its first field here is a `u32`, which PostgreSQL lacks.
macro_rules! from_row {
    ($name:ident $fields:tt) => {
        from_row!(SqliteRow, $name $fields);
        from_row!(PgRow, $name $fields);
    };
    ($row:ty, $name:ident { $unsigned:ident, $($field:ident),+ }) => {
        impl FromRow<'_, $row> for $name {
            fn from_row(row: &$row) -> sqlx::Result<$name> {
                let $unsigned = row.try_get::<i64, _>(stringify!($unsigned))?.try_into();
                Ok($name {
                    $unsigned: $unsigned.map_err(|error| sqlx::Error::Decode(Box::new(error)))?,
                    $($field: row.try_get(stringify!($field))?,)+
                })
            }
        }
    };
}

from_row!(StoredEvent { seq, at, uptime, body });
from_row!(StoredRating { games, rating, deviation, volatility });

/// How a match ended, as text that only the server reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredResult {
    pub match_id: String,
    /// Who is to find it among their [unread results](crate::Store::unread_results), if anyone.
    pub unread_by: Option<&'static str>,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct StoredRun {
    pub id: String,
    pub player_id: String,
    /// The player's present name.
    pub name: String,
    pub game: String,
    pub mode: String,
    /// `board` and `merit` are set only for a ranked run.
    pub board: Option<String>,
    pub merit: Option<i64>,
    pub day: Day,
    pub duration_ms: i64,
    pub at: Timestamp,
}

/// What never changes about a tournament.
#[derive(Clone, Debug, PartialEq, Eq, sqlx_macros::FromRow)]
pub struct TournamentHeader {
    pub id: String,
    pub number: String,
    pub organiser_id: String,
    pub terms: String,
    pub created_at: Timestamp,
    pub created_uptime: Uptime,
}
