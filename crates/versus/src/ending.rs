//! How a match ends. Events store a variant's name and match files its position, so variants are
//! only ever added, at the end.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", rename = "VersusEnding"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = VersusEnding))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The rounds were played to the end.
    PlayedOut,
    Forfeit,
    /// A player dropped, and did not return in time.
    Abandoned,
    /// Called off before the first round. There is no result.
    Aborted,
    /// Nobody came back to the room. There is no result.
    Expired,
    /// Every player dropped at once, or was cut off from the boards. There is no result.
    Void,
    /// The arcade's host closed the room. There is no result, and no rematch.
    Closed,
}

impl Ending {
    pub fn has_result(self) -> bool {
        matches!(self, Ending::PlayedOut | Ending::Forfeit | Ending::Abandoned)
    }
}
