//! Achievements, missions, and what there is to do today.

use plummet_replay::SoloGame;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Progress {
    pub achievements: Vec<Goal>,
    /// Today's three.
    pub missions: Vec<Goal>,
    pub days_played: u32,
    /// Days in a row with play, up to today or yesterday.
    pub streak: u32,
}

/// An achievement or a mission.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Goal {
    pub id: String,
    /// It stops at the goal.
    pub progress: u32,
    pub goal: u32,
    /// It was reached by games that this very request counted.
    pub is_new: bool,
    /// The look that it earns.
    pub unlocks: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Today {
    pub dailies: Vec<DailySummary>,
    /// The caller's, or with no token those of someone who has not played.
    pub progress: Progress,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailySummary {
    pub game: SoloGame,
    pub mode: String,
    /// The caller has a result in it.
    pub is_played: bool,
}
