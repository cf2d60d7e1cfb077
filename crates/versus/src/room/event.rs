//! What a match is made of. These are stored and sent as JSON, so nothing here is ever renamed or
//! removed.

use std::collections::BTreeMap;

use plummet_replay::SoloGame;
use plummet_room::Player;
use serde::{Deserialize, Serialize};

use crate::ending::Ending;
use crate::limits::NO_HANDICAP;
use crate::{Level, MatchRules};

/// What is settled before a match begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", rename = "VersusTerms"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = VersusTerms))]
pub struct Terms {
    pub game: SoloGame,
    /// Six digits, which a rematch keeps.
    pub room: String,
    /// The most players, bots included.
    pub seats: usize,
    /// The rounds that win the match.
    pub first_to: u8,
    /// Listed in the lobby, and in its players' histories for others to see.
    pub public: bool,
    pub rated: bool,
    /// The match of which this is the rematch.
    pub previous_game: Option<String>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            game: SoloGame::Blocks,
            room: String::new(),
            seats: 2,
            first_to: 2,
            public: false,
            rated: false,
            previous_game: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", rename = "VersusSeat"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = VersusSeat))]
pub struct Seat {
    #[serde(flatten)]
    pub player: Player,
    /// A bot's.
    pub level: Option<Level>,
    /// In a rated match, as it was at the start.
    pub rating: Option<i32>,
    pub rating_change: Option<i32>,
    /// Rounds won, once the match is over.
    pub wins: u8,
    /// How they left the match before its end: `forfeit` or `abandoned`.
    pub left: Option<Ending>,
    /// From 0, in a match of teams.
    pub team: Option<u8>,
    /// The percentage of the garbage aimed at them that they take.
    pub handicap: u16,
    /// In this room: this match, once it is over, and those of which it is the rematch.
    pub matches_won: u32,
}

impl Seat {
    pub(super) fn new(player: Player, level: Option<Level>, rating: Option<i32>) -> Seat {
        Seat {
            player,
            level,
            rating,
            rating_change: None,
            wins: 0,
            left: None,
            team: None,
            handicap: NO_HANDICAP,
            matches_won: 0,
        }
    }

    pub(super) fn is_with(&self, other: &Seat) -> bool {
        self.team.is_some() && self.team == other.team
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Always the first event.
    Opened {
        terms: Terms,
    },
    Seated {
        player: Player,
        level: Option<Level>,
        rating: Option<i32>,
    },
    /// Before the start.
    Unseated {
        seat: usize,
    },
    /// Before the start, by the host. That player cannot join this match again.
    Removed {
        seat: usize,
    },
    Renamed {
        player: Player,
    },
    Started,
    /// After the start.
    Withdrew {
        seat: usize,
        ending: Ending,
    },
    /// Every match that ends has just one of these. `wins` is by seat.
    Ended {
        ending: Ending,
        winner: Option<usize>,
        wins: Vec<u8>,
    },
    Rated {
        seat: usize,
        change: i32,
    },
    RematchOffered {
        seat: usize,
    },
    RematchDeclined {
        seat: usize,
    },
    RematchStarted {
        game: String,
    },
    RulesChosen {
        rules: MatchRules,
    },
    /// Deals the seats out among this many teams, or with 0 has each play alone.
    TeamsChosen {
        teams: u8,
    },
    TeamChosen {
        seat: usize,
        team: u8,
    },
    HandicapChosen {
        seat: usize,
        percent: u16,
    },
    /// By player id, from the room's earlier matches.
    ScoreCarried {
        matches_won: BTreeMap<String, u32>,
    },
}

impl Event {
    /// The first events of a match. Each seat is a player, a bot's level, and a rating.
    pub fn opening(
        terms: Terms,
        seats: impl Iterator<Item = (Player, Option<Level>, Option<i32>)>,
        starts: bool,
    ) -> Vec<Event> {
        let seated = seats.map(|(player, level, rating)| Event::Seated { player, level, rating });
        let start = starts.then_some(Event::Started);
        [Event::Opened { terms }].into_iter().chain(seated).chain(start).collect()
    }

    pub fn without_result(ending: Ending) -> Event {
        Event::Ended { ending, winner: None, wins: Vec::new() }
    }
}
