//! The search for perfect clears: placements that fill a number of rows and leave nothing.
//!
//! ```
//! use plummet_blocks_clears::{Pattern, Solver};
//!
//! let field = "XXXXXX____\nXXXXXXX___\nXXXXXXXX__\nXXXXXXX___".parse()?;
//! let (mut solver, pattern) = (Solver::new(&field, 4)?, "*p4".parse::<Pattern>()?);
//! let solved = pattern.queues().filter(|queue| solver.solve(queue).is_some());
//! assert_eq!((solved.count(), pattern.count()), (514, 840));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Pieces move by plain SRS, with soft drop and quarter turns.

mod area;
mod beam;
mod pattern;
mod pieces;
mod solution;
mod solver;

pub use area::RowsError;
pub use pattern::{Pattern, PatternError};
pub use pieces::Hold;
pub use solution::{Solution, picture};
pub use solver::{Solver, Unfinished};
