//! The types that cross the wire. The web client's TypeScript types are generated from them.
//!
//! Programs are written against these, so fields and variants are added but never renamed or removed.

mod four;
mod player;
mod problem;
mod socket;

pub use four::{FourGame, FourMove, NewFourGame, NumberedEvent};
pub use player::{Guest, NewGuest, Session};
pub use plummet_four::Player;
pub use problem::{Problem, ProblemCode};
pub use socket::{ClientMessage, ServerMessage};
