//! The arcade's own Four in a Row bots. Each is a bot account with a fixed id and no token.

use plummet_four_solver::Level;
use plummet_protocol::ProblemCode;

use super::error::ApiError;
use super::ids::PlayerId;

/// A bot's, which no random id has, since those have no letter l.
const ID_PREFIX: &str = "botlevel";
/// Every id of theirs is between these.
pub const ID_RANGE: [&str; 2] = ["botlevel0000", "botlevel9999"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInBot {
    pub level: Level,
    /// From 1. A tournament can have several of one level.
    copy: u32,
}

impl BuiltInBot {
    pub const MOST_COPIES: u32 = 8;

    /// All those of a level, which counts from 1.
    pub fn of_level(number: u32) -> Result<impl Iterator<Item = BuiltInBot>, ApiError> {
        let unknown = || {
            ApiError::new(
                ProblemCode::InvalidTerms,
                format!("`level` can be from 1 to {}.", Level::ALL.len()),
            )
        };
        let level = *Level::ALL.get((number as usize).wrapping_sub(1)).ok_or_else(unknown)?;
        Ok((1..=BuiltInBot::MOST_COPIES).map(move |copy| BuiltInBot { level, copy }))
    }

    pub fn all() -> impl Iterator<Item = BuiltInBot> {
        (1..=Level::ALL.len() as u32).flat_map(BuiltInBot::of_level).flatten()
    }

    pub fn with_id(id: &str) -> Option<BuiltInBot> {
        let number: u32 = id.strip_prefix(ID_PREFIX)?.parse().ok()?;
        BuiltInBot::of_level(number / 1_000).ok()?.find(|it| it.copy == number % 1_000)
    }

    pub fn id(self) -> PlayerId {
        PlayerId(format!("{ID_PREFIX}{}{:03}", self.level as u8 + 1, self.copy))
    }

    pub fn name(self) -> String {
        match self.copy {
            1 => format!("{:?} bot", self.level),
            copy => format!("{:?} bot {copy}", self.level),
        }
    }
}

#[cfg(test)]
mod tests {
    use plummet_protocol::is_bot;
    use plummet_protocol::limits::ID_LENGTH;

    use super::*;

    #[test]
    fn each_has_a_bots_id_from_which_it_is_found_again() {
        assert_eq!(BuiltInBot::all().count(), 48);
        for bot in BuiltInBot::all() {
            let id = bot.id();
            assert!(
                is_bot(&id) && id.len() == ID_LENGTH && (ID_RANGE[0]..ID_RANGE[1]).contains(&&*id)
            );
            assert_eq!(BuiltInBot::with_id(&id), Some(bot));
        }
    }
}
