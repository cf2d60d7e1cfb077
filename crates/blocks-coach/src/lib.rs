//! A coach for Block Fall: it reviews games, works out their statistics, and sets exercises.
//!
//! ```
//! use plummet_blocks::{Game, Input, Key, Mode, Settings, Setup};
//! use plummet_blocks_coach::{History, review};
//! use plummet_replay::Tape;
//!
//! let settings = Settings { mode: Mode::Practice, ..Settings::default() };
//! let mut tape = Tape::<Game>::new(7, Setup { settings, field: String::new() });
//! tape.apply(Input::Press(Key::HardDrop));
//! let history = History::of(tape.recording());
//! assert_eq!(review::Review::of(&history, || ()).placements.len(), 1);
//! ```

pub mod drills;
mod engine;
pub mod hints;
mod history;
mod odds;
pub mod review;
mod statistics;

pub use history::{Fault, History, Turn};
pub use odds::{Odds, OddsSearch};
pub use statistics::{ClearCount, Split, Statistics};
