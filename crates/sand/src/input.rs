use serde::{Deserialize, Serialize};

use crate::{Handling, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Press(Key),
    Release(Key),
    /// Every key let go at once, and any aim, as when the page loses focus.
    ReleaseAll,
    /// Keeps the middle of this and later pieces as near to an x as it can get.
    Aim(i16),
    StopAiming,
    /// Lets go of everything and changes the handling, for a player who takes over a replay.
    Retune(Handling),
    /// Rows of grey sand from an opponent, in a mode that has any.
    Receive(u8),
}
