//! One game of a duel. It runs on game time, so a slow machine changes only how well bots think.

use std::time::Duration;

use anyhow::Result;
use plummet_replay::SoloGame;
use plummet_versus::{MatchReplay, RoundReplay};

use super::program::Program;
use super::side::{Side, Stats};

#[derive(Clone, Copy)]
pub struct Pace {
    pub think: Duration,
    pub pps: u32,
    pub max_pieces: u32,
}

pub struct Played {
    pub replay: MatchReplay,
    pub stats: [Stats; 2],
}

pub fn play(programs: &mut [Program; 2], seed: u64, pace: Pace) -> Result<Played> {
    let mut sides = programs.each_mut().map(|program| Side::new(program, seed));
    sides.iter_mut().for_each(Side::start);
    for piece in 1..=pace.max_pieces {
        if sides.iter().any(Side::has_lost) {
            break;
        }
        std::thread::sleep(pace.think);
        sides.iter().for_each(Side::ask);
        // Neither hears of its move until both have answered, or one would have a head start.
        let sent = sides.each_mut().map(|side| side.play_move(piece * 1000 / pace.pps, pace.think));
        for (side, rows) in sides.iter_mut().zip([sent[1], sent[0]]) {
            side.receive(rows);
            side.send_result();
        }
    }
    let winner = match sides.each_ref().map(Side::has_lost) {
        [false, true] => Some(0),
        [true, false] => Some(1),
        _ => None,
    };
    let boards = sides.iter().map(Side::replay).collect::<Result<_>>()?;
    let stats = sides.map(Side::finish);
    let names = programs.iter().map(|program| program.name().to_owned()).collect();
    let rounds = vec![RoundReplay { winner, boards }];
    Ok(Played { replay: MatchReplay { game: SoloGame::Blocks, names, rounds }, stats })
}
