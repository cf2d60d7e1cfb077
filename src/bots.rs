//! Running other people's programs as players of either game: against each other, or online.

mod command;
pub mod duel;
mod group;
pub mod join;
mod process;

pub use self::command::Launch;
pub use self::process::{Process, ReadError, quote};
