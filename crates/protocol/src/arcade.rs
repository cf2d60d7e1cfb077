use serde::Serialize;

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
