//! Loads and faults. Each reaches only the servers that it starts, on loopback.
//!
//! The figures of processor time and memory come from `/proc`, so they need Linux.

pub mod archive;
pub mod churn;
pub mod crowd;
pub mod faults;
pub mod idle;
pub mod lobby;
pub mod matches;
pub mod moves;

mod api;
mod arcade;
mod hands;
mod process;
mod socket;
mod tables;
mod tasks;
mod timings;
mod usage;
