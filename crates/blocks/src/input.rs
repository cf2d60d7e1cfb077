use serde::{Deserialize, Serialize};

use crate::{Cell, Handling, Piece, Turn};

/// What a key, button or gesture stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
}

impl Key {
    pub const ALL: [Key; 8] = [
        Key::Left,
        Key::Right,
        Key::SoftDrop,
        Key::HardDrop,
        Key::Clockwise,
        Key::Anticlockwise,
        Key::HalfTurn,
        Key::Hold,
    ];

    pub fn direction(self) -> Option<Direction> {
        match self {
            Key::Left => Some(Direction::Left),
            Key::Right => Some(Direction::Right),
            _ => None,
        }
    }

    pub fn turn(self) -> Option<Turn> {
        match self {
            Key::Clockwise => Some(Turn::Clockwise),
            Key::Anticlockwise => Some(Turn::Anticlockwise),
            Key::HalfTurn => Some(Turn::Half),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Press(Key),
    Release(Key),
    /// Every key let go at once, as when the page loses focus.
    ReleaseAll,
    /// One row of soft drop, for a finger that drags the piece down.
    StepDown,
    /// Takes back the last piece, in Practice.
    Undo,
    /// Lets go of every key and changes the handling, for a player who takes over a replay.
    Retune(Handling),
    /// Rows from an opponent, in a mode that has any.
    Receive(u8),
    /// Brings back what was last undone, in Practice.
    Redo,
    /// Changes the position, in Practice.
    Edit(Edit),
}

/// A change to the position. It puts the piece in play back at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// Changes nothing. The edits that follow, such as a stroke of paint, are undone together.
    Begin,
    /// Puts a grey block in a visible cell, unless it would fill the row.
    Paint(Cell),
    Erase(Cell),
    EraseAll,
    /// Swaps left and right, in the waiting pieces too.
    Mirror,
    /// Pushes in a row of garbage, if the stack has room.
    AddGarbage,
    /// Replaces the piece in play and those waiting with a new bag.
    NewBag,
    /// Deals a piece ahead of the one in play.
    DealFirst(Piece),
    Hold(Option<Piece>),
}

impl Edit {
    /// The edits that make `queue` the next pieces, starting with the one in play.
    pub fn set_pieces(queue: &[Piece], hold: Option<Piece>) -> impl Iterator<Item = Edit> {
        let queue = queue.iter().rev().map(|&piece| Edit::DealFirst(piece));
        [Edit::Begin, Edit::NewBag, Edit::Hold(hold)].into_iter().chain(queue)
    }
}

impl Input {
    /// One cell of a drag, or a tap on the board, to be applied within one millisecond. The first
    /// release moves nothing: it tells finesse that a finger did this, and not a key.
    pub fn gesture(key: Key) -> [Input; 3] {
        [Input::Release(key), Input::Press(key), Input::Release(key)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const fn step(self) -> i8 {
        match self {
            Direction::Left => -1,
            Direction::Right => 1,
        }
    }
}
