//! A match is the list of its events. [`Match::decide`] judges a command and changes nothing;
//! [`Match::apply`] takes in an event once it is safely stored.

use serde::{Deserialize, Serialize};

use crate::{Board, BySide, Column, IllegalMove, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
pub struct Player {
    pub id: String,
    pub name: String,
}

/// Stored and sent as JSON, so a variant or field is never renamed or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Seated { side: Side, player: Player },
    Moved { ply: usize, column: Column },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Join,
    /// Plays `column` as move number `ply`, counted from 0.
    Move {
        ply: usize,
        column: Column,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("both seats are taken")]
    RoomFull,
    #[error("you already have a seat here; the other is for your opponent")]
    AlreadySeated,
    #[error("you are not playing in this game")]
    NotSeated,
    #[error("the game has not started: the second seat is empty")]
    NotStarted,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the next move is ply {expected}")]
    WrongPly { expected: usize },
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, Default)]
pub struct Match {
    seats: BySide<Option<Player>>,
    board: Board,
}

impl Match {
    pub fn seats(&self) -> &BySide<Option<Player>> {
        &self.seats
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    pub fn status(&self) -> Status {
        match (self.free_seat(), self.outcome()) {
            (Some(_), _) => Status::Waiting,
            (None, None) => Status::Playing,
            (None, Some(_)) => Status::Finished,
        }
    }

    /// The event that a command causes, or none if it repeats one that has already succeeded.
    pub fn decide(&self, player: &Player, command: Command) -> Result<Option<Event>, Refusal> {
        let seated = |&side: &Side| self.seats[side].as_ref().is_some_and(|it| it.id == player.id);
        let seat = Side::BOTH.into_iter().find(seated);
        match command {
            Command::Join => match (seat, self.free_seat()) {
                (None, Some(side)) => Ok(Some(Event::Seated { side, player: player.clone() })),
                (None, None) => Err(Refusal::RoomFull),
                (Some(_), Some(_)) => Err(Refusal::AlreadySeated),
                (Some(_), None) => Ok(None),
            },
            Command::Move { ply, column } => {
                self.decide_move(seat.ok_or(Refusal::NotSeated)?, ply, column)
            }
        }
    }

    /// Fails only for an event that [`decide`](Self::decide) would not have given.
    pub fn apply(&mut self, event: &Event) -> Result<(), IllegalMove> {
        match event {
            Event::Seated { side, player } => self.seats[*side] = Some(player.clone()),
            Event::Moved { column, .. } => self.board.play(*column)?,
        }
        Ok(())
    }

    fn decide_move(
        &self,
        side: Side,
        ply: usize,
        column: Column,
    ) -> Result<Option<Event>, Refusal> {
        let moves = self.board.moves();
        if Side::of_ply(ply) == side && moves.get(ply) == Some(&column) {
            return Ok(None);
        }
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Finished => Err(IllegalMove::GameOver.into()),
            Status::Playing if side != self.board.turn() => Err(Refusal::NotYourTurn),
            Status::Playing if ply != moves.len() => {
                Err(Refusal::WrongPly { expected: moves.len() })
            }
            Status::Playing => {
                self.board.check(column)?;
                Ok(Some(Event::Moved { ply, column }))
            }
        }
    }

    fn free_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].is_none())
    }
}
