//! The rules of Block Fall.
//!
//! ```
//! use plummet_blocks::{Game, Input, Key, Settings};
//! use plummet_replay::{Simulation, Time};
//!
//! let mut game = Game::new(42, Settings::default());
//! game.advance_to(Time::from_millis(250));
//! game.apply(Input::Press(Key::HardDrop));
//! assert_eq!(game.view().tally.pieces, 1);
//! ```
//!
//! x runs from 0 at the left, and y from 0 at the floor upward.

mod attack;
mod dealer;
pub mod diagram;
mod event;
mod field;
pub mod finesse;
mod game;
mod garbage;
mod gravity;
mod input;
mod keys;
mod lock_delay;
mod match_rules;
mod piece;
mod pose;
pub mod recording;
mod rotation;
mod rules;
mod score;
mod settings;
mod soft_drop;
mod spin;
mod stack;
mod view;

pub use attack::AttackTable;
pub use dealer::{Dealer, Dealing};
pub use event::{Ending, Event};
pub use field::{Field, FieldError};
pub use game::Game;
pub use garbage::{Batch, Garbage, Meter};
pub use input::{Direction, Edit, Input, Key};
pub use keys::Keys;
pub use match_rules::{MatchRules, Preset, RuleChoice, RuleError};
pub use piece::{Cell, Orientation, Piece, Turn};
pub use plummet_replay::Measure;
pub use pose::Pose;
pub use recording::Setup;
pub use rotation::RotationSystem;
pub use score::{Chains, Clear, Tally};
pub use settings::{Handling, Mode, Settings};
pub use soft_drop::{SoftDrop, SoftDropGuard};
pub use spin::{Spin, SpinRule};
pub use stack::{Stack, Tile};
pub use view::{Phase, Shape, View};
