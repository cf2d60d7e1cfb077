use serde::Serialize;

use crate::{Challenge, OnlineGame, Player};

/// All that awaits one player's answer. Each copy replaces the last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PlayerNews {
    pub rematch: Option<RematchInvitation>,
    /// As `GET /challenges` lists them. It is left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Challenge>>", optional))]
    pub challenges: Vec<Challenge>,
}

/// A rematch of the player's last match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RematchInvitation {
    pub game: OnlineGame,
    /// The finished match, at which an offer is accepted or declined.
    pub id: String,
    /// Whose offer the player may answer.
    pub offered_by: Option<Player>,
    /// The rematch, once it is open, if the player has a seat in it or may take one.
    pub next_game: Option<String>,
}
