//! Placement search and a computer player for Block Fall.
//!
//! ```
//! use plummet_blocks::{Field, Piece};
//!
//! assert_eq!(plummet_blocks_bot::placements(&Field::default(), Piece::I).len(), 17);
//! ```

mod autopilot;
mod columns;
mod evaluation;
pub mod low;
mod outline;
mod perft;
mod placements;
mod plane;
mod position;
mod reach;
mod route;
mod search;
mod slots;
pub mod tbp;
mod thinker;
mod weights;

pub use autopilot::{Autopilot, strokes_for};
pub use perft::perft;
pub use placements::{Placement, placements, spun_placements};
pub use position::Position;
pub use route::{Stroke, route};
pub use search::{Effort, Search};
pub use thinker::Thinker;
pub use weights::{Feature, Weights};
