//! Block Fall and Sandtris as stored matches. Their play is in [`live`].

use std::sync::Arc;

use plummet_protocol::{OnlineGame, Player, VersusMatch};
use plummet_replay::SoloGame;
use plummet_room::{Millis, Status};
use plummet_versus::room::{Action, Circumstances, Command, Ending, Event, Terms, rated_first_to};

use super::{AnyRecord, Contest, Listing, Record, Sequel};
use crate::error::ApiError;
use crate::{Arcade, ids, live};

pub type Versus = plummet_versus::room::Match;

impl Contest for Versus {
    type Event = Event;
    type Command = Command;

    const RENAME: Command = Command::Rename;

    fn wrap(record: Arc<Record<Versus>>) -> AnyRecord {
        AnyRecord::Versus(record)
    }

    fn narrow(record: AnyRecord) -> Option<Arc<Record<Versus>>> {
        if let AnyRecord::Versus(record) = record { Some(record) } else { None }
    }

    fn quick_play(game: OnlineGame, room: String, pair: [(Player, i32); 2]) -> Vec<Event> {
        let game = game.falling().unwrap_or(SoloGame::Blocks);
        let first_to = rated_first_to(game);
        let terms = Terms { game, room, first_to, public: true, rated: true, ..Terms::default() };
        let [first, second] = pair.map(|(player, rating)| Event::Seated {
            player,
            level: None,
            rating: Some(rating),
        });
        vec![Event::Opened { terms }, first, second, Event::Started]
    }

    fn take_in(&mut self, event: &Event, at: Millis) -> Result<(), ApiError> {
        self.apply(event, at).ok_or_else(|| ApiError::storage("a stored event names no seat"))
    }

    fn listing(&self) -> Listing {
        let seats = self.seats.iter().map(|it| it.level.is_none().then(|| it.player.id.clone()));
        Listing {
            game: self.terms.game.into(),
            room: self.terms.room.clone(),
            public: self.terms.public,
            rated: self.terms.rated,
            status: self.status(),
            due: self.due_at().or(self.discard_at()),
            seated_at: self.seated_at.clone(),
            seats: seats.collect(),
        }
    }

    fn judge(
        &self,
        player: &Player,
        command: Command,
        away: &[Millis],
    ) -> Result<Vec<Event>, ApiError> {
        let known = Circumstances { away: away.to_vec(), next_id: ids::new_id() };
        Ok(self.decide(player, command, &known)?)
    }

    fn way_out(&self, _: &str) -> Option<Command> {
        match self.status() {
            Status::Waiting => Some(Command::Act(Action::Leave)),
            Status::Playing => Some(Command::Act(Action::Forfeit)),
            Status::Finished => None,
        }
    }

    fn lapse(&self, now: Millis) -> Option<Event> {
        self.expiry(now)
    }

    fn sequel(&self, event: &Event) -> Option<Sequel> {
        match *event {
            Event::Ended { ending, winner, .. } if self.rates(ending) => {
                Some(Sequel::Rating { winner })
            }
            Event::RematchStarted { ref game } => Some(Sequel::Rematch { id: game.clone() }),
            _ => None,
        }
    }

    fn rated(seat: usize, change: i32) -> Event {
        Event::Rated { seat, change }
    }

    fn open_rematch(&self, this_id: String, room: String, away: &[Millis]) -> Vec<Event> {
        self.rematch(this_id, room, away)
    }

    fn name_in<'a>(&self, event: &'a mut Event, player_id: &str) -> Option<&'a mut String> {
        match event {
            Event::Seated { player, .. } | Event::Renamed { player } if player.id == player_id => {
                Some(&mut player.name)
            }
            _ => None,
        }
    }

    fn goes_live(record: &Record<Versus>) -> bool {
        matches!(record.events.last(), Some((_, Event::Started)))
    }

    fn go_live(arcade: &Arc<Arcade>, record: &Arc<Record<Versus>>) {
        live::begin(arcade, record.clone());
    }
}

impl Record<Versus> {
    pub fn show(&self) -> VersusMatch {
        let state = self.state();
        VersusMatch {
            id: self.id().to_owned(),
            created_at: self.created_at(),
            seq: self.seq(),
            terms: state.terms.clone(),
            status: state.status(),
            players: state.seats.clone(),
            host: state.host(),
            ending: state.ending,
            winner: state.winner,
            has_replay: state.ending.is_some_and(Ending::has_result),
            rematch_offer: state.rematch_offer,
            next_game: state.next_game.clone(),
        }
    }
}
