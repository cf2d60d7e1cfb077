//! What players may do, and when.

use plummet_room::{
    CLAIM_AFTER, Millis, Player, Rematch, RematchRefusal, RematchStep, Status, Wish,
};
use serde::{Deserialize, Serialize};

use super::{Ending, Event, Match, RETURN_WITHIN, bot_name};
use crate::{Arena, Level};

/// Sockets that fail at one moment are found out within this long of each other.
const TOGETHER: Millis = 4_000;
/// Every command reads all of a room's events, so those that can be repeated have a limit.
const MOST_EVENTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts", rename = "VersusAction"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = VersusAction))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    AddBot {
        level: Level,
    },
    RemoveBot {
        seat: usize,
    },
    Start,
    /// Gives up a seat before the start. The last person to leave closes the room.
    Leave,
    Forfeit,
    OfferRematch,
    AcceptRematch,
    DeclineRematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Join,
    Act(Action),
    /// Shows the player's present name.
    Rename,
}

/// What only the caller can know.
#[derive(Clone, Debug)]
pub struct Circumstances {
    /// By seat, how long each player has been away.
    pub away: Vec<Millis>,
    /// The id that a rematch or a new bot would have.
    pub next_id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("every seat is taken")]
    RoomFull,
    #[error("you are not playing in this match")]
    NotSeated,
    #[error("only the host can do that, unless they have been away for a minute")]
    NotHost,
    #[error("no bot has that seat")]
    NoSuchBot,
    #[error("a match needs a second player who is here, or a bot")]
    NoOpponent,
    #[error("the match has not started")]
    NotStarted,
    #[error("the match has started")]
    Started,
    #[error("the match is not over")]
    NotFinished,
    #[error("the match is over")]
    Finished,
    #[error("nobody else has offered a rematch")]
    NoOffer,
    #[error("a rematch was declined; any other is now that player's to offer")]
    RematchDeclined,
    #[error("your opponent has left, so the rematch cannot begin")]
    OpponentAway,
    #[error("this room has been changed too often; open another")]
    TooManyChanges,
}

impl From<RematchRefusal> for Refusal {
    fn from(refusal: RematchRefusal) -> Refusal {
        match refusal {
            RematchRefusal::NoOffer => Refusal::NoOffer,
            RematchRefusal::Declined => Refusal::RematchDeclined,
            RematchRefusal::OffererAway => Refusal::OpponentAway,
        }
    }
}

type Decision = Result<Vec<Event>, Refusal>;

impl Match {
    /// The events that a command causes: none, if it repeats one that has already succeeded.
    pub fn decide(&self, player: &Player, command: Command, known: &Circumstances) -> Decision {
        match (command, self.seat_of(&player.id)) {
            (Command::Join, Some(_)) => Ok(Vec::new()),
            (Command::Join, None) => self.seat(player.clone(), None),
            (_, None) => Err(Refusal::NotSeated),
            (Command::Rename, Some(seat)) if self.seats[seat].player == *player => Ok(Vec::new()),
            (Command::Rename, _) => Ok(vec![Event::Renamed { player: player.clone() }]),
            (Command::Act(action), Some(seat)) => self.decide_action(seat, action, known),
        }
    }

    /// The leaving of each player who has dropped and not come back in time.
    pub fn absences(&self, away: &[Millis]) -> Vec<Event> {
        if self.status() != Status::Playing {
            return Vec::new();
        }
        let staying: Vec<_> = self.people().filter(|&it| self.seats[it].left.is_none()).collect();
        let gone = staying.iter().filter(|&&seat| away[seat] >= RETURN_WITHIN);
        // When all drop together, the fault is more likely the network's than anyone's.
        let spans = staying.iter().map(|&seat| away[seat]);
        let (least, most) = (spans.clone().min().unwrap_or(0), spans.max().unwrap_or(0));
        let is_deserted = staying.len() > 1 && least > 0 && most - least <= TOGETHER;
        if is_deserted && least >= RETURN_WITHIN {
            vec![Event::without_result(Ending::Void)]
        } else if is_deserted {
            Vec::new()
        } else {
            gone.map(|&seat| Event::Withdrew { seat, ending: Ending::Abandoned }).collect()
        }
    }

    /// The end, if the arena's match is over or only bots are left in it.
    pub fn conclusion(&self, arena: &Arena) -> Option<Event> {
        let has_people = self.people().any(|seat| self.seats[seat].left.is_none());
        if self.status() != Status::Playing || (has_people && !arena.is_over()) {
            return None;
        }
        if !arena.has_begun() {
            return Some(Event::without_result(Ending::Aborted));
        }
        let (wins, winner) = (arena.score().wins, arena.leader());
        let left: Vec<_> = self.seats.iter().filter_map(|seat| seat.left).collect();
        // A player may leave in the moment between winning and the end being stored.
        let is_cut_short = (!has_people || left.len() + 1 >= self.seats.len())
            && winner.is_none_or(|it| self.seats[it].left.is_none());
        let ending = left.last().copied().filter(|_| is_cut_short).unwrap_or(Ending::PlayedOut);
        Some(Event::Ended { ending, winner, wins })
    }

