//! One bot and its board, with the board played by real keys.

use std::time::Duration;

use anyhow::{Result, bail};
use plummet_blocks::{Game, Input, Mode, Piece, Settings, Setup, Spin};
use plummet_blocks_bot::tbp::{FromBot, Move, Start, ToBot};
use plummet_blocks_bot::{Placement, Position, Stroke, strokes_for};
use plummet_replay::Tape;
use plummet_versus::Contender;

use super::program::Program;

/// How often to ask for a move, since a bot that has only just started may have found none yet.
const MAX_ASKS: usize = 5;
/// Of a longer list, the rest are not tried.
const MOVES_TRIED: usize = 200;

/// What one side did in a game.
#[derive(Default)]
pub struct Stats {
    pub pieces: u32,
    pub attack: u32,
    pub nodes: f64,
    pub forfeit: Option<String>,
}

pub struct Side<'a> {
    program: &'a mut Program,
    tape: Tape<Game>,
    /// Every piece so far, to the end of the previews.
    dealt: Vec<Piece>,
    /// The move just made, and the position that the bot expects of it.
    made: Option<(Move, Position)>,
    stats: Stats,
}

impl Side<'_> {
    pub fn new(program: &mut Program, seed: u64) -> Side<'_> {
        let settings = Settings { mode: Mode::Duel, ..Settings::default() };
        let tape = Tape::blank(seed, Setup { settings, field: String::new() });
        let stats = Stats { forfeit: program.get_ready().err().map(describe), ..Stats::default() };
        Side { program, tape, dealt: Vec::new(), made: None, stats }
    }

    pub fn has_lost(&self) -> bool {
        self.stats.forfeit.is_some() || self.tape.game().is_over()
    }

    pub fn start(&mut self) {
        if let Some(position) = Position::of(self.tape.game()) {
            self.dealt.clone_from(&position.queue);
            self.program.send(&ToBot::Start(Start::new(&position, &self.dealt)));
        }
    }

    pub fn ask(&self) {
        self.program.send(&ToBot::Suggest);
    }

    /// Plays the bot's answer at `millis`, and returns the rows that it sends.
    pub fn play_move(&mut self, millis: u32, think: Duration) -> u8 {
        self.tape.advance_to(millis);
        let Some(mut position) = Position::of(self.tape.game()) else { return 0 };
        match self.choose(think) {
            Ok((made, placement, strokes)) => {
                position.play(placement);
                self.made = Some((made, position));
                strokes.into_iter().flat_map(Stroke::inputs).for_each(|it| self.tape.apply(it));
            }
            Err(error) => self.stats.forfeit = Some(describe(error)),
        }
        self.tape.take_events().iter().map(Game::rows_sent).sum()
    }

    pub fn receive(&mut self, rows: u8) {
        if rows > 0 {
            self.tape.apply(Input::Receive(rows));
        }
    }

    /// Tells the bot what its move led to. The protocol has no message for garbage, so the bot is
    /// restarted whenever the board differs from what it expects.
    pub fn send_result(&mut self) {
        let Some(((made, expected), actual)) = self.made.take().zip(Position::of(self.tape.game()))
        else {
            return;
        };
        let fresh = &actual.queue[expected.queue.len()..];
        self.dealt.extend(fresh);
        if (expected.field, expected.chains) == (actual.field, actual.chains) {
            self.program.send(&ToBot::Play { made });
            fresh.iter().for_each(|&piece| self.program.send(&ToBot::NewPiece { piece }));
        } else {
            self.program.send(&ToBot::Stop);
            self.program.send(&ToBot::Start(Start::new(&actual, &self.dealt)));
        }
    }

    pub fn replay(&self) -> Result<Vec<u8>> {
        Ok(self.tape.replay().to_bytes()?)
    }

    pub fn finish(self) -> Stats {
        match self.stats.forfeit {
            Some(_) => self.program.end(),
            None => self.program.send(&ToBot::Stop),
        }
        let game = self.tape.game();
        Stats { pieces: game.tally().pieces, attack: Contender::meter(game).attack, ..self.stats }
    }

    fn choose(&mut self, think: Duration) -> Result<(Move, Placement, Vec<Stroke>)> {
        for asks in 1..=MAX_ASKS {
            let is_suggestion = |it: &FromBot| matches!(it, FromBot::Suggestion { .. });
            if let FromBot::Suggestion { moves, move_info } =
                self.program.wait_for("suggestion", is_suggestion)?
                && let Some(first) = moves.first()
            {
                self.stats.nodes += move_info.and_then(|info| info.nodes).unwrap_or(0.0);
                let legal = moves.iter().take(MOVES_TRIED).find_map(|&it| self.keys_for(it));
                let Some(choice) = legal else {
                    bail!(
                        "it suggested only illegal moves, first {}",
                        serde_json::to_string(first)?
                    )
                };
                return Ok(choice);
            }
            if asks < MAX_ASKS {
                std::thread::sleep(think.max(Duration::from_millis(10)));
                self.ask();
            }
        }
        bail!("it suggested no move")
    }

    /// A place that can be reached is legal, even if not with the spin that is claimed for it.
    fn keys_for(&self, made: Move) -> Option<(Move, Placement, Vec<Stroke>)> {
        let claimed = made.placement(self.tape.game().stack().field())?;
        let strokes = [claimed.spin, Spin::Full, Spin::Mini, Spin::None]
            .into_iter()
            .find_map(|spin| strokes_for(self.tape.game(), Placement { spin, ..claimed }))?;
        Some((made, claimed, strokes))
    }
}

fn describe(error: anyhow::Error) -> String {
    format!("{error:#}")
}
