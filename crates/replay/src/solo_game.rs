use serde::{Deserialize, Serialize};

/// The games that have replays. A file names one by its place here.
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

    /// As in JSON and addresses.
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
