//! Four in a Row as a stored match.

use std::sync::Arc;

use plummet_four::{
    Action, BySide, Circumstances, Command, Event, Outcome, Series, Side, Terms, TimeControl,
};
use plummet_protocol::{
    FourGame, FourNews, GameSummary, NumberedEvent, OnlineGame, Player, Seat, Seats,
};
use plummet_room::Millis;

use super::{AnyRecord, Contest, Listing, Record, Sequel};
use crate::error::ApiError;
use crate::ids;

pub type Four = plummet_four::Match;

impl Contest for Four {
    type Event = Event;
    type Command = Command;

    const RENAME: Command = Command::Rename;

    fn wrap(record: Arc<Record<Four>>) -> AnyRecord {
        AnyRecord::Four(record)
    }

    fn narrow(record: AnyRecord) -> Option<Arc<Record<Four>>> {
        if let AnyRecord::Four(record) = record { Some(record) } else { None }
    }

    fn quick_play(_: OnlineGame, room: String, pair: [(Player, i32); 2]) -> Vec<Event> {
        let clock = Some(TimeControl::Blitz);
        let terms = Terms { room, clock, public: true, rated: true, previous_game: None };
        let seated = Side::BOTH
            .into_iter()
            .zip(pair)
            .map(|(side, (player, rating))| Event::Seated { side, player, rating: Some(rating) });
        [Event::Opened { terms, series: Series::default() }].into_iter().chain(seated).collect()
    }

    fn take_in(&mut self, event: &Event, at: Millis) -> Result<(), ApiError> {
        self.apply(event, at).map_err(ApiError::storage)
    }

    fn listing(&self) -> Listing {
        Listing {
            game: OnlineGame::Four,
            room: self.terms.room.clone(),
            public: self.terms.public,
            rated: self.terms.rated,
            status: self.status(),
            due: self.due_at().or(self.discard_at()),
            seated_at: vec![self.seated_at; Side::BOTH.len()],
            seats: Side::BOTH.map(|side| Some(self.seats[side].as_ref()?.id.clone())).into(),
        }
    }

    fn judge(
        &self,
        player: &Player,
        command: Command,
        away: &[Millis],
    ) -> Result<Vec<Event>, ApiError> {
        let away = BySide::from_fn(|side| away[side as usize]);
        Ok(self.decide(player, command, &Circumstances { away, next_id: ids::new_id() })?)
    }

    fn way_out(&self, player_id: &str) -> Option<Command> {
        let open = self.open_actions(self.side_of(player_id)?);
        [Action::Abort, Action::Forfeit].into_iter().find(|it| open.contains(it)).map(Command::Act)
    }

    fn overdue(&self, now: Millis) -> Option<Event> {
        self.flag_fall(now)
    }

    fn lapse(&self, now: Millis) -> Option<Event> {
        self.expiry(now)
    }

    fn sequel(&self, event: &Event) -> Option<Sequel> {
        match *event {
            Event::Ended { result: Some(result), ending } if self.rates(ending) => {
                let winner = Side::BOTH.into_iter().position(|side| Outcome::from(side) == result);
                Some(Sequel::Rating { winner })
            }
            Event::RematchStarted { ref game } => Some(Sequel::Rematch { id: game.clone() }),
            _ => None,
        }
    }

    fn rated(seat: usize, change: i32) -> Event {
        Event::Rated { side: Side::BOTH[seat], change }
    }

    fn open_rematch(&self, this_id: String, room: String, _: &[Millis]) -> Vec<Event> {
        self.rematch(this_id, room)
    }

    fn name_in<'a>(&self, event: &'a mut Event, player_id: &str) -> Option<&'a mut String> {
        match event {
            Event::Seated { side, player: Player { name, .. }, .. }
            | Event::Renamed { side, name } => {
                (Some(*side) == self.side_of(player_id)).then_some(name)
            }
            _ => None,
        }
    }
}

impl Record<Four> {
    pub fn summary(&self) -> GameSummary {
        let state = self.state();
        let seat = |side| {
            let (rating, rating_change) = (state.ratings[side], state.rating_changes[side]);
            state.seats[side].clone().map(|player| Seat { player, rating, rating_change })
        };
        GameSummary {
            id: self.id().to_owned(),
            created_at: self.created_at(),
            terms: state.terms.clone(),
            status: state.status(),
            players: Seats { first: seat(Side::First), second: seat(Side::Second) },
            result: state.result,
            ending: state.ending,
        }
    }

    pub fn game(&self, now: Millis) -> FourGame {
        let state = self.state();
        let actions = |side| state.seats[side].as_ref().map(|_| state.open_actions(side));
        FourGame {
            summary: self.summary(),
            seq: self.seq(),
            moves: state.board.to_string(),
            clocks: state.clocks(now),
            series: state.series,
            draw_offer: state.draw_offer,
            rematch_offer: state.rematch_offer,
            next_game: state.next_game.clone(),
            actions: BySide::from_fn(|side| actions(side).unwrap_or_default()),
        }
    }

    pub fn news(&self, after: u32, now: Millis) -> FourNews {
        let later = (1..).zip(&self.events).skip(after as usize);
        let events =
            later.map(|(seq, (at, event))| NumberedEvent { seq, at: *at, event: event.clone() });
        FourNews { game: self.game(now), events: events.collect() }
    }
}
