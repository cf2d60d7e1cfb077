//! The rules of Four in a Row: the board, and a match played on it.
//!
//! ```
//! use plummet_four::{Board, Outcome};
//!
//! let board: Board = "1212121".parse()?;
//! assert_eq!(board.outcome(), Some(Outcome::First));
//! # Ok::<(), plummet_four::MovesError>(())
//! ```

mod autopilot;
mod board;
mod column;
mod game;
mod side;
mod view;

pub use autopilot::casual_move;
pub use board::{Board, IllegalMove, MovesError};
pub use column::Column;
pub use game::{Command, Event, Match, Player, Refusal, Status};
pub use side::{BySide, Outcome, Side};
pub use view::{BoardView, Token};
