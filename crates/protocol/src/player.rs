use serde::{Deserialize, Serialize};

use crate::{GameSummary, Player, SoloRecord, VersusMatch};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewGuest {
    /// Left out, a random name is given.
    pub name: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Guest {
    pub id: String,
    pub name: String,
    /// Sent as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
    /// Left out for a person.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    /// Who the caller is, if anyone.
    pub player: Option<Player>,
    /// What they sign in as, if they have added a password.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub login: Option<String>,
    /// Left out unless one of them is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub status: Option<SessionStatus>,
}

/// What the host's decisions mean for the caller.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SessionStatus {
    pub host: bool,
    /// They cannot change their name.
    pub name_locked: bool,
    /// The arcade asks for names, and they have yet to give or pick one.
    pub needs_name: bool,
    /// They came by a rescue link just now, and can set a password without the current one.
    pub rescued: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewName {
    pub name: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Profile {
    #[serde(flatten)]
    pub player: Player,
    pub four_rating: Rating,
    pub blocks_rating: Rating,
    pub sand_rating: Rating,
    pub solo: Vec<SoloRecord>,
}

/// A Glicko-2 rating.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    /// It rests on too few games to mean much.
    pub provisional: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct History {
    /// Of Four in a Row, newest first.
    pub games: Vec<GameSummary>,
    /// Of the falling games, newest first.
    pub matches: Vec<VersusMatch>,
    /// Pass it as `before` for the next page, if there is one.
    pub next: Option<String>,
}

/// The ratings of one game, highest first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Ladder {
    /// The best fifty.
    pub rows: Vec<LadderRow>,
    pub own: Option<LadderRow>,
    /// How many have played a rated game.
    pub players: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LadderRow {
    pub rank: u32,
    pub player: Player,
    pub rating: Rating,
}
