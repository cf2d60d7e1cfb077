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
mod clock;
mod column;
mod game;
mod illegal_move;
mod side;
mod view;

pub use autopilot::casual_move;
pub use board::{Board, MovesError};
pub use clock::{Clocks, Millis, TimeControl};
pub use column::Column;
pub use game::{
    Action, CLAIM_AFTER, Circumstances, Command, Ending, Event, Match, Player, Refusal, Series,
    Status, Terms,
};
pub use illegal_move::IllegalMove;
pub use side::{BySide, Outcome, Side};
pub use view::{BoardView, Token};
