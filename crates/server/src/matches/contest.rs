//! What rooms, the queue, chat and ratings need to know of a kind of match.

use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player};
use plummet_room::{Millis, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{AnyRecord, Record};
use crate::Arcade;
use crate::error::ApiError;

/// A match, as all games' matches can be described. Seats are numbered from 0.
#[derive(Clone, Debug)]
pub struct Listing {
    pub game: OnlineGame,
    pub room: String,
    pub public: bool,
    pub rated: bool,
    pub status: Status,
    /// When time alone will next end it or, if it has closed unused, delete it.
    pub due: Option<Millis>,
    /// By seat, the moment from before which its player does not count as away.
    pub seated_at: Vec<Millis>,
    /// By seat, the player's id, unless the seat is empty or a bot's.
    pub seats: Vec<Option<String>>,
}

impl Listing {
    pub fn seat_of(&self, player_id: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_deref() == Some(player_id))
    }
}

/// What must be stored along with an event.
pub enum Sequel {
    /// New ratings for the first two seats. With no winner, they drew.
    Rating {
        winner: Option<usize>,
    },
    Rematch {
        id: String,
    },
}

/// The state of a match, which its events add up to. Each `away` says by seat how long players
/// have been away.
pub trait Contest: Clone + Default + Send + Sync + 'static {
    type Event: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Command: Copy + Send + Sync;

    /// Shows the player's present name.
    const RENAME: Self::Command;

    fn wrap(record: Arc<Record<Self>>) -> AnyRecord;

    fn narrow(record: AnyRecord) -> Option<Arc<Record<Self>>>;

    /// The events that open a rated game in `room`, between two players with their ratings.
    fn quick_play(game: OnlineGame, room: String, pair: [(Player, i32); 2]) -> Vec<Self::Event>;

    fn take_in(&mut self, event: &Self::Event, at: Millis) -> Result<(), ApiError>;

    fn listing(&self) -> Listing;

    fn judge(
        &self,
        player: &Player,
        command: Self::Command,
        away: &[Millis],
    ) -> Result<Vec<Self::Event>, ApiError>;

    /// How a player can leave it now, if they can.
    fn way_out(&self, player_id: &str) -> Option<Self::Command>;

    /// An end that has come by `now`, whoever is there.
    fn overdue(&self, _now: Millis) -> Option<Self::Event> {
        None
    }

    /// An end that has come by `now`, unless a player is there.
    fn lapse(&self, now: Millis) -> Option<Self::Event>;

    fn sequel(&self, event: &Self::Event) -> Option<Sequel>;

    fn rated(seat: usize, change: i32) -> Self::Event;

    fn open_rematch(&self, this_id: String, room: String, away: &[Millis]) -> Vec<Self::Event>;

    /// The player's name, if this event holds it.
    fn name_in<'a>(&self, event: &'a mut Self::Event, player_id: &str) -> Option<&'a mut String>;

    /// Whether its last event starts play that is kept in one node's memory.
    fn goes_live(_record: &Record<Self>) -> bool {
        false
    }

    /// Called on the node that commits such an event, before anyone hears of it.
    fn go_live(_arcade: &Arc<Arcade>, _record: &Arc<Record<Self>>) {}
}
