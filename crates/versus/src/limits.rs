//! How large a match can be.

use plummet_replay::SoloGame;

pub const MOST_SEATS: usize = 8;
pub const MOST_WINS: u8 = 5;

/// The most boards that a match of this game can have.
pub const fn most_seats(game: SoloGame) -> usize {
    match game {
        SoloGame::Blocks => MOST_SEATS,
        SoloGame::Sand => 2,
    }
}
