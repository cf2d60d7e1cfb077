//! Exercises, and judging a player's attempt at one.

mod attempt;
mod exercise;
pub mod finesse;
pub mod openers;
pub mod puzzles;

pub use self::attempt::{Attempt, Miss, Progress, Status};
pub use self::exercise::{Exercise, Goal, Stage};
