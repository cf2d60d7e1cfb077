//! Whole matches, with no clock or socket but those that the tests make up.

mod balance;
mod fast_forward;
mod files;
mod network;
mod refereeing;
mod rooms;
mod snapshots;
mod soft_drop;
mod targets;

use plummet_replay::SoloGame;
use plummet_versus::{Arena, Bot, Level};

fn level(number: u8) -> Level {
    Level::try_from(number).expect("a level")
}

/// Plays a match between bots to its end, and returns it with how long it took.
fn bot_match(game: SoloGame, levels: &[u8], first_to: u8, seed: u64) -> (Arena, i64) {
    let mut arena = Arena::new(game, levels.len(), first_to, seed);
    let bot = |(seat, &it)| Bot::new(game, seat, level(it).on_a_budget(), seed * 8 + seat as u64);
    let mut bots: Vec<_> = levels.iter().enumerate().map(bot).collect();
    let mut now = 0;
    arena.begin(now);
    while !arena.is_over() {
        now += 100;
        bots.iter_mut().for_each(|bot| bot.take_turn(&mut arena, now));
        arena.tick(now);
    }
    (arena, now)
}
