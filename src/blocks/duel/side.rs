//! One bot and its board, with the board played by real keys.

use std::time::Duration;

use anyhow::Result;
use plummet_blocks::{Game, Input, Mode, Settings, Setup};
use plummet_blocks_bot::{Position, Stroke};
use plummet_replay::Tape;
use plummet_versus::Contender;

use super::Bot;
use crate::blocks::program::{Choice, MAX_ASKS, choose};

pub struct Side<'a> {
    bot: &'a mut Bot,
    tape: Tape<Game>,
    /// The move just made, and the position before it.
    made: Option<(Choice, Position)>,
    forfeit: Option<anyhow::Error>,
}

impl Side<'_> {
    pub fn new(bot: &mut Bot, seed: u64) -> Side<'_> {
        let settings = Settings { mode: Mode::Duel, ..Settings::default() };
        let tape = Tape::blank(seed, Setup { settings, field: String::new() });
        Side { forfeit: bot.program.get_ready().err(), bot, tape, made: None }
    }

    pub fn has_lost(&self) -> bool {
        self.forfeit.is_some() || self.tape.game().is_over()
    }

    /// Tells the bot how its board now stands.
    pub fn show(&mut self) {
        self.bot.program.show(self.tape.game(), self.made.take());
    }

    pub fn ask(&mut self) {
        self.bot.program.ask();
    }

    /// Plays the bot's answer at `millis`, and returns the rows that it sends.
    pub fn play_move(&mut self, millis: u32, think: Duration) -> u8 {
        self.tape.advance_to(millis);
        let Some(position) = Position::of(self.tape.game()) else { return 0 };
        match self.choose(think) {
            Ok(choice) => {
                choice
                    .strokes
                    .iter()
                    .copied()
                    .flat_map(Stroke::inputs)
                    .for_each(|it| self.tape.apply(it));
                self.made = Some((choice, position));
            }
            Err(error) => self.forfeit = Some(error),
        }
        self.tape.take_events().iter().map(Game::rows_sent).sum()
    }

    pub fn receive(&mut self, rows: u8) {
        if rows > 0 {
            self.tape.apply(Input::Receive(rows));
        }
    }

    pub fn replay(&self) -> Result<Vec<u8>> {
        Ok(self.tape.replay().to_bytes()?)
    }

    /// Returns why it forfeited, if it did.
    pub fn finish(self) -> Option<String> {
        match self.forfeit {
            Some(_) => self.bot.program.end(),
            None => self.bot.program.stop(),
        }
        self.bot.pieces += u64::from(self.tape.game().tally().pieces);
        self.bot.attack += u64::from(Contender::meter(self.tape.game()).attack);
        self.forfeit.map(|error| format!("{error:#}"))
    }

    fn choose(&mut self, think: Duration) -> Result<Choice> {
        let mut moves = self.bot.program.wait_for_moves()?;
        for _ in 1..MAX_ASKS {
            if moves.is_empty() {
                std::thread::sleep(think.max(Duration::from_millis(10)));
                self.ask();
                moves = self.bot.program.wait_for_moves()?;
            }
        }
        choose(self.tape.game(), &moves)
    }
}
