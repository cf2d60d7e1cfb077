//! Loads and faults. Each reaches only the servers that it starts, on loopback.
//!
//! The figures of processor time and memory come from `/proc`, so they need Linux.

pub mod archive;
pub mod arena;
pub mod churn;
pub mod faults;
pub mod idle;
pub mod lobby;
pub mod matches;
pub mod moves;
pub mod shared_address;
pub mod swiss;

mod api;
mod arcade;
mod autoplay;
mod pairs;
mod process;
mod socket;
mod tasks;
mod timings;
mod tournaments;
mod usage;

/// The former name of [`shared_address`], which is still the name of its command.
pub use shared_address as crowd;
