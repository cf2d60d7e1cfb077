//! A program that answers lines of moves, at an online game.

use std::time::Duration;

use anyhow::{Context, Result};
use plummet_four::{Board, Column};
use plummet_protocol::OnlineGame;
use serde_json::{Value, json};

use super::program::Program;
use crate::bots::Launch;
use crate::bots::join::Seat;

pub struct FourSeat {
    program: Program,
    pace_ms: i64,
    turn: Option<Turn>,
}

/// The latest move that the program was asked for.
struct Turn {
    ply: usize,
    not_before: i64,
    answer: Option<Column>,
    is_sent: bool,
}

impl FourSeat {
    pub fn start(launch: Launch, timeout: Duration, pace_ms: u32) -> Result<FourSeat> {
        let mut program = Program::launch(launch, timeout)?;
        program.check_start().context("the program does not start")?;
        Ok(FourSeat { program, pace_ms: pace_ms.into(), turn: None })
    }
}

impl Seat for FourSeat {
    const GAME: OnlineGame = OnlineGame::Four;

    fn name(&self) -> String {
        self.program.launch.short_name()
    }

    fn begin(&mut self) -> Result<()> {
        self.turn = None;
        self.program.recover();
        Ok(())
    }

    fn hear(&mut self, _: &mut Value, _: i64) {}

    fn reconnected(&mut self) {
        self.turn.iter_mut().for_each(|turn| turn.is_sent = false);
    }

    fn act(&mut self, game: &Value, player_id: &str, now: i64) -> Result<Option<Value>> {
        let moves = game["moves"].as_str().unwrap_or_default();
        let ply = moves.len();
        if game["players"][["first", "second"][ply % 2]]["id"] != player_id {
            return Ok(None);
        }
        let turn = match &mut self.turn {
            Some(turn) if turn.ply == ply => turn,
            earlier => {
                self.program.ask(&moves.parse::<Board>()?)?;
                earlier.insert(Turn {
                    ply,
                    not_before: now + self.pace_ms,
                    answer: None,
                    is_sent: false,
                })
            }
        };
        if turn.answer.is_none() {
            turn.answer = self.program.poll_column()?;
        }
        let column = turn.answer.filter(|_| now >= turn.not_before && !turn.is_sent);
        turn.is_sent |= column.is_some();
        Ok(column.map(
            |column| json!({ "type": "move", "game": game["id"], "ply": ply, "column": column }),
        ))
    }

    fn end(&mut self, has_failed: bool) {
        // An answer that is still owed would be taken for the next game's first.
        if has_failed || self.turn.as_ref().is_some_and(|turn| turn.answer.is_none()) {
            self.program.end();
        }
    }
}
