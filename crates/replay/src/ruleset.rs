//! Which rules a game is played by, so that rules and setups can change while old replays do not.

use serde::{Deserialize, Serialize};

/// A version of one game's rules, and the options that are chosen under it.
///
/// The fields of a game's setup are stored by position, and so are fixed for good. Any
/// later setting is an option: a number that names it, and a list of numbers for its value. A game
/// must play as it always did when an option is absent.
///
/// ```
/// use plummet_replay::Ruleset;
///
/// let rules = Ruleset::new(2).with_option(0, &[40]);
/// assert_eq!((rules.version(), rules.option(0), rules.option(1)), (2, Some(&[40][..]), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    version: u32,
    /// In ascending order of number.
    pub(crate) options: Vec<(u32, Vec<u32>)>,
}

impl Ruleset {
    /// What is played by every call that names no ruleset.
    pub const FIRST: Ruleset = Ruleset::new(1);

    pub const fn new(version: u32) -> Ruleset {
        Ruleset { version, options: Vec::new() }
    }

    pub fn with_option(mut self, number: u32, value: &[u32]) -> Ruleset {
        self.options.retain(|option| option.0 != number);
        let place = self.options.partition_point(|option| option.0 < number);
        self.options.insert(place, (number, value.to_vec()));
        self
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn option(&self, number: u32) -> Option<&[u32]> {
        self.options.iter().find(|option| option.0 == number).map(|(_, value)| &value[..])
    }

    pub(crate) fn has_options(&self) -> bool {
        !self.options.is_empty()
    }
}
