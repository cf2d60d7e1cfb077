use plummet_four::{
    Action, BySide, Clocks, Ending, Event, Outcome, Player, Series, Side, Status, Terms,
    TimeControl,
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct NewFourGame {
    /// Whether the lobby lists it. Either way, anyone with its link or number can open it.
    pub public: bool,
    pub clock: Option<TimeControl>,
    pub starts: Starter,
}

/// Who moves first.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    #[default]
    Creator,
    Opponent,
    Random,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FourMove {
    /// The number of the move, from 0.
    pub ply: usize,
    /// From 1 to 7.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 7))]
    pub column: i64,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FourAction {
    pub action: Action,
}

/// One of the arcade's own bots, for a free seat.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewFourBot {
    /// From 1, Beginner, to 6, Perfect.
    pub level: u32,
}

/// A game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameSummary {
    pub id: String,
    /// Milliseconds since 1970.
    pub created_at: i64,
    #[serde(flatten)]
    pub terms: Terms,
    pub status: Status,
    pub players: Seats,
    pub result: Option<Outcome>,
    pub ending: Option<Ending>,
    /// The id of the tournament that it is played in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub tournament: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seats {
    pub first: Option<Seat>,
    pub second: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seat {
    #[serde(flatten)]
    pub player: Player,
    /// In a rated game, as it was at the start.
    pub rating: Option<i32>,
    pub rating_change: Option<i32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FourGame {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// The number of the latest event. Of two copies of a game, the higher is the newer.
    pub seq: u32,
    /// The columns played, such as `"4453"`.
    pub moves: String,
    /// As they stood when this was sent.
    pub clocks: Option<Clocks>,
    pub series: Series,
    /// Whose offer stands.
    pub draw_offer: Option<Side>,
    pub rematch_offer: Option<Side>,
    /// The sides that have declined a rematch, and have not offered one since.
    pub rematch_declined: Vec<Side>,
    /// The id of the rematch, once it has begun.
    pub next_game: Option<String>,
    /// The time left for a first move, where the game is called off or lost without one.
    pub first_move_ms: Option<i64>,
    /// What each side may do now, apart from moving.
    #[cfg_attr(feature = "openapi", schema(value_type = HashMap<Side, Vec<Action>>))]
    pub actions: BySide<Vec<Action>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NumberedEvent {
    /// Counts from 1, with no gaps.
    pub seq: u32,
    /// Milliseconds since 1970.
    pub at: i64,
    #[serde(flatten)]
    pub event: Event,
}

/// A game as it is now, with the events that the client has not had.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FourNews {
    pub game: FourGame,
    pub events: Vec<NumberedEvent>,
}

/// Who is at a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Presence {
    /// How long each side's player has been away: null if connected, or if the seat is empty.
    #[cfg_attr(feature = "openapi", schema(value_type = HashMap<Side, Option<i64>>))]
    pub away_ms: BySide<Option<i64>>,
    /// How long a player must be away before the other may claim the win.
    pub claim_after_ms: i64,
    pub spectators: usize,
}
