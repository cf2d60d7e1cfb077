//! Writing a link's data, a page at a time.

use super::action::{COLOURED, COMMENT, action_of};
use super::comment::Quiz;
use super::digits::push_number;
use super::error::DiagramError;
use super::grid::Grid;
use crate::{Shape, Stack};

/// Builds fumen data, which begins `v115@`.
#[derive(Default)]
pub struct Writer {
    pages: String,
    /// What the last page leaves.
    grid: Grid,
}

impl Writer {
    /// Adds a page whose piece, if it has one, locks. The quiz is left out if it is empty.
    pub fn add_page(
        &mut self,
        stack: &Stack,
        piece: Option<Shape>,
        quiz: &Quiz,
    ) -> Result<(), DiagramError> {
        let flags = if self.pages.is_empty() { COLOURED } else { 0 }
            | if quiz.is_empty() { 0 } else { COMMENT };
        let (mut grid, action) =
            Grid::of(stack).zip(action_of(piece, flags)).ok_or(DiagramError::TooHigh)?;
        grid.write_changes(&self.grid, &mut self.pages);
        push_number(&mut self.pages, action, 3);
        if !quiz.is_empty() {
            quiz.write(&mut self.pages);
        }
        piece.into_iter().for_each(|shape| grid.place(shape));
        grid.clear_full_rows();
        self.grid = grid;
        Ok(())
    }

    /// The field that the last page leaves.
    pub fn stack(&self) -> Stack {
        self.grid.stack()
    }

    pub fn finish(self) -> String {
        format!("v115@{}", self.pages)
    }
}

/// The stack as fumen data, beginning `v115@`.
pub fn write(stack: &Stack) -> Result<String, DiagramError> {
    write_quiz(stack, &Quiz::default())
}

/// As [`write()`], with the pieces to play on it.
pub fn write_quiz(stack: &Stack, quiz: &Quiz) -> Result<String, DiagramError> {
    let mut writer = Writer::default();
    writer.add_page(stack, None, quiz)?;
    Ok(writer.finish())
}
