//! Fields as fumen links, the way that players share diagrams.
//!
//! The fumen crate is not used to read them: it panics on damaged data, and it raises and mirrors
//! pages that do not lock, which fumen's editors do not.

mod comment;
mod digits;
mod grid;
mod pages;
mod view;

pub use self::comment::Quiz;
use self::digits::Digits;
use self::grid::{Grid, ROWS};
pub use self::pages::{Diagram, Fault, Page, PageError};
pub use self::view::{PageView, start_of};
use crate::Stack;

/// The digits that follow a page's field when it has no piece and no comment.
const PLAIN_PAGE: &str = "AgH";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    #[error("this is not a fumen link: it has no v115@, m115@, d115@ or D115@ in it")]
    NotFumen,
    #[error("this is fumen version {0}; save it again in a fumen editor to get version 115")]
    Version(String),
    #[error("the link has {0:?} in its data, which fumen never writes; copy it again")]
    Symbol(char),
    #[error("the link stops before the end of its first page; copy all of it")]
    CutShort,
    #[error("the link's first page is damaged; copy it again")]
    Damaged,
    #[error("the stack is higher than the {ROWS} rows that a fumen link can hold")]
    TooHigh,
}

/// The field on the first page of a link, as people paste it. [`Diagram`] has every page.
pub fn read(link: &str) -> Result<Stack, DiagramError> {
    let (mut digits, mut grid) = (Digits::of(link)?, Grid::default());
    let read = grid.read_changes(&mut digits).and_then(|_| digits.number(PLAIN_PAGE.len()));
    read.map(|_| grid.stack()).map_err(|fault| match fault {
        Fault::Symbol(symbol) => DiagramError::Symbol(symbol),
        Fault::CutShort => DiagramError::CutShort,
        Fault::Damaged | Fault::TooMany => DiagramError::Damaged,
    })
}

/// The stack as fumen data, beginning `v115@`.
pub fn write(stack: &Stack) -> Result<String, DiagramError> {
    let mut data = String::from("v115@");
    Grid::of(stack).ok_or(DiagramError::TooHigh)?.write(&mut data);
    Ok(data + PLAIN_PAGE)
}
