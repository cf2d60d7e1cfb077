//! Placement search and a computer player for Block Fall.
//!
//! ```
//! use plummet_blocks::{Field, Piece};
//!
//! assert_eq!(plummet_blocks_bot::placements(&Field::default(), Piece::I).len(), 17);
//! ```

mod autopilot;
mod evaluation;
mod placements;

pub use autopilot::Autopilot;
pub use placements::{perft, placements};
