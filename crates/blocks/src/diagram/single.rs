//! Reading and writing a link as a single field.

use super::digits::Digits;
use super::error::{DiagramError, Fault};
use super::grid::Grid;
use crate::Stack;

/// The digits that follow a page's field when it has no piece and no comment.
const PLAIN_PAGE: &str = "AgH";

/// The field on the first page of a link, as people paste it. [`super::Diagram`] has every page.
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
