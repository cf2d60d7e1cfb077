use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ChatLine, FourGame, Profile, Progress, Run, TournamentRecord, VersusMatch};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    pub login: String,
    pub password: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewPassword {
    /// What the player signs in as. Unlike their name, it is theirs alone, and is shown to nobody.
    pub login: String,
    pub password: String,
    /// Needed once there is one.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub current_password: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deletion {
    /// Needed if the player has one.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub password: Option<String>,
}

/// What a player's devices share, such as their keys and handling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerSettings {
    /// Any JSON, by name. A player has up to 100, each of up to 2,000 bytes, and a name is 1 to 64
    /// letters, digits and punctuation marks of ASCII.
    #[cfg_attr(feature = "ts", ts(type = "Record<string, unknown>"))]
    pub settings: BTreeMap<String, Value>,
}

/// All that the arcade holds about a player, but for hashes and unused seeds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerData {
    /// Of this document.
    pub version: u32,
    pub profile: Profile,
    pub login: Option<String>,
    pub four_games: Vec<FourGame>,
    pub versus_matches: Vec<VersusMatch>,
    pub chat: Vec<ChatLine>,
    pub runs: Vec<RunWithReplay>,
    /// Those that they have entered or organised.
    pub tournaments: Vec<TournamentRecord>,
    pub progress: Progress,
    #[serde(flatten)]
    pub settings: PlayerSettings,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunWithReplay {
    #[serde(flatten)]
    pub run: Run,
    /// The file, in Base64. Past 64 MB in all, older ones are left to be fetched by their ids.
    pub replay: Option<String>,
}
