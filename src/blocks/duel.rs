//! A duel's games of Block Fall. They run on game time, so a slow machine changes only how well
//! bots think.

mod side;

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use plummet_replay::SoloGame;
use plummet_versus::{MatchReplay, RoundReplay};

use self::side::Side;
use super::program::Program;
use crate::bots::Launch;
use crate::bots::duel::{Played, Referee};

#[derive(Args)]
pub struct Pace {
    /// Milliseconds for which both bots think before each move
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = value_parser!(u64).range(..=60_000))]
    think: u64,
    /// Pieces a second on the game's own clock, which decides when garbage is ready
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(1..=60))]
    pps: u32,
    /// Pieces each, after which a game is a draw
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=10_000))]
    pieces: u32,
}

/// A program, and what it has done in all its games.
pub struct Bot {
    program: Program,
    pieces: u64,
    attack: u64,
}

impl Referee for Pace {
    type Bot = Bot;
    const EXTENSION: &str = "plummet";

    fn launch(&self, launch: Launch, timeout: Duration) -> Result<Bot> {
        Ok(Bot { program: Program::launch(launch, timeout)?, pieces: 0, attack: 0 })
    }

    fn play(&mut self, mut bots: [&mut Bot; 2], seed: u64, number: u32) -> Result<Played> {
        let think = Duration::from_millis(self.think);
        let mut sides = bots.each_mut().map(|bot| Side::new(bot, seed.wrapping_add(number.into())));
        for piece in 1..=self.pieces {
            if sides.iter().any(Side::has_lost) {
                break;
            }
            // Neither hears of its move until both have answered, or one would have a head start.
            sides.iter_mut().for_each(Side::show);
            std::thread::sleep(think);
            sides.iter_mut().for_each(Side::ask);
            let sent = sides.each_mut().map(|side| side.play_move(piece * 1000 / self.pps, think));
            sides.iter_mut().zip([sent[1], sent[0]]).for_each(|(side, rows)| side.receive(rows));
        }
        let winner = match sides.each_ref().map(Side::has_lost) {
            [false, true] => Some(0),
            [true, false] => Some(1),
            _ => None,
        };
        let boards = sides.iter().map(Side::replay).collect::<Result<_>>()?;
        let forfeits = sides.map(Side::finish);
        let (names, rounds) =
            (bots.map(|bot| bot.program.name()).into(), vec![RoundReplay { winner, boards }]);
        Ok(Played {
            winner,
            forfeits,
            replay: MatchReplay { game: SoloGame::Blocks, names, rounds }.to_bytes()?,
        })
    }

    fn name(bot: &Bot) -> String {
        bot.program.name()
    }

    fn remark(Bot { program, pieces, attack }: &Bot) -> String {
        let each = |total: f64| total / (*pieces).max(1) as f64;
        format!(
            "; {:.2} rows of attack and {:.0} nodes a piece",
            each(*attack as f64),
            each(program.nodes)
        )
    }
}
