//! The values that appends write and queries read back.

use crate::sql::Value;
use crate::{Day, Timestamp, Uptime};

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct StoredEvent {
    #[sqlx(try_from = "i64")]
    pub seq: u32,
    pub at: Timestamp,
    pub uptime: Uptime,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Playing,
    Finished,
}

impl<'a> From<Stage> for Value<'a> {
    fn from(stage: Stage) -> Value<'a> {
        Value::from(match stage {
            Stage::Waiting => "waiting",
            Stage::Playing => "playing",
            Stage::Finished => "finished",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    #[sqlx(try_from = "i64")]
    pub games: u32,
}

/// How a match ended, as text that only the server reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredResult {
    pub match_id: String,
    /// Who is to find it among their [unread results](crate::Store::unread_results), if anyone.
    pub unread_by: Option<&'static str>,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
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
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct TournamentHeader {
    pub id: String,
    pub number: String,
    pub organiser_id: String,
    pub terms: String,
    pub created_at: Timestamp,
    pub created_uptime: Uptime,
}
