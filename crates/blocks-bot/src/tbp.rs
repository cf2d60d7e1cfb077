//! The bot protocol (TBP): one JSON object a line, between a game and a bot that it launches.

use plummet_blocks::{Cell, Chains, Field, Game, Orientation, Piece, Pose, Spin};
use serde::{Deserialize, Serialize};

use crate::outline::SYSTEM;
use crate::{Placement, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: String,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        made: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        move_info: Option<MoveInfo>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveInfo {
    pub nodes: Option<f64>,
    pub depth: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    /// The piece in play, and then the previews.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// Rows from the floor up. A cell is a piece's letter, `G` for garbage, or null.
    pub board: Vec<[Option<char>; Field::WIDTH as usize]>,
    /// This bot plans only with the pieces that it is shown.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    /// The pieces of the last one's bag that are still to come, or all seven.
    SevenBag { bag_state: Vec<Piece> },
}

impl Start {
    /// `dealt` is every piece so far, to the end of the previews.
    pub fn new(position: &Position, dealt: &[Piece]) -> Start {
        let row =
            |y| std::array::from_fn(|x| position.field.is_filled((x as i8, y)).then_some('G'));
        let this_bag = dealt.chunks_exact(Piece::ALL.len()).remainder();
        let bag_state = Piece::ALL.into_iter().filter(|piece| !this_bag.contains(piece)).collect();
        Start {
            hold: position.hold,
            queue: position.queue.clone(),
            combo: position.chains.clears,
            back_to_back: position.chains.difficult_clears > 0,
            board: (0..Field::HEIGHT).map(row).collect(),
            randomizer: Some(Randomizer::SevenBag { bag_state }),
        }
    }

    /// Returns `None` unless a piece is in play.
    pub fn of(game: &Game) -> Option<Start> {
        let mut position = Position::of(game)?;
        // The protocol cannot say that hold is off. With a twin of the piece in play there, holding
        // changes nothing, so every move that a bot can think of is legal.
        if !game.match_rules().hold {
            position.hold = position.queue.first().copied();
        }
        Some(Start::new(&position, &game.seen_of_bag()))
    }

    pub fn position(&self) -> Position {
        let mut field = Field::default();
        for (y, row) in (0..Field::HEIGHT).zip(&self.board) {
            (0..).zip(row).filter(|(_, cell)| cell.is_some()).for_each(|(x, _)| field.fill((x, y)));
        }
        field.clear_full_rows();
        let chains =
            Chains { clears: self.combo.min(99), difficult_clears: self.back_to_back.into() };
        Position {
            field,
            queue: self.queue.clone(),
            hold: self.hold,
            chains,
            ..Position::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    pub spin: Spin,
}

/// `x` and `y` are those of the cell about which the piece would turn with no kicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: Piece,
    pub orientation: Orientation,
    pub x: i32,
    pub y: i32,
}

/// That cell, from the corner of the piece's box.
fn centre(piece: Piece, orientation: Orientation) -> Cell {
    match piece {
        Piece::I => [(1, 2), (2, 2), (2, 1), (1, 1)][orientation as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][orientation as usize],
        _ => (1, 1),
    }
}

impl From<Placement> for Move {
    fn from(Placement { pose, spin }: Placement) -> Move {
        let Pose { piece, orientation, corner, .. } = pose;
        let (dx, dy) = centre(piece, orientation);
        let (x, y) = ((corner.0 + dx).into(), (corner.1 + dy).into());
        Move { location: Location { piece, orientation, x, y }, spin }
    }
}

impl Move {
    /// Returns `None` unless the piece lies on empty cells of `field`.
    pub fn placement(self, field: &Field) -> Option<Placement> {
        let Location { piece, orientation, x, y } = self.location;
        let within = |value: i32| (0..Field::HEIGHT).find(|&it| i32::from(it) == value);
        let (dx, dy) = centre(piece, orientation);
        let pose =
            Pose { system: SYSTEM, piece, orientation, corner: (within(x)? - dx, within(y)? - dy) };
        let spin = if piece == Piece::T { self.spin } else { Spin::None };
        pose.fits(field).then_some(Placement { pose, spin })
    }
}
