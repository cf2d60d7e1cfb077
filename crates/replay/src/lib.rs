//! What makes a game a pure function of its seed, settings and timed inputs.
//!
//! ```
//! use plummet_replay::Rng;
//!
//! let (mut here, mut there) = (Rng::new(7), Rng::new(7));
//! assert_eq!(here.below(100), there.below(100));
//! ```

mod checksum;
mod envelope;
mod error;
mod file;
mod log;
mod measure;
mod outbox;
mod recordable;
mod rng;
mod ruleset;
mod simulation;
mod solo_game;
mod tape;
mod time;

pub use checksum::checksum;
pub use envelope::{Envelope, take, take_last};
pub use error::{MAX_BYTES, MAX_MILLIS, ReplayError};
pub use file::{Recording, Replay, game_of};
pub use log::{read_log, write_log};
pub use measure::Measure;
pub use outbox::Outbox;
pub use recordable::Recordable;
pub use rng::Rng;
pub use ruleset::Ruleset;
pub use simulation::{Simulation, Timed};
pub use solo_game::SoloGame;
pub use tape::Tape;
pub use time::Time;
