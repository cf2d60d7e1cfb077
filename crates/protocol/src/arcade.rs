//! How the host has set the arcade up, and how a newcomer gets in.

use serde::{Deserialize, Serialize};

use crate::{NewGuest, OnlineGame, Player};

/// All that may be said while chat is set to stock phrases.
pub const STOCK_PHRASES: [&str; 12] = [
    "Hello!",
    "Good luck!",
    "Nice move!",
    "Well played!",
    "Good game!",
    "So close!",
    "Oops!",
    "Thanks!",
    "Anyone want to play?",
    "One more?",
    "Yes",
    "No, thanks",
];

/// How the host has set the arcade up.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ArcadeInfo {
    /// Where links for other people begin, ending in `/`. Null if no address is known to be better
    /// than the one that the caller used.
    pub invite_url: Option<String>,
    /// Whether anyone may chat.
    pub chat: bool,
}

/// The settings that every page follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ArcadeState {
    /// Empty if the host has given none.
    pub title: String,
    /// For the hub. It is empty for someone whom the door keeps out.
    pub notice: String,
    pub door: Door,
    pub names: NameRule,
    pub chat_mode: ChatMode,
    /// Nothing new can be started in these.
    pub closed_games: Vec<OnlineGame>,
    /// Clocks and boards stand still, and moves are refused.
    pub paused: bool,
    /// While a pause is ending, the time until play goes on.
    pub resumes_in_ms: Option<i64>,
    /// Whether there is anyone to read a report.
    pub has_host: bool,
    pub organisers: Organisers,
}

/// Who may make a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Organisers {
    #[default]
    Anyone,
    Hosts,
}

/// Who may become a player. Those who are players already stay in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Door {
    #[default]
    Open,
    /// Whoever has the code.
    Code,
    Closed,
}

/// Where players' names come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum NameRule {
    /// Each is generated, and can be changed.
    #[default]
    Generated,
    /// A newcomer must give one.
    Asked,
    GeneratedOnly,
    /// Each is picked from the class list, and then locked.
    ClassList,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChatMode {
    #[default]
    On,
    /// Only the stock phrases.
    Phrases,
    Off,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DoorCode {
    /// The door's code, in any case and with any spaces, or its key.
    pub code: Option<String>,
}

/// A request to become a player.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Arrival {
    #[serde(flatten)]
    pub guest: NewGuest,
    #[serde(flatten)]
    pub door: DoorCode,
    /// Labels the player as a bot, for good.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub bot: Option<bool>,
}

/// What someone who has passed the door needs in order to become a player.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Admission {
    /// For a newcomer at a door with a code. It does what the code does, and is never slowed.
    pub key: Option<String>,
    /// Empty unless names are picked from it.
    pub class_list: Vec<ListedName>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ListedName {
    pub name: String,
    pub taken: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LinkSecret {
    /// What follows the `#` in the link.
    pub secret: String,
}

/// What a one-use link will do.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LinkPurpose {
    /// Makes the caller a host, and first a player if they are not one.
    Host,
    /// Signs the caller in as this player.
    Rescue { player: Player },
}

/// Tells the hosts of a player's name, or of one line of theirs.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewReport {
    pub player_id: String,
    pub line_id: Option<i64>,
}

/// The answer where there is nothing more to tell.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Done {}
