//! Passes each of the lifecycle's questions to the rules of a match's game. Nothing here does I/O.

use plummet_four::Side;
use plummet_protocol::{OnlineGame, Player, ProblemCode};
use plummet_room::{CLAIM_AFTER, Millis};
use plummet_versus::room;
use serde::Serialize;

use super::overview::Overview;
use super::spec::{Entrant, GameTerms, MatchSpec, NoShow, Occupant};
use super::{four, versus};
use crate::base::error::ApiError;
use crate::base::ids::{self, PlayerId};
use crate::base::time::Uptime;

/// What a match's events add up to. Each `away` below says by seat how long players have been away.
#[derive(Clone)]
pub enum State {
    Four(plummet_four::Match),
    Versus(room::Match),
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Event {
    Four(plummet_four::Event),
    Versus(room::Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Shows the player's present name.
    Rename,
    /// Leaves in whichever way is open: by giving up the seat, aborting or forfeiting.
    Leave,
    Four(plummet_four::Command),
    Versus(room::Command),
}

impl Command {
    pub const ACCEPT_REMATCH: [Command; 2] = [
        Command::Four(plummet_four::Command::Act(plummet_four::Action::AcceptRematch)),
        Command::Versus(room::Command::Act(room::Action::AcceptRematch)),
    ];

    /// In order of preference.
    const WAYS_TO_LEAVE: [Command; 4] = [
        Command::Four(plummet_four::Command::Act(plummet_four::Action::Abort)),
        Command::Four(plummet_four::Command::Act(plummet_four::Action::Forfeit)),
        Command::Versus(room::Command::Act(room::Action::Leave)),
        Command::Versus(room::Command::Act(room::Action::Forfeit)),
    ];

    pub fn asks_for_rematch(self) -> bool {
        use plummet_four::{Action, Command::Act};
        use room::Action::{AcceptRematch, OfferRematch};
        matches!(
            self,
            Command::Four(Act(Action::OfferRematch | Action::AcceptRematch))
                | Command::Versus(room::Command::Act(OfferRematch | AcceptRematch))
        )
    }

    pub fn writes_name(self) -> bool {
        matches!(
            self,
            Command::Rename
                | Command::Four(plummet_four::Command::Join)
                | Command::Versus(room::Command::Join)
        )
    }
}

pub fn no_such_match() -> ApiError {
    ApiError::new(ProblemCode::NotFound, "There is no game with that id.")
}

/// The first events of the match that `spec` asks for.
pub fn opening(spec: &MatchSpec, room: String, occupants: Vec<Option<Occupant>>) -> Vec<Event> {
    let (public, rated, previous_game) = (spec.public, spec.rated, spec.previous_match());
    match spec.terms {
        GameTerms::Four { clock, series } => {
            let terms = plummet_four::Terms { room, clock, public, rated, previous_game };
            let opened = plummet_four::Event::Opened { terms, series };
            wrap(four::opening(opened, occupants), Event::Four)
        }
        GameTerms::Versus { game, seats, first_to, ref setup, starts_at_once } => {
            let terms = room::Terms { game, room, seats, first_to, public, rated, previous_game };
            let occupants = occupants.into_iter().flatten();
            wrap(
                setup.add_to(room::Event::opening(terms, occupants, starts_at_once)),
                Event::Versus,
            )
        }
    }
}

fn wrap<Own>(events: impl IntoIterator<Item = Own>, kind: fn(Own) -> Event) -> Vec<Event> {
    events.into_iter().map(kind).collect()
}

impl State {
    pub fn empty(game: OnlineGame) -> State {
        match game {
            OnlineGame::Four => State::Four(Default::default()),
            OnlineGame::Blocks | OnlineGame::Sand => State::Versus(Default::default()),
        }
    }

    pub fn parse(&self, json: &str) -> serde_json::Result<Event> {
        match self {
            State::Four(_) => serde_json::from_str(json).map(Event::Four),
            State::Versus(_) => serde_json::from_str(json).map(Event::Versus),
        }
    }

    pub fn apply(&mut self, event: &Event, at: Uptime) -> Result<(), ApiError> {
        let applied = match (self, event) {
            (State::Four(game), Event::Four(event)) => game.apply(event, at.0).ok(),
            (State::Versus(game), Event::Versus(event)) => game.apply(event, at.0),
            _ => None,
        };
        applied.ok_or_else(|| ApiError::storage("an event does not fit its match"))
    }

    pub fn overview(&self, no_show: NoShow) -> Overview {
        match self {
            State::Four(game) => four::overview(game, no_show),
            State::Versus(game) => versus::overview(game),
        }
    }

    /// The events that a command causes: none, if it repeats one that has already succeeded.
    pub fn decide(
        &self,
        no_show: NoShow,
        player: &Player,
        command: Command,
        away: &[Millis],
    ) -> Result<Vec<Event>, ApiError> {
        let decide = |command| self.decide(no_show, player, command, away);
        match (self, command) {
            (State::Four(game), Command::Four(command)) => Ok(wrap(
                four::decide(game, no_show, player, command, (away, ids::new_id()))?,
                Event::Four,
            )),
            (State::Versus(game), Command::Versus(command)) => {
                let known = room::Circumstances { away: away.into(), next_id: ids::new_id() };
                Ok(wrap(game.decide(player, command, &known)?, Event::Versus))
            }
            (State::Four(_), Command::Rename) => {
                decide(Command::Four(plummet_four::Command::Rename))
            }
            (State::Versus(_), Command::Rename) => decide(Command::Versus(room::Command::Rename)),
            (_, Command::Leave) => {
                Ok(Command::WAYS_TO_LEAVE.into_iter().flat_map(decide).next().unwrap_or_default())
            }
            _ => Err(no_such_match()),
        }
    }

    pub fn permitted_commands(
        &self,
        no_show: NoShow,
        seat: usize,
        away: &[Millis],
    ) -> Vec<Command> {
        match self {
            State::Four(game) => {
                let actions = four::permitted_actions(game, no_show, Side::BOTH[seat], away);
                actions.into_iter().map(plummet_four::Command::Act).map(Command::Four).collect()
            }
            State::Versus(game) => {
                let actions = versus::permitted_actions(game, seat, away);
                actions.into_iter().map(room::Command::Act).map(Command::Versus).collect()
            }
        }
    }

    /// The end that has come by `now`, whoever is there.
    pub fn timeout(&self, no_show: NoShow, now: Uptime) -> Option<Event> {
        let State::Four(game) = self else { return None };
        four::timeout(game, no_show, now).map(Event::Four)
    }

    /// What absence has brought about by `now`: freed seats, dropped players, or expiry.
    pub fn absences(
        &self,
        overview: &Overview,
        no_show: NoShow,
        away: &[Millis],
        now: Uptime,
    ) -> Vec<Event> {
        let mut seats = overview.seats.iter().zip(away);
        let is_deserted = seats.all(|(seat, &away)| seat.is_none() || away >= CLAIM_AFTER);
        match self {
            State::Four(game) => wrap(game.expiry(now.0).filter(|_| is_deserted), Event::Four),
            State::Versus(game) => match game.expiry(now.0).filter(|_| is_deserted) {
                Some(expiry) => vec![Event::Versus(expiry)],
                None => wrap(versus::absences(game, no_show, away), Event::Versus),
            },
        }
    }

    /// By seat, whether its player never came, or dropped and did not return.
    pub fn stayed_away(&self) -> Vec<bool> {
        match self {
            State::Four(game) => Side::BOTH.map(|side| four::stayed_away(game, side)).into(),
            State::Versus(game) => {
                game.seats.iter().map(|seat| seat.left == Some(room::Ending::Abandoned)).collect()
            }
        }
    }

    pub fn moves(&self) -> Option<usize> {
        if let State::Four(game) = self { Some(game.board.moves().len()) } else { None }
    }

    /// The end of a match whose room the arcade's host closes.
    pub fn closure(&self) -> Event {
        match self {
            State::Four(_) => Event::Four(plummet_four::Event::Ended {
                ending: plummet_four::Ending::Closed,
                result: None,
            }),
            State::Versus(_) => Event::Versus(room::Event::without_result(room::Ending::Closed)),
        }
    }

    pub fn rated(&self, seat: usize, change: i32) -> Event {
        match self {
            State::Four(_) => {
                Event::Four(plummet_four::Event::Rated { side: Side::BOTH[seat], change })
            }
            State::Versus(_) => Event::Versus(room::Event::Rated { seat, change }),
        }
    }

    pub fn rematch(&self, away: &[Millis], spectators: usize) -> (GameTerms, Vec<Option<Entrant>>) {
        match self {
            State::Four(game) => four::rematch(game),
            State::Versus(game) => versus::rematch(game, away, spectators),
        }
    }

    /// The player's name, if this event holds it.
    pub fn name_in<'a>(&self, event: &'a mut Event, player: &PlayerId) -> Option<&'a mut String> {
        match (self, event) {
            (State::Four(game), Event::Four(event)) => four::name_in(game, event, player),
            (_, Event::Versus(event)) => versus::name_in(event, player),
            _ => None,
        }
    }
}
