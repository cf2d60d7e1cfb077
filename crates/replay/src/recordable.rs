use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Measure, ReplayError, Ruleset, Simulation, SoloGame};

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

    /// Whether an input would change nothing, and so need not be recorded.
    fn ignores(&self, _input: Self::Input) -> bool {
        false
    }

    /// Whether the game is over, and no undo can resume it.
    fn is_finished(&self) -> bool;

    /// How many pieces have been placed.
    fn pieces(&self) -> u32;

    /// Its points so far, or its time once it is finished, in a mode that has either.
    fn result(&self) -> Option<Measure>;
}

impl Ruleset {
    /// The rules for a new game.
    pub const fn latest<Game: Recordable>() -> Ruleset {
        Ruleset::new(Game::RULES)
    }

    /// Refuses a version or option that this release does not know, since ignoring it would play
    /// a different game.
    pub(crate) fn check<Game: Recordable>(&self) -> Result<(), ReplayError> {
        if self.version() > Game::RULES || self.options.iter().any(|it| it.0 >= Game::OPTIONS) {
            Err(ReplayError::Newer)
        } else if self.version() == 0 {
            Err(ReplayError::Malformed("it names no rules"))
        } else if !self.options.is_sorted_by(|a, b| a.0 < b.0) {
            Err(ReplayError::Malformed("its options are repeated or out of order"))
        } else {
            Ok(())
        }
    }
}
