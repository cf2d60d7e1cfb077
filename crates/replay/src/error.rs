//! Why a replay cannot be read or written, and the limits that those errors name.

use crate::SoloGame;

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_MILLIS: u32 = 3 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Plummet replay")]
    NotAReplay,
    #[error("this replay is from a newer version of Plummet")]
    Newer,
    #[error("this replay is cut short or has been changed: its check value is wrong")]
    Damaged,
    #[error("this replay is malformed: {0}")]
    Malformed(&'static str),
    #[error("this is a replay of {}", .0.title())]
    OtherGame(SoloGame),
    #[error("a replay can have {MAX_BYTES} bytes")]
    TooLarge,
    #[error("a replay can last three hours")]
    TooLong,
}
