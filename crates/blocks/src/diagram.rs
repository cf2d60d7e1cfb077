//! Fields as fumen links, the way that players share diagrams.
//!
//! The fumen crate is not used to read them: it panics on damaged data, and it raises and mirrors
//! pages that do not lock, which fumen's editors do not.

mod comment;
mod digits;
mod error;
mod grid;
mod pages;
mod single;
mod view;

pub use self::comment::Quiz;
pub use self::error::{DiagramError, Fault, PageError};
pub use self::pages::{Diagram, Page};
pub use self::single::{read, write};
pub use self::view::{PageView, start_of};
