use plummet_blocks::{Chains, Clear, Field, Game, Piece};

use crate::Placement;

/// All that a player can see of their own board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub field: Field,
    /// The piece in play, and then the previews.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
    /// The piece in play cannot be put in hold.
    pub is_hold_spent: bool,
    pub chains: Chains,
    /// Rows of garbage on the meter.
    pub incoming: u8,
}

impl Position {
    /// Returns `None` unless a piece is in play.
    pub fn of(game: &Game) -> Option<Position> {
        Some(Position {
            field: *game.stack().field(),
            queue: [game.pose()?.piece].into_iter().chain(game.previews()).collect(),
            hold: game.held(),
            is_hold_spent: !game.can_hold(),
            chains: game.chains(),
            incoming: game.meter().map_or(0, |meter| meter.incoming.try_into().unwrap_or(u8::MAX)),
        })
    }

    /// Places a piece, holding first if it is not the one in play.
    pub fn play(&mut self, placement: Placement) -> Clear {
        let mut deal = || (!self.queue.is_empty()).then(|| self.queue.remove(0));
        let in_play = deal();
        if in_play != Some(placement.pose.piece) {
            if self.hold.is_none() {
                deal();
            }
            self.hold = in_play;
        }
        self.is_hold_spent = false;
        placement.lock(&mut self.field, &mut self.chains)
    }
}

impl Placement {
    /// Whether a block lies above the piece, so that it cannot be dropped straight in.
    pub fn is_tucked(self, field: &Field) -> bool {
        self.pose.cells().iter().any(|&(x, y)| field.columns()[x as usize] >> y != 0)
    }

    #[inline(always)]
    pub(crate) fn lock(self, field: &mut Field, chains: &mut Chains) -> Clear {
        let (left, bottom) = self.pose.corner;
        for (x, y) in self.pose.piece.cells(self.pose.orientation) {
            field.fill((left + x, bottom + y));
        }
        let rows = field.clear_full_rows() as u8;
        chains.score(rows, self.spin, rows > 0 && field.height() == 0, 1)
    }
}
