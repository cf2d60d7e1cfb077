use plummet_four::{BySide, Event, Outcome, Player, Status};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Deserialize)]
pub struct NewFourGame {}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
pub struct FourMove {
    /// The number of the move, from 0.
    pub ply: usize,
    /// From 1 to 7.
    pub column: i64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
pub struct FourGame {
    pub id: String,
    /// The number of the latest event. Of two copies of a game, the higher is the newer.
    pub seq: u32,
    pub status: Status,
    /// The columns played, such as `"4453"`.
    pub moves: String,
    pub result: Option<Outcome>,
    pub players: BySide<Option<Player>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
pub struct NumberedEvent {
    /// Counts from 1, with no gaps.
    pub seq: u32,
    /// Milliseconds since 1970.
    pub at: i64,
    #[serde(flatten)]
    pub event: Event,
}