    fn decide_action(&self, seat: usize, action: Action, known: &Circumstances) -> Decision {
        let as_host = || match self.host() {
            Some(host) if host != seat && known.away[host] < CLAIM_AFTER => Err(Refusal::NotHost),
            _ => self.require(Status::Waiting),
        };
        match action {
            Action::AddBot { level } => {
                as_host()?;
                self.seat(Player { id: known.next_id.clone(), name: bot_name(level) }, Some(level))
            }
            Action::RemoveBot { seat } => {
                as_host()?;
                self.seats.get(seat).and_then(|it| it.level).ok_or(Refusal::NoSuchBot)?;
                Ok(vec![Event::Unseated { seat }])
            }
            Action::Start if self.status() == Status::Playing => Ok(Vec::new()),
            Action::Start => as_host().and_then(|()| self.decide_start(&known.away)),
            Action::Leave => {
                self.require(Status::Waiting)?;
                let is_last = self.people().count() == 1;
                Ok(vec![if is_last {
                    Event::without_result(Ending::Aborted)
                } else {
                    Event::Unseated { seat }
                }])
            }
            Action::Forfeit if self.seats[seat].left.is_some() => Ok(Vec::new()),
            Action::Forfeit => {
                self.require(Status::Playing)?;
                Ok(vec![Event::Withdrew { seat, ending: Ending::Forfeit }])
            }
            Action::OfferRematch => self.decide_rematch(seat, Wish::Offer, known),
            Action::AcceptRematch => self.decide_rematch(seat, Wish::Accept, known),
            Action::DeclineRematch => self.decide_rematch(seat, Wish::Decline, known),
        }
    }

    fn seat(&self, player: Player, level: Option<Level>) -> Decision {
        match self.status() {
            Status::Finished => Err(Refusal::Finished),
            _ if self.events >= MOST_EVENTS => Err(Refusal::TooManyChanges),
            Status::Waiting if self.seats.len() < self.terms.seats => {
                Ok(vec![Event::Seated { player, level, rating: None }])
            }
            _ => Err(Refusal::RoomFull),
        }
    }

    /// Those who have gone lose their seats, so that nobody waits for them.
    fn decide_start(&self, away: &[Millis]) -> Decision {
        let gone = (0..self.seats.len()).rev().filter(|&seat| away[seat] >= RETURN_WITHIN);
        if self.seats.len() - gone.clone().count() < 2 {
            return Err(Refusal::NoOpponent);
        }
        Ok(gone.map(|seat| Event::Unseated { seat }).chain([Event::Started]).collect())
    }

    fn decide_rematch(&self, seat: usize, wish: Wish, known: &Circumstances) -> Decision {
        self.require(Status::Finished)?;
        if !self.has_started {
            return Err(Refusal::NotStarted);
        }
        if wish == Wish::Offer && self.events >= 2 * MOST_EVENTS {
            return Err(Refusal::TooManyChanges);
        }
        // Bots are always willing.
        let has_only_bots_to_ask = self.people().count() < self.seats.len()
            && self.people().all(|it| it == seat || known.away[it] >= Rematch::<usize>::PATIENCE);
        if has_only_bots_to_ask && wish != Wish::Decline && self.next_game.is_none() {
            return Ok(vec![Event::RematchStarted { game: known.next_id.clone() }]);
        }
        let rematch = Rematch {
            offer: self.rematch_offer,
            has_begun: self.next_game.is_some(),
            was_declined: self.declined_rematch.iter().any(|&other| other != seat)
                && self.people().count() == 2,
        };
        let step = rematch.decide(seat, wish, |seat| known.away[seat])?;
        Ok(Vec::from_iter(step.map(|step| match step {
            RematchStep::Offered => Event::RematchOffered { seat },
            RematchStep::Declined => Event::RematchDeclined { seat },
            RematchStep::Agreed => Event::RematchStarted { game: known.next_id.clone() },
        })))
    }

    fn require(&self, wanted: Status) -> Result<(), Refusal> {
        match (self.status(), wanted) {
            (status, _) if status == wanted => Ok(()),
            (_, Status::Finished) => Err(Refusal::NotFinished),
            (Status::Waiting, _) => Err(Refusal::NotStarted),
            (Status::Playing, _) => Err(Refusal::Started),
            (Status::Finished, _) => Err(Refusal::Finished),
        }
    }
}
