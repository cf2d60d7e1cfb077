//! Reading a link as a single field.

use super::digits::Digits;
use super::error::{DiagramError, Fault};
use super::grid::Grid;
use crate::Stack;

/// The field on the first page of a link, as people paste it. [`super::Diagram`] has every page.
pub fn read(link: &str) -> Result<Stack, DiagramError> {
    let (mut digits, mut grid) = (Digits::of(link)?, Grid::default());
    let read = grid.read_changes(&mut digits).and_then(|_| digits.number(3));
    read.map(|_| grid.stack()).map_err(|fault| match fault {
        Fault::Symbol(symbol) => DiagramError::Symbol(symbol),
        Fault::CutShort => DiagramError::CutShort,
        Fault::Damaged | Fault::TooMany => DiagramError::Damaged,
    })
}
