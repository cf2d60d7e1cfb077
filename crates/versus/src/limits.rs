//! How large a match can be.

use std::ops::RangeInclusive;

use plummet_replay::SoloGame;

pub const MOST_SEATS: usize = 32;
pub const MOST_WINS: u8 = 5;
pub const MOST_TEAMS: u8 = 4;
/// The share of the garbage aimed at them that a player can be set to take, in percent.
pub const HANDICAPS: RangeInclusive<u16> = 10..=200;
pub const NO_HANDICAP: u16 = 100;

/// The most boards that a match of this game can have.
pub const fn most_seats(game: SoloGame) -> usize {
    match game {
        SoloGame::Blocks => MOST_SEATS,
        SoloGame::Sand => 8,
    }
}

/// Each player is sent every board, so past eight seats the news comes in fewer, longer parts.
pub const fn is_large(seats: usize) -> bool {
    seats > 8
}
