//! A match as it is stored: who sat down, and how it came out. Play itself is the arena's.
//! [`Match::decide`] judges a command and changes nothing; [`Match::apply`] takes in an event.

mod decide;
mod event;
mod refusal;
mod setup;

use std::collections::BTreeMap;

use plummet_replay::SoloGame;
use plummet_room::{
    AWAY_AFTER, Millis, Player, RematchOffers, SeatOutcome, Status, UNSTARTED_LIFE, UNUSED_KEPT,
};

pub use self::decide::{Action, Circumstances, Command};
pub use self::event::{Event, Seat, Terms};
pub use self::refusal::Refusal;
pub use self::setup::{Setup, has_two_sides};
pub use crate::ending::Ending;
pub use crate::limits::{HANDICAPS, MOST_SEATS, MOST_TEAMS, MOST_WINS, NO_HANDICAP, most_seats};
use crate::{Level, MatchRules};

/// How long a player who drops has to return.
pub const RETURN_WITHIN: Millis = AWAY_AFTER;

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

/// The names that bots of one level take in turn, so that no two in a room share one.
pub fn bot_names(level: Level) -> impl Iterator<Item = String> {
    let numbered = (2..=MOST_SEATS).map(move |number| format!("{} {number}", bot_name(level)));
    std::iter::once(bot_name(level)).chain(numbered)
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
    /// The ids of the players whom the host has turned away.
    pub removed: Vec<String>,
    pub rematch_offers: RematchOffers,
    /// How many teams there are, or 0 if each plays alone.
    pub teams: u8,
    chosen_rules: Option<MatchRules>,
    /// The room's running score, by player id, so that it outlasts a lost seat.
    matches_won: BTreeMap<String, u32>,
    events: usize,
    /// The number of the last event that freed a seat.
    last_unseating: usize,
    has_started: bool,
    has_rounds: bool,
    last_event_at: Millis,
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
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn rates(&self, ending: Ending) -> bool {
        self.terms.rated && ending.has_result()
    }

    /// Whether it was played to a result, and so has a replay. A win by a no-show has none.
    pub fn was_played(&self) -> bool {
        self.has_rounds && self.ending.is_some_and(Ending::has_result)
    }

    /// By seat, or empty if there is no result. With no winner, only the leaders who stayed drew.
    pub fn outcomes(&self) -> Vec<SeatOutcome> {
        let stayed = self.seats.iter().filter(|seat| seat.left.is_none());
        let most_wins = stayed.map(|seat| seat.wins).max();
        let outcome = |(number, seat): (usize, &Seat)| match self.winner {
            Some(winner) if winner == number => SeatOutcome::Win,
            Some(winner) if seat.left.is_none() && seat.is_with(&self.seats[winner]) => {
                SeatOutcome::Win
            }
            None if seat.left.is_none() && Some(seat.wins) == most_wins => SeatOutcome::Draw,
            _ => SeatOutcome::Loss,
        };
        let has_result = self.ending.is_some_and(Ending::has_result);
        self.seats.iter().enumerate().filter(|_| has_result).map(outcome).collect()
    }

    /// Who is seated in a rematch: the bots, and the people who are here and have not declined.
    /// Also says whether it starts at once, which it does not if a seat is free for someone else
    /// or if it holds more people than the two who agreed to it.
    pub fn rematch_seats(&self, away: &[Millis]) -> (Vec<&Seat>, bool) {
        let stays =
            |&seat: &usize| away[seat] < AWAY_AFTER && !self.rematch_offers.has_declined(seat);
        let seats: Vec<_> = (0..self.seats.len()).filter(stays).map(|it| &self.seats[it]).collect();
        let starts = seats.len() == self.terms.seats && self.people().count() <= 2;
        (seats, starts)
    }

    /// The events that open a rematch, with no rating at stake.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn rematch(&self, this_game: String, room: String, away: &[Millis]) -> Vec<Event> {
        let terms = Terms { room, rated: false, previous_game: Some(this_game), ..self.terms };
        let (seats, starts) = self.rematch_seats(away);
        let seats = seats.into_iter().map(|seat| (seat.player.clone(), seat.level, None));
        Event::opening(terms, seats, starts)
    }

    /// Returns `None` for an event that [`decide`](Self::decide) would not have given.
    pub fn apply(&mut self, event: &Event, at: Millis) -> Option<()> {
        (self.last_event_at, self.events) = (at, self.events + 1);
        match *event {
            Event::Opened { ref terms } => self.terms = terms.clone(),
            Event::Seated { ref player, level, rating } => {
                let matches_won = self.matches_won.get(&player.id).copied().unwrap_or(0);
                let plain = Seat::new(player.clone(), level, rating);
                self.seats.push(Seat { team: self.smallest_team(), matches_won, ..plain });
                self.seated_at.push(at);
            }
            Event::Unseated { seat } => _ = self.unseat(seat)?,
            Event::Removed { seat } => {
                let player = self.unseat(seat)?;
                self.removed.push(player.id);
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
                (self.ending, self.winner, self.has_rounds) =
                    (Some(ending), winner, !wins.is_empty());
                self.seats.iter_mut().zip(wins).for_each(|(seat, &wins)| seat.wins = wins);
                self.count_winners();
            }
            Event::RulesChosen { rules } => self.chosen_rules = Some(rules),
            Event::TeamsChosen { teams } => self.deal_teams(teams),
            Event::TeamChosen { seat, team } => self.seats.get_mut(seat)?.team = Some(team),
            Event::HandicapChosen { seat, percent } => self.seats.get_mut(seat)?.handicap = percent,
            Event::ScoreCarried { ref matches_won } => self.set_running_score(matches_won.clone()),
            Event::Rated { seat, change } => self.seats.get_mut(seat)?.rating_change = Some(change),
            Event::RematchOffered { seat } => self.rematch_offers.offered(seat),
            Event::RematchDeclined { seat } => {
                self.rematch_offers.declined(seat, self.people().count())
            }
            Event::RematchStarted { ref game } => {
                self.rematch_offers.began();
                self.next_game = Some(game.clone());
            }
        }
        self.rematch_offer = self.rematch_offers.offer();
        Some(())
    }

    fn unseat(&mut self, seat: usize) -> Option<Player> {
        self.seats.get(seat)?;
        self.last_unseating = self.events;
        self.seated_at.remove(seat);
        Some(self.seats.remove(seat).player)
    }
}
