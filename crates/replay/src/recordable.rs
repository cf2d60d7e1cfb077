use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Measure, Ruleset, Simulation};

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
    /// The latest version of the rules. Any change that would alter a recorded game raises it, and
    /// applies only to games that are started under the new version.
    const RULES: u32;
    /// How many [options](Ruleset) the game has. They are numbered from 0, and never renumbered.
    const OPTIONS: u32 = 0;

    /// The settings that every version of the rules has. Files store its fields by position, so a
    /// new setting must be an option instead. An enum in it may gain variants at its end.
    type Setup: Clone + Serialize + DeserializeOwned;

    /// Starts a game under [`Ruleset::FIRST`].
    fn start(seed: u64, setup: &Self::Setup) -> Self;

    /// Starts a game under any rules. A game with options or a second version must override it.
    fn start_under(_rules: &Ruleset, seed: u64, setup: &Self::Setup) -> Self {
        Self::start(seed, setup)
    }

    /// Whether a player could have chosen this setup.
    fn allows(setup: &Self::Setup) -> bool;

    /// Whether a player could have chosen this setup along with these options.
    fn allows_under(_rules: &Ruleset, setup: &Self::Setup) -> bool {
        Self::allows(setup)
    }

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
