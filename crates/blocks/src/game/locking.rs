//! From a piece's lock to the next piece.

use plummet_replay::Time;

use super::{Falling, Game, Position, State};
use crate::event::RemovedRow;
use crate::rules::{Ceiling, Goal, Locking, Rules};
use crate::{Chains, Ending, Event, Key, Tile, finesse};

impl Game {
    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling() else { return };
        let (piece, cells) = (falling.pose.piece, falling.pose.cells());
        self.check_finesse(falling);
        self.undone.clear();
        let tile = if self.rules.settles_grey { Tile::Grey } else { Tile::Of(piece) };
        cells.into_iter().for_each(|cell| self.position.stack.put(cell, tile));
        self.events.push(Event::Locked { piece, cells });
        if falling.pose.bottom() >= self.rules.visible_rows {
            self.position.tally.pieces += 1;
            return self.end(Ending::LockOut);
        }
        if self.rules.locking == Locking::OnBlockedFall {
            // With no lock delay, a soft drop that carried over would throw the next piece away.
            self.keys.release(Key::SoftDrop, self.now);
        }
        let cleared = self.score(falling);
        if !cleared {
            self.raise_garbage();
        }
        if cleared && self.rules.clear_delay > Time::ZERO {
            self.state = State::Clearing { until: self.now + self.rules.clear_delay };
        } else if !self.is_over() {
            self.collapse();
        }
    }

    fn check_finesse(&mut self, falling: Falling) {
        if let Some(route) =
            finesse::route(falling.start, falling.pose, self.position.stack.field())
            && finesse::presses(&route) < falling.presses
        {
            self.position.tally.faults += 1;
            self.events.push(Event::Faulted { presses: falling.presses, route });
        }
    }

    /// Scores the piece just locked. Returns whether it filled any row.
    fn score(&mut self, falling: Falling) -> bool {
        let mut after = *self.position.stack.field();
        let rows = after.clear_full_rows() as u8;
        let perfect = self.rules.bonuses && after.height() == 0;
        let level = self.level();
        if !self.rules.bonuses {
            self.position.chains = Chains::default();
        }
        let before = self.position.chains;
        let clear = self.position.chains.score(rows, falling.spin, perfect, level);
        self.position.tally.add(clear);
        if clear.points > 0 {
            self.events.push(Event::Scored { clear });
        }
        self.attack(clear, before);
        if self.level() > level {
            self.events.push(Event::LevelledUp { level: self.level() });
        }
        rows > 0
    }

    /// Removes any full rows, then ends the game or deals.
    pub(super) fn collapse(&mut self) {
        let Position { stack, garbage_below, .. } = &mut self.position;
        let removed = |y: u8| RemovedRow { y, tiles: stack.row_text(y.into()) };
        let rows: Vec<_> = stack.full_rows().into_iter().map(removed).collect();
        if !rows.is_empty() {
            stack.clear_full_rows();
            self.events.push(Event::Removed { rows });
        }
        while *garbage_below > 0
            && stack.grey_rows() < Rules::GARBAGE_IN_SIGHT.into()
            && stack.raise_messy(&mut self.holes)
        {
            *garbage_below -= 1;
        }
        let at_top = stack.field().height() >= self.rules.visible_rows;
        if self.rows_left() == Some(0) {
            self.end(Ending::Finished);
        } else if at_top && self.rules.ceiling == Ceiling::Closed {
            self.end(Ending::TopOut);
        } else {
            self.deal();
        }
    }

    pub(super) fn rows_left(&self) -> Option<u32> {
        match self.rules.goal {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.position.tally.lines)),
            Goal::ClearGarbage => {
                Some(self.position.stack.grey_rows() + u32::from(self.position.garbage_below))
            }
            Goal::Survive | Goal::TimeLimit(_) | Goal::None => None,
        }
    }
}
