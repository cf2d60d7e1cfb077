//! Undo, redo and edits, which only Practice allows.

use super::{Game, Position};
use crate::{Cell, Edit, Event, Field, Stack, Tile};

impl Position {
    /// Rises with everything that one undo takes back.
    fn step(&self) -> u32 {
        self.tally.pieces + self.edits
    }
}

impl Game {
    pub(super) fn undo(&mut self) {
        // The newest entry is the present piece's own, unless the last lock ended the game first.
        let step = self.position.step();
        let Some(index) = self.history.iter().rposition(|position| position.step() < step) else {
            return;
        };
        self.undone.extend(self.history.drain(index..).rev());
        self.redo();
    }

    pub(super) fn redo(&mut self) {
        let Some(position) = self.undone.pop() else { return };
        self.position = position;
        self.events.push(Event::Undone);
        self.deal();
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Some(pose) = self.pose().filter(|_| self.rules.undo) else { return };
        let rows = self.rules.visible_rows;
        let is_visible = |(x, y): Cell| (0..Field::WIDTH).contains(&x) && (0..rows).contains(&y);
        let Position { stack, dealer, hold, edits, .. } = &mut self.position;
        dealer.push_front(&[pose.piece]);
        match edit {
            Edit::Begin => *edits += 1,
            Edit::Paint(cell) if is_visible(cell) => paint(stack, cell),
            Edit::Erase(cell) if is_visible(cell) => stack.erase(cell),
            Edit::AddGarbage if stack.field().height() < rows => {
                stack.raise_messy(&mut self.holes);
            }
            Edit::Paint(_) | Edit::Erase(_) | Edit::AddGarbage => {}
            Edit::EraseAll => *stack = Stack::default(),
            Edit::Mirror => {
                (*stack, *hold) = (stack.mirrored(), hold.map(|piece| piece.mirrored()));
                dealer.mirror();
            }
            Edit::NewBag => dealer.restart(),
            Edit::DealFirst(piece) => dealer.push_front(&[piece]),
            Edit::Hold(piece) => *hold = piece,
        }
        // The edited position takes the place of its group's earlier state.
        if edit != Edit::Begin {
            self.history.pop_back();
        }
        self.undone.clear();
        self.events.push(Event::Undone);
        self.deal();
    }
}

/// A full row would be cleared by the next piece, wherever that went.
fn paint(stack: &mut Stack, cell: Cell) {
    let mut painted = *stack.field();
    painted.fill(cell);
    if painted.full_rows() == 0 && !stack.field().is_filled(cell) {
        stack.put(cell, Tile::Grey);
    }
}
