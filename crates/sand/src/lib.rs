//! The rules of Sandtris.
//!
//! ```
//! use plummet_replay::{Simulation, Time};
//! use plummet_sand::{Game, Input, Key, Settings};
//!
//! let mut game = Game::new(42, Settings::default());
//! game.apply(Input::Press(Key::HardDrop));
//! game.advance_to(Time::from_millis(2_000));
//! assert_eq!(game.field().grains(), 4 * 8 * 8);
//! ```
//!
//! Lengths are in grains. x runs from 0 at the left, and y from 0 at the floor upward.

mod autopilot;
mod bridge_detector;
mod clearing;
mod colour_lookahead;
mod colours;
mod event;
mod field;
mod flow;
mod game;
mod grain;
mod input;
mod lookahead;
mod mask;
mod painter;
mod reach;
mod row;
mod rules;
mod solid;
mod view;

pub use autopilot::lowest_spot;
pub use colour_lookahead::ColourOutlook;
pub use event::{Ending, Event, Span};
pub use field::Field;
pub use flow::Coins;
pub use game::Game;
pub use grain::{Colour, Grain};
pub use input::Input;
pub use lookahead::{Outlook, Plan};
pub use painter::Painter;
pub use plummet_blocks::{Handling, Key, SoftDropGuard};
pub use reach::Reach;
pub use rules::{Mode, Settings};
pub use solid::{Block, Solid};
pub use view::{Preview, Status, Tally};
