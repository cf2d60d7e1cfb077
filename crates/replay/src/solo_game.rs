use serde::{Deserialize, Serialize};

/// The games that have replays. A file stores the variant's position, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "replay.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum SoloGame {
    Blocks,
    Sand,
}

impl SoloGame {
    pub const ALL: [SoloGame; 2] = [SoloGame::Blocks, SoloGame::Sand];

    /// Its name in JSON and in URLs.
    pub const fn id(self) -> &'static str {
        match self {
            SoloGame::Blocks => "blocks",
            SoloGame::Sand => "sand",
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            SoloGame::Blocks => "Block Fall",
            SoloGame::Sand => "Sandtris",
        }
    }
}
