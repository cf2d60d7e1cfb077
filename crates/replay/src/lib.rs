//! What makes a game a pure function of its seed, settings and timed inputs.
//!
//! ```
//! use plummet_replay::Rng;
//!
//! let (mut here, mut there) = (Rng::new(7), Rng::new(7));
//! assert_eq!(here.below(100), there.below(100));
//! ```

mod checksum;
mod outbox;
mod rng;
mod simulation;
mod time;

pub use outbox::Outbox;
pub use rng::Rng;
pub use simulation::{Simulation, Timed};
pub use time::Time;
