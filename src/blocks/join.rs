//! A bot-protocol program at a live match. The board is the real client's and never waits: the
//! program thinks for half of each piece's time, and its move is then made key by key.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use plummet_blocks::{Game, Handling, Key};
use plummet_blocks_bot::tbp::Move;
use plummet_blocks_bot::{Position, Stroke};
use plummet_protocol::OnlineGame;
use plummet_versus::{Bulletin, Client};
use serde_json::{Value, json};

use super::program::{Choice, MAX_ASKS, Program, choose};
use crate::bots::Launch;
use crate::bots::join::Seat;

const PACES: std::ops::RangeInclusive<f64> = 0.5..=10.0;
/// The most time between two keys, and how many must fit in the second half of a piece's time.
const LONGEST_STROKE_MS: i64 = 50;
const STROKES_PER_PIECE: i64 = 7;
/// Before a program that had no move yet is asked again.
const ASK_AGAIN_MS: i64 = 50;

pub fn parse_pace(typed: &str) -> Result<f64> {
    let pps = typed.replace(',', ".").parse()?;
    ensure!(PACES.contains(&pps), "it can be from {} to {}", PACES.start(), PACES.end());
    Ok(pps)
}

pub struct BlocksSeat {
    program: Program,
    piece_ms: i64,
    client: Client<Game>,
    /// The piece that the program has been shown.
    turn: Option<Turn>,
    /// It has been asked for a move, and has not answered.
    is_asked: bool,
    must_watch_again: bool,
}

struct Turn {
    /// The client's jumps and the pieces placed, which together tell this piece from any other.
    number: (u32, u32),
    /// As the program was shown it.
    game: Game,
    drops_at: i64,
    /// When to ask the program, or to press the next key.
    due: i64,
    asks: usize,
    /// Best first, once it has answered.
    moves: Vec<Move>,
    choice: Option<Choice>,
}

impl BlocksSeat {
    pub fn start(launch: Launch, timeout: Duration, pps: f64) -> Result<BlocksSeat> {
        let mut program = Program::launch(launch, timeout)?;
        program.get_ready().context("the program does not speak the bot protocol")?;
        let (piece_ms, client) = ((1_000.0 / pps) as i64, Client::new(0, Handling::default()));
        Ok(BlocksSeat {
            program,
            piece_ms,
            client,
            turn: None,
            is_asked: false,
            must_watch_again: false,
        })
    }

    fn steer(&mut self, seat: usize, now: i64) -> Result<()> {
        let jumps = self.client.jumps();
        let game = self.client.board(seat).game();
        let number = (jumps, game.tally().pieces);
        if self.is_asked {
            let Some(moves) = self.program.poll_moves()? else { return Ok(()) };
            self.is_asked = false;
            // A piece that has locked by itself meanwhile makes the answer worthless.
            if let Some(turn) = self.turn.as_mut().filter(|it| it.number == number) {
                if moves.is_empty() && turn.asks < MAX_ASKS {
                    turn.due = now + ASK_AGAIN_MS;
                } else {
                    turn.choice = Some(choose(&turn.game, &moves)?);
                    (turn.moves, turn.due) = (moves, now);
                }
            }
        }
        if game.pose().is_none() {
            return Ok(());
        }
        let Some(turn) = self.turn.as_mut().filter(|it| it.number == number) else {
            let last = self.turn.take().filter(|it| it.number == (jumps, number.1.wrapping_sub(1)));
            // A little time that was lost is made up, so that the pace holds on average.
            let began = last.as_ref().map_or(now, |it| it.drops_at.max(now - self.piece_ms / 4));
            self.program.show(game, last.and_then(|it| it.choice.zip(Position::of(&it.game))));
            let (drops_at, due) = (began + self.piece_ms, began + self.piece_ms / 2);
            self.turn = Some(Turn {
                number,
                game: game.clone(),
                drops_at,
                due,
                asks: 0,
                moves: Vec::new(),
                choice: None,
            });
            return Ok(());
        };
        if now < turn.due {
            return Ok(());
        }
        if turn.moves.is_empty() {
            (self.is_asked, turn.asks) = (true, turn.asks + 1);
            self.program.ask();
            return Ok(());
        }
        // Planned afresh for each key, from wherever gravity has taken the piece.
        let planned = choose(game, &turn.moves).ok();
        let stroke = planned.as_ref().map_or(Stroke::Tap(Key::HardDrop), |it| it.strokes[0]);
        turn.choice = planned;
        if stroke == Stroke::Tap(Key::HardDrop) && now < turn.drops_at {
            turn.due = turn.drops_at;
        } else {
            turn.due = now + LONGEST_STROKE_MS.min(self.piece_ms / 2 / STROKES_PER_PIECE);
            stroke.inputs().into_iter().for_each(|input| self.client.apply(input, now));
        }
        Ok(())
    }
}

impl Seat for BlocksSeat {
    const GAME: OnlineGame = OnlineGame::Blocks;

    fn name(&self) -> String {
        self.program.short_name()
    }

    fn begin(&mut self) -> Result<()> {
        (self.client, self.turn) = (Client::new(0, Handling::default()), None);
        self.program.get_ready()
    }

    fn hear(&mut self, message: &mut Value, now: i64) {
        if let Ok(bulletin) = serde_json::from_value::<Bulletin>(message["bulletin"].take()) {
            // The protocol shows a bot no board but its own.
            self.client.hear(Bulletin { boards: Vec::new(), ..bulletin }, now);
            self.must_watch_again = self.client.is_lost();
        }
    }

    fn act(&mut self, game: &Value, _: &str, now: i64) -> Result<Option<Value>> {
        if std::mem::take(&mut self.must_watch_again) {
            return Ok(Some(json!({ "type": "watch", "game": game["id"] })));
        }
        let Some(seat) = self.client.seat() else { return Ok(None) };
        self.client.advance(now);
        if self.client.score().decided {
            self.program.stop();
            return Ok(None);
        }
        self.steer(seat, now)?;
        self.client.board(seat).take_events();
        Ok(self
            .client
            .flush()
            .map(|play| json!({ "type": "play", "game": game["id"], "play": play })))
    }

    fn end(&mut self, has_failed: bool) {
        // An answer that is still owed would be taken for the next game's first.
        if std::mem::take(&mut self.is_asked) || has_failed {
            self.program.end();
        }
        self.program.stop();
    }
}
