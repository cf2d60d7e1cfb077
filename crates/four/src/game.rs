//! A match is the list of its events. [`Match::decide`] judges a command and changes nothing;
//! [`Match::apply`] takes in an event.

mod decide;
mod event;

pub use plummet_room::{CLAIM_AFTER, Player, Status};
use plummet_room::{RematchOffers, UNSTARTED_LIFE, UNUSED_KEPT};

pub use self::decide::{Action, Circumstances, Command, Refusal};
pub use self::event::{Ending, Event, Series, Terms};
use crate::clock::GameClock;
use crate::{Board, BySide, Clocks, IllegalMove, Millis, Outcome, Side};

/// How long a game may be left alone once it is under way.
const UNFINISHED_LIFE: Millis = 24 * 60 * 60_000;

/// The public fields are for reading. Only [`Match::apply`] may change them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Match {
    pub terms: Terms,
    /// Includes this game once it has a result.
    pub series: Series,
    pub seats: BySide<Option<Player>>,
    pub ratings: BySide<Option<i32>>,
    pub rating_changes: BySide<Option<i32>>,
    pub board: Board,
    pub ending: Option<Ending>,
    pub result: Option<Outcome>,
    pub draw_offer: Option<Side>,
    pub rematch_offer: Option<Side>,
    pub next_game: Option<String>,
    /// When the latest seat was taken.
    pub seated_at: Millis,
    clock: Option<GameClock>,
    last_event_at: Millis,
    last_move_at: Millis,
    /// The number of moves at each side's latest offer.
    last_draw_offer: BySide<Option<usize>>,
    rematch_offers: RematchOffers,
}

impl Match {
    pub fn status(&self) -> Status {
        match (self.ending, self.free_seat()) {
            (Some(_), _) => Status::Finished,
            (None, Some(_)) => Status::Waiting,
            (None, None) => Status::Playing,
        }
    }

    pub fn side_of(&self, player_id: &str) -> Option<Side> {
        let is_theirs =
            |&side: &Side| self.seats[side].as_ref().is_some_and(|it| it.id == player_id);
        Side::BOTH.into_iter().find(is_theirs)
    }

    /// The sides that have declined a rematch, and have not offered one since.
    pub fn rematch_decliners(&self) -> Vec<Side> {
        self.rematch_offers.decliners().iter().map(|&seat| Side::BOTH[seat]).collect()
    }

    pub fn clocks(&self, now: Millis) -> Option<Clocks> {
        self.clock.map(|clock| clock.read(now))
    }

    /// When time alone will next end this game, by a flag fall or by expiry.
    pub fn due_at(&self) -> Option<Millis> {
        self.clock.and_then(|clock| clock.flag()).map(|(_, due)| due).or(self.expires_at())
    }

    /// When it may be deleted, if it is a room that closed with a seat still empty.
    pub fn discard_at(&self) -> Option<Millis> {
        let is_unused = self.ending.is_some() && self.free_seat().is_some();
        is_unused.then_some(self.last_event_at + UNUSED_KEPT)
    }

    /// The side that has yet to make its first move, and since when that has been its turn.
    pub fn awaited_first_move(&self) -> Option<(Side, Millis)> {
        let is_awaited = self.status() == Status::Playing && !self.is_under_way();
        is_awaited.then_some((self.board.turn(), self.seated_at.max(self.last_move_at)))
    }

    /// Whether this ending changes ratings. None does while the game could still be aborted.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn rates(&self, ending: Ending) -> bool {
        self.terms.rated
            && self.is_under_way()
            && !matches!(ending, Ending::Expired | Ending::Closed)
    }

    /// The events that open a rematch, in which sides are swapped and no rating is at stake.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn rematch(&self, this_game: String, room: String) -> Vec<Event> {
        let terms = Terms { room, rated: false, previous_game: Some(this_game), ..self.terms };
        let seated = Side::BOTH.into_iter().filter_map(|side| {
            Some(Event::Seated { side, player: self.seats[side.other()].clone()?, rating: None })
        });
        [Event::Opened { terms, series: self.series.swapped() }].into_iter().chain(seated).collect()
    }

    /// Fails only for an event that [`decide`](Self::decide) would not have given.
    pub fn apply(&mut self, event: &Event, at: Millis) -> Result<(), IllegalMove> {
        self.last_event_at = at;
        match *event {
            Event::Opened { ref terms, series } => {
                self.clock = terms.clock.map(GameClock::new);
                (self.terms, self.series) = (terms.clone(), series);
            }
            Event::Seated { side, ref player, rating } => {
                (self.seats[side], self.ratings[side]) = (Some(player.clone()), rating);
                self.seated_at = at;
            }
            Event::Renamed { side, ref name } => {
                self.seats[side].iter_mut().for_each(|player| player.name.clone_from(name));
            }
            Event::Moved { column, .. } => {
                self.board.play(column)?;
                (self.draw_offer, self.last_move_at) = (None, at);
                if self.is_under_way() {
                    self.clock.iter_mut().for_each(|clock| clock.pass_to(self.board.turn(), at));
                }
            }
            Event::DrawOffered { side } => {
                self.draw_offer = Some(side);
                self.last_draw_offer[side] = Some(self.board.moves().len());
            }
            Event::DrawDeclined { .. } => self.draw_offer = None,
            Event::Ended { ending, result } => self.end(ending, result, at),
            Event::Rated { side, change } => self.rating_changes[side] = Some(change),
            Event::RematchOffered { side } => self.rematch_offers.offered(side as usize),
            Event::RematchDeclined { side } => self.rematch_offers.declined(side as usize, 2),
            Event::RematchStarted { ref game } => {
                self.rematch_offers.began();
                self.next_game = Some(game.clone());
            }
        }
        self.rematch_offer = self.rematch_offers.offer().map(|seat| Side::BOTH[seat]);
        Ok(())
    }

    fn end(&mut self, ending: Ending, result: Option<Outcome>, at: Millis) {
        (self.ending, self.result, self.draw_offer) = (Some(ending), result, None);
        self.clock.iter_mut().for_each(|clock| _ = clock.stop(at));
        match result {
            Some(Outcome::First) => self.series.first += 1,
            Some(Outcome::Second) => self.series.second += 1,
            Some(Outcome::Draw) => self.series.draws += 1,
            None => {}
        }
    }

    /// Both sides have moved: the clocks run, and it is too late to abort.
    pub fn is_under_way(&self) -> bool {
        self.board.moves().len() >= 2
    }

    fn expires_at(&self) -> Option<Millis> {
        let life = if self.is_under_way() { UNFINISHED_LIFE } else { UNSTARTED_LIFE };
        self.ending.is_none().then_some(self.last_event_at + life)
    }

    fn free_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].is_none())
    }
}
