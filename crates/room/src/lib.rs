//! What the online games have in common: players, the life of a room, and rematches.

mod rematch;

pub use rematch::{Rematch, RematchRefusal, RematchStep, Wish};
use serde::{Deserialize, Serialize};

/// A moment or a span, in milliseconds.
pub type Millis = i64;

/// A player who has been away this long holds nobody up any longer.
pub const CLAIM_AFTER: Millis = 60_000;
/// How long a room may be left alone before its game is under way.
pub const UNSTARTED_LIFE: Millis = 30 * 60_000;
/// How long a room that closed before its game started is kept, so that its link says what happened.
pub const UNUSED_KEPT: Millis = 10 * 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "room.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Player {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "room.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}
