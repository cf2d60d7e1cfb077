//! Fields as fumen links, the way that players share diagrams.
//!
//! The fumen crate is not used to read them: it panics on damaged data, and it raises and mirrors
//! pages that do not lock, which fumen's editors do not.

mod action;
mod comment;
mod digits;
mod error;
mod grid;
mod pages;
mod single;
mod view;
mod writer;

pub use self::comment::Quiz;
pub use self::error::{DiagramError, Fault, PageError};
pub use self::pages::{Diagram, Page};
pub use self::single::read;
pub use self::view::{PageView, start_of, start_with_quiz};
pub use self::writer::{Writer, write, write_quiz};

/// Fumen data after this address opens in fumen's own editor.
pub const EDITOR: &str = "https://fumen.zui.jp/?";
