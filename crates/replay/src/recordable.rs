use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Measure, Simulation};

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

/// A game that can be kept as a replay.
pub trait Recordable: Simulation + Clone {
    const GAME: SoloGame;
    /// Raised by any change that would alter a recorded game. The older rules must then be kept.
    const RULES: u32;

    /// All that decides a game besides its seed and inputs. The order of its fields is part of the
    /// file format.
    type Setup: Clone + Serialize + DeserializeOwned;

    fn start(seed: u64, setup: &Self::Setup) -> Self;

    /// Whether a player could have chosen this setup.
    fn allows(setup: &Self::Setup) -> bool;

    /// Returns an input's code, which is below 32, and adds any numbers that go with it.
    fn encode(input: Self::Input, operands: &mut Vec<u32>) -> u32;

    fn decode(code: u32, operands: &mut dyn Iterator<Item = u32>) -> Option<Self::Input>;

    /// Whether an input would add nothing but length to the log.
    fn ignores(&self, _input: Self::Input) -> bool {
        false
    }

    /// Whether it is over, beyond any undoing.
    fn is_finished(&self) -> bool;

    fn pieces(&self) -> u32;

    /// Its points so far, or its time once it is finished, in a mode that has either.
    fn result(&self) -> Option<Measure>;
}
