//! A match as it is stored: who sat down, and how it came out. Play itself is the arena's.
//! [`Match::decide`] judges a command and changes nothing; [`Match::apply`] takes in an event.

mod decide;
mod event;

use plummet_replay::SoloGame;
use plummet_room::{Millis, Player, Rematch, Status, UNSTARTED_LIFE, UNUSED_KEPT};

pub use self::decide::{Action, Circumstances, Command, Refusal};
pub use self::event::{Event, Seat, Terms};
use crate::Level;
pub use crate::ending::Ending;
pub use crate::limits::{MOST_SEATS, MOST_WINS, most_seats};

/// How long a player who drops has to return.
pub const RETURN_WITHIN: Millis = 15_000;

/// The rounds that win a rated match. One of Sandtris is about twice as long.
pub const fn rated_first_to(game: SoloGame) -> u8 {
    match game {
        SoloGame::Blocks => 3,
        SoloGame::Sand => 2,
    }
}

pub fn bot_name(level: Level) -> String {
    format!("{} bot", level.skill().name)
}

/// The public fields are for reading. Only [`Match::apply`] may change them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Match {
    pub terms: Terms,
    /// Until the start, a seat's number falls when one before it is given up.
    pub seats: Vec<Seat>,
    pub ending: Option<Ending>,
    pub winner: Option<usize>,
    pub rematch_offer: Option<usize>,
    pub next_game: Option<String>,
    /// By seat, when it was taken or play began.
    pub seated_at: Vec<Millis>,
    events: usize,
    has_started: bool,
    last_event_at: Millis,
    declined_rematch: Vec<usize>,
}

impl Match {
    pub fn status(&self) -> Status {
        match (self.ending, self.has_started) {
            (Some(_), _) => Status::Finished,
            (None, true) => Status::Playing,
            (None, false) => Status::Waiting,
        }
    }

    pub fn seat_of(&self, player_id: &str) -> Option<usize> {
        self.people().find(|&seat| self.seats[seat].player.id == player_id)
    }

    /// The seats that are not the computer's.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].level.is_none())
    }

    /// Whoever has been here longest chooses the bots, and when to start.
    pub fn host(&self) -> Option<usize> {
        self.people().next()
    }

    /// When a room that is left alone closes.
    pub fn due_at(&self) -> Option<Millis> {
        (self.status() == Status::Waiting).then_some(self.last_event_at + UNSTARTED_LIFE)
    }

    /// When it may be deleted, if it is a room that closed before its start. A rematch is kept,
    /// since the match before it links to it.
    pub fn discard_at(&self) -> Option<Millis> {
        let is_unused =
            self.ending.is_some() && !self.has_started && self.terms.previous_game.is_none();
        is_unused.then_some(self.last_event_at + UNUSED_KEPT)
    }

    pub fn expiry(&self, now: Millis) -> Option<Event> {
        self.due_at().filter(|&due| due <= now).map(|_| Event::without_result(Ending::Expired))
    }

    /// Whether this ending changes ratings.
    pub fn rates(&self, ending: Ending) -> bool {
        self.terms.rated && ending.has_result()
    }

    /// The events that open a rematch for those who are still about, with no rating at stake. Two
    /// people have both agreed to it, but more may not have, and so their host starts it.
    pub fn rematch(&self, this_game: String, room: String, away: &[Millis]) -> Vec<Event> {
        let terms = Terms { room, rated: false, previous_game: Some(this_game), ..self.terms };
        let is_about = |&seat: &usize| away[seat] < Rematch::<usize>::PATIENCE;
        let seated = (0..self.seats.len()).filter(is_about).map(|seat| {
            let Seat { player, level, .. } = self.seats[seat].clone();
            Event::Seated { player, level, rating: None }
        });
        let start = (self.people().filter(is_about).count() <= 2).then_some(Event::Started);
        [Event::Opened { terms }].into_iter().chain(seated).chain(start).collect()
    }

    /// Gives nothing for an event that [`decide`](Self::decide) would not have given.
    pub fn apply(&mut self, event: &Event, at: Millis) -> Option<()> {
        (self.last_event_at, self.events) = (at, self.events + 1);
        match *event {
            Event::Opened { ref terms } => self.terms = terms.clone(),
            Event::Seated { ref player, level, rating } => {
                self.seats.push(Seat::new(player.clone(), level, rating));
                self.seated_at.push(at);
            }
            Event::Unseated { seat } => {
                self.seats.get(seat)?;
                self.seats.remove(seat);
                self.seated_at.remove(seat);
            }
            Event::Renamed { player: Player { ref id, ref name } } => {
                let seat = self.seat_of(id)?;
                self.seats[seat].player.name.clone_from(name);
            }
            Event::Started => {
                self.has_started = true;
                self.seated_at.fill(at);
            }
            Event::Withdrew { seat, ending } => self.seats.get_mut(seat)?.left = Some(ending),
            Event::Ended { ending, winner, ref wins } => {
                (self.ending, self.winner) = (Some(ending), winner);
                self.seats.iter_mut().zip(wins).for_each(|(seat, &wins)| seat.wins = wins);
            }
            Event::Rated { seat, change } => self.seats.get_mut(seat)?.rating_change = Some(change),
            Event::RematchOffered { seat } => self.rematch_offer = Some(seat),
            Event::RematchDeclined { seat } => {
                self.rematch_offer = None;
                self.declined_rematch.push(seat);
            }
            Event::RematchStarted { ref game } => {
                (self.rematch_offer, self.next_game) = (None, Some(game.clone()));
            }
        }
        Some(())
    }
}
