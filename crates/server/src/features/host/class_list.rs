//! The list from which pupils pick their names.

mod columns;
mod reading;
mod rows;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use plummet_protocol::limits::MOST_CLASS_NAMES;
use plummet_protocol::{ClassList, ClassName, HostAction, NameRule, ProblemCode};

pub use self::reading::{Layout, read_class_list};
use super::moderator::{Moderator, player};
use crate::base::error::ApiError;
use crate::base::text;

fn invalid(detail: impl Into<String>) -> ApiError {
    ApiError::new(ProblemCode::InvalidList, detail)
}

fn too_many() -> ApiError {
    invalid(format!("A class list can have {MOST_CLASS_NAMES} names."))
}

impl Moderator {
    pub async fn class_list(&self) -> Result<ClassList, ApiError> {
        let stored = self.store.class_list().await?.into_iter();
        let names = stored
            .map(|it| ClassName { name: it.name, player: player(it.player_id, it.player_name) });
        Ok(ClassList { names: names.collect() })
    }

    /// Replaces the list. A name that stays on it keeps its player.
    pub async fn set_class_list(&self, typed: &[String]) -> Result<ClassList, ApiError> {
        if typed.len() > MOST_CLASS_NAMES {
            return Err(too_many());
        }
        if typed.is_empty() && self.settings().await?.names == NameRule::ClassList {
            return Err(invalid("Names are picked from this list, so it cannot be empty."));
        }
        let (mut names, mut seen) = (Vec::new(), HashSet::new());
        for (number, typed) in (1..).zip(typed) {
            let name = text::name(typed).map_err(|why| invalid(format!("Name {number}: {why}")))?;
            if !seen.insert(name.to_lowercase()) {
                return Err(invalid(format!("{name} is on the list twice.")));
            }
            names.push(name);
        }
        self.store.set_class_list(&names).await?;
        self.record(HostAction::ClassList, None, &names.len().to_string()).await?;
        self.class_list().await
    }
}
