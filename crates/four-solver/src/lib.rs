//! Perfect play for Four in a Row, and what is built on it: opponents, reviews and puzzles.
//!
//! ```
//! use plummet_four::Board;
//! use plummet_four_solver::{Book, Position, Solver, Verdict};
//!
//! let position = Position::try_from(&"4455".parse::<Board>()?)?;
//! let mut solver = Solver::new(Some(Book::built_in()));
//! assert_eq!(solver.score(&position).verdict(position.ply()), Verdict::Win { moves: 2 });
//! assert_eq!(solver.best_move(&position).number(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod book;
mod book_plan;
mod opponent;
mod position;
mod puzzle;
mod review;
mod score;
mod search;
mod solver;

pub use book::{BadBook, Book};
pub use book_plan::{Opening, Plan, Stage};
pub use opponent::Level;
pub use position::{After, GameOver, Position};
pub use puzzle::{Grade, Puzzle};
pub use review::{Mistake, Review};
pub use score::{Score, Verdict};
pub use solver::Solver;
