use serde::{Deserialize, Serialize};

use crate::Player;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
pub struct NewGuest {
    /// Left out, a random name is given.
    pub name: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
pub struct Guest {
    pub id: String,
    pub name: String,
    /// Sent as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
pub struct Session {
    /// Who the caller is, if anyone.
    pub player: Option<Player>,
}
