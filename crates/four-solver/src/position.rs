use plummet_four::{Board, Column};

use crate::Score;
use crate::bits::{self, Cells};

/// A game still in play, as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub(crate) mine: Cells,
    pub(crate) theirs: Cells,
    /// The empty cells that would complete a line of mine.
    pub(crate) my_threats: Cells,
    pub(crate) their_threats: Cells,
    pub(crate) ply: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over, so there is nothing to solve")]
pub struct GameOver;

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    /// With its score for the side that moved.
    End(Score),
    Play(Position),
}

impl Position {
    /// How many tokens have been played.
    pub fn ply(&self) -> usize {
        self.ply as usize
    }

    /// What playing in a column leads to, or `None` if it is full.
    pub fn play(&self, column: Column) -> Option<After> {
        let cell = self.landing(column);
        (cell != 0).then(|| match self.after(cell) {
            _ if cell & self.my_threats != 0 => After::End(Score::win_on(self.ply + 1)),
            next if next.filled() == bits::BOARD => After::End(Score::DRAW),
            next => After::Play(next),
        })
    }

    /// Every move, from the middle outwards.
    pub fn moves(&self) -> impl Iterator<Item = (Column, After)> {
        let columns = [3, 2, 4, 1, 5, 0, 6].map(|index| Column::ALL[index]);
        columns.into_iter().filter_map(|column| Some((column, self.play(column)?)))
    }

    pub(crate) fn landing(&self, column: Column) -> Cells {
        bits::playable(self.filled()) & bits::column(column.index())
    }

    #[inline(always)]
    pub(crate) fn filled(&self) -> Cells {
        self.mine | self.theirs
    }

    #[inline(always)]
    pub(crate) fn is_first_to_move(&self) -> bool {
        self.ply & 1 == 0
    }

    pub(crate) fn can_win_now(&self) -> bool {
        self.my_threats & bits::playable(self.filled()) != 0
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(crate) fn safe_moves(&self) -> Cells {
        let playable = bits::playable(self.filled());
        let blocks = playable & self.their_threats;
        let only_block = if bits::has_several(blocks) { 0 } else { blocks };
        let moves = if blocks == 0 { playable } else { only_block };
        moves & !(self.their_threats >> 1)
    }

    #[inline(always)]
    pub(crate) fn after(&self, cell: Cells) -> Position {
        self.after_making(cell, bits::threats(self.mine | cell) & !(self.filled() | cell))
    }

    /// As `after`, for a caller that already knows the mover's threats once `cell` is played.
    #[inline(always)]
    pub(crate) fn after_making(&self, cell: Cells, threats: Cells) -> Position {
        Position {
            mine: self.theirs,
            theirs: self.mine | cell,
            my_threats: self.their_threats & !cell,
            their_threats: threats,
            ply: self.ply + 1,
        }
    }
}

impl TryFrom<&Board> for Position {
    type Error = GameOver;

    fn try_from(board: &Board) -> Result<Position, GameOver> {
        board.moves().iter().try_fold(Position::default(), |position, &column| {
            match position.play(column) {
                Some(After::Play(next)) => Ok(next),
                _ => Err(GameOver),
            }
        })
    }
}
