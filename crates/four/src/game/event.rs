//! What a match is made of. These are stored and sent as JSON, so nothing here is ever renamed or
//! removed.

use serde::{Deserialize, Serialize};

use crate::{Column, Outcome, Player, Side, TimeControl};

/// What is settled before a game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Terms {
    /// Six digits, which a rematch keeps.
    pub room: String,
    pub clock: Option<TimeControl>,
    /// Listed in the lobby, and in its players' histories for others to see.
    pub public: bool,
    pub rated: bool,
    /// The game of which this is the rematch.
    pub previous_game: Option<String>,
}

/// The running score of a game and its rematches, by the seats of the present game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Series {
    pub first: u32,
    pub second: u32,
    pub draws: u32,
}

impl Series {
    /// As it stands in a rematch, where the players change sides.
    #[must_use]
    pub fn swapped(self) -> Series {
        Series { first: self.second, second: self.first, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    FourInARow,
    FullBoard,
    AgreedDraw,
    Forfeit,
    OutOfTime,
    /// The loser was away, and the winner claimed the game.
    Abandoned,
    /// Called off before the second move. There is no result.
    Aborted,
    /// Nobody came back to it. There is no result.
    Expired,
    /// The arcade's host closed the room. There is no result, and no rematch.
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Always the first event. `series` is the score before this game.
    Opened {
        terms: Terms,
        series: Series,
    },
    /// `rating` is given in a rated game.
    Seated {
        side: Side,
        player: Player,
        rating: Option<i32>,
    },
    Renamed {
        side: Side,
        name: String,
    },
    Moved {
        ply: usize,
        column: Column,
    },
    DrawOffered {
        side: Side,
    },
    DrawDeclined {
        side: Side,
    },
    /// Every game that ends has just one of these.
    Ended {
        ending: Ending,
        result: Option<Outcome>,
    },
    Rated {
        side: Side,
        change: i32,
    },
    RematchOffered {
        side: Side,
    },
    RematchDeclined {
        side: Side,
    },
    RematchStarted {
        game: String,
    },
}
