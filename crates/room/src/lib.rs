//! What the online games have in common: players, outcomes, time limits and rematches.

mod player;
mod rematch;
mod time;

pub use player::{BOT_ID_PREFIX, Player, is_bot};
pub use rematch::{Rematch, RematchOffers, RematchRefusal, RematchStep, Wish};
use serde::{Deserialize, Serialize};
pub use time::{AWAY_AFTER, CLAIM_AFTER, GONE_FOR_GOOD, Millis, UNSTARTED_LIFE, UNUSED_KEPT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "room.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}

/// How a match came out for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "room.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum SeatOutcome {
    Win,
    Loss,
    Draw,
}
