//! A match as every game's matches can be described. Seats are numbered from 0.

use plummet_protocol::{OnlineGame, Player};
use plummet_room::{Millis, SeatOutcome, Status};

use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::Uptime;

/// Which set of rules, routes and socket messages a match has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Four,
    Versus,
}

#[derive(Clone, Debug)]
pub struct Overview {
    pub game: OnlineGame,
    pub room_number: String,
    pub public: bool,
    pub rated: bool,
    pub status: Status,
    /// When time alone may next change it or, if it has closed unused, delete it.
    pub due: Option<Uptime>,
    /// A seat that is empty or a bot's is `None`.
    pub seats: Vec<Option<Seat>>,
    /// By seat. It is empty unless the match has ended with a result.
    pub outcomes: Vec<SeatOutcome>,
    /// Whether the result came from play, and not from giving up or staying away before it.
    pub was_played: bool,
    /// Whether the arcade's host ended it.
    pub was_closed: bool,
    pub rematch_offer: Option<usize>,
    pub next_match: Option<MatchId>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub player: PlayerId,
    pub name: String,
    /// No absence is counted from before this.
    pub since: Uptime,
}

impl Seat {
    pub fn new(player: &Player, since: Millis) -> Seat {
        Seat {
            player: PlayerId(player.id.clone()),
            name: player.name.clone(),
            since: Uptime(since),
        }
    }
}

impl Overview {
    pub fn kind(&self) -> Kind {
        self.game.falling().map_or(Kind::Four, |_| Kind::Versus)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|it| it.player == *player))
    }

    pub fn people(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().flatten()
    }
}
