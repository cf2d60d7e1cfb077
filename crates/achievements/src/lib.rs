//! What a game counts for, and the achievements and missions that the counts earn.
//!
//! Only [`Counts`] are stored, by player and day. All else is worked out from them, so an
//! achievement that is added later is earned by what a player has already done.

mod achievements;
mod counts;
mod missions;
mod play;

pub use achievements::{ACHIEVEMENTS, Achievement, LOOKS};
pub use counts::{Counter, Counts, History, streak};
pub use missions::{MISSIONS, Mission, missions_of};
pub use play::{OnlineResult, count_blocks, count_sand};
