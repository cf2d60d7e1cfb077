//! How a feature asks for a match.

use plummet_four::{Series, TimeControl};
use plummet_protocol::{OnlineGame, Player, is_bot};
use plummet_replay::SoloGame;
use plummet_versus::Level;
use plummet_versus::room::Setup;
use serde::{Deserialize, Serialize};

use crate::base::ids::{MatchId, PlayerId, TournamentId};

pub struct MatchSpec {
    pub terms: GameTerms,
    pub public: bool,
    pub rated: bool,
    /// The reserved seats, in order. Anyone may take the rest.
    pub seats: Vec<Option<Entrant>>,
    pub origin: Origin,
    pub no_show: NoShow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameTerms {
    /// It starts when both seats are taken. `series` is the score before it.
    Four { clock: Option<TimeControl>, series: Series },
    /// Unless it `starts_at_once`, its host starts it.
    Versus { game: SoloGame, seats: usize, first_to: u8, setup: Setup, starts_at_once: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Player(PlayerId),
    Bot(Player, Level),
}

/// An entrant as their seat will show them: with a name, a bot's level, and a rating if it is rated.
pub type Occupant = (Player, Option<Level>, Option<i32>);

/// Who asked for the match. It is stored, so variants are only added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Room,
    QuickPlay,
    /// `first` is the room's first match, whose id stands for the room.
    Rematch {
        previous: MatchId,
        first: MatchId,
    },
    Tournament {
        id: TournamentId,
    },
    /// The challenge has the match's id.
    Challenge,
}

impl Origin {
    pub const QUICK_PLAY_READER: &str = "quick_play";
    pub const TOURNAMENT_READER: &str = "tournaments";

    pub fn tournament(&self) -> Option<&TournamentId> {
        if let Origin::Tournament { id } = self { Some(id) } else { None }
    }

    /// The name under which a result waits to be read, if this origin reads its results.
    pub fn reader(&self) -> Option<&'static str> {
        match self {
            Origin::QuickPlay => Some(Origin::QUICK_PLAY_READER),
            Origin::Tournament { .. } => Some(Origin::TOURNAMENT_READER),
            Origin::Room | Origin::Rematch { .. } | Origin::Challenge => None,
        }
    }
}

/// What it means if a seated player never begins to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoShow {
    /// The others wait, where the game lets them, and may call it off themselves.
    #[default]
    Wait,
    CallOff,
    /// They lose, with no change of rating.
    Forfeit,
}

/// The part of a spec that no game's events hold. It is stored as more fields of the first event.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Purpose {
    pub origin: Origin,
    pub no_show: NoShow,
}

impl Purpose {
    /// A tournament's players are wanted for its next game.
    pub fn allows_rematch(&self) -> bool {
        self.origin.tournament().is_none()
    }
}

impl MatchSpec {
    /// A room that a player has opened, with their seat among `seats`.
    pub fn room(terms: GameTerms, public: bool, seats: Vec<Option<Entrant>>) -> MatchSpec {
        MatchSpec {
            terms,
            public,
            rated: false,
            seats,
            origin: Origin::Room,
            no_show: NoShow::Wait,
        }
    }

    pub fn previous_match(&self) -> Option<String> {
        match &self.origin {
            Origin::Rematch { previous, .. } => Some(previous.0.clone()),
            _ => None,
        }
    }
}

/// People and bots have ladders of their own, so no rating passes from one to the other.
pub fn can_be_rated([one, other]: [&str; 2]) -> bool {
    is_bot(one) == is_bot(other)
}

impl GameTerms {
    pub fn game(&self) -> OnlineGame {
        match *self {
            GameTerms::Four { .. } => OnlineGame::Four,
            GameTerms::Versus { game, .. } => game.into(),
        }
    }
}
