use serde::{Deserialize, Serialize};

use crate::Player;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewChatLine {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChatLine {
    /// Rises with time. A line can be sent twice, so keep one of each id.
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub player: Player,
    /// Plain text, never markup.
    pub text: String,
    /// Said by someone with no seat. The players see it only once the game is over.
    pub spectator: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChatLog {
    /// Oldest first.
    pub lines: Vec<ChatLine>,
}
