//! What players may do, and when.

use plummet_room::{CLAIM_AFTER, RematchRefusal, RematchStep, Wish};
use serde::{Deserialize, Serialize};

use super::{Ending, Event, Match, Player, Status};
use crate::{BySide, Column, IllegalMove, Millis, Outcome, Side};

/// Plies from one of a player's draw offers to the next.
const DRAW_OFFER_GAP: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Forfeit,
    Abort,
    ClaimWin,
    OfferRematch,
    AcceptRematch,
    DeclineRematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Join,
    /// Plays `column` as move number `ply`, counted from 0.
    Move {
        ply: usize,
        column: Column,
    },
    Act(Action),
    /// Shows the player's present name.
    Rename,
}

/// What only the caller can know.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    /// How long each player has been away.
    pub away: BySide<Millis>,
    /// The id that a rematch would have.
    pub next_id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("both seats are taken")]
    RoomFull,
    #[error("you already have a seat here; the other is for your opponent")]
    AlreadySeated,
    #[error("you are not playing in this game")]
    NotSeated,
    #[error("the game has not started: the second seat is empty")]
    NotStarted,
    #[error("the game is not over")]
    NotFinished,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the next move is ply {expected}")]
    WrongPly { expected: usize },
    #[error("your opponent has made no such offer")]
    NoOffer,
    #[error("you can offer a draw again three moves after your last offer")]
    DrawOfferTooSoon,
    #[error("your opponent has declined; any rematch is now theirs to offer")]
    RematchDeclined,
    #[error("a game can be aborted only before its second move")]
    TooLateToAbort,
    #[error("you can claim the win once your opponent has been away for a minute")]
    OpponentPresent,
    #[error("your opponent has left, so the rematch cannot begin")]
    OpponentAway,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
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

fn ended(ending: Ending, result: Option<Outcome>) -> Event {
    Event::Ended { ending, result }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Match {
    /// The events that a command causes: none, if it repeats one that has already succeeded.
    /// Apply any [`flag_fall`](Self::flag_fall) first.
    pub fn decide(&self, player: &Player, command: Command, known: &Circumstances) -> Decision {
        let seat = self.side_of(&player.id).ok_or(Refusal::NotSeated);
        match command {
            Command::Join => self.decide_join(player),
            Command::Move { ply, column } => self.decide_move(seat?, ply, column),
            Command::Act(action) => self.decide_action(seat?, action, known),
            Command::Rename => {
                let side = seat?;
                let is_news = self.seats[side].as_ref() != Some(player);
                let renamed = Event::Renamed { side, name: player.name.clone() };
                Ok(Vec::from_iter(is_news.then_some(renamed)))
            }
        }
    }

    /// The loss on time that has come due by `now`, if one has.
    pub fn flag_fall(&self, now: Millis) -> Option<Event> {
        let (loser, _) = self.clock?.flag().filter(|&(_, due)| due <= now)?;
        Some(ended(Ending::OutOfTime, Some(loser.other().into())))
    }

    /// The end of a game that has been left alone for too long, if this is one.
    pub fn expiry(&self, now: Millis) -> Option<Event> {
        self.expires_at().filter(|&due| due <= now).map(|_| ended(Ending::Expired, None))
    }

    /// What `side` may do now, apart from moving, while both players are present.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn open_actions(&self, side: Side) -> Vec<Action> {
        self.permitted_actions(side, &Circumstances::default())
    }

    /// The actions of `side` that would succeed and change something.
    pub fn permitted_actions(&self, side: Side, known: &Circumstances) -> Vec<Action> {
        use Action::*;
        let is_permitted = |&action: &Action| match action {
            // With an offer standing, these would accept it.
            OfferDraw if self.draw_offer.is_some() => false,
            OfferRematch if self.rematch_offer.is_some() => false,
            _ => self.decide_action(side, action, known).is_ok_and(|events| !events.is_empty()),
        };
        let offers =
            [OfferDraw, AcceptDraw, DeclineDraw, OfferRematch, AcceptRematch, DeclineRematch];
        offers.into_iter().chain([Abort, Forfeit, ClaimWin]).filter(is_permitted).collect()
    }

    fn decide_join(&self, player: &Player) -> Decision {
        match (self.side_of(&player.id), self.free_seat()) {
            (Some(_), None) => Ok(Vec::new()),
            (None, None) => Err(Refusal::RoomFull),
            _ if self.ending.is_some() => Err(IllegalMove::GameOver.into()),
            (Some(_), Some(_)) => Err(Refusal::AlreadySeated),
            (None, Some(side)) => {
                Ok(vec![Event::Seated { side, player: player.clone(), rating: None }])
            }
        }
    }

    fn decide_move(&self, side: Side, ply: usize, column: Column) -> Decision {
        let moves = self.board.moves();
        if Side::of_ply(ply) == side && moves.get(ply) == Some(&column) {
            return Ok(Vec::new());
        }
        self.require_playing()?;
        require(side == self.board.turn(), Refusal::NotYourTurn)?;
        require(ply == moves.len(), Refusal::WrongPly { expected: moves.len() })?;
        let mut board = self.board.clone();
        board.play(column)?;
        let end = board.outcome().map(|outcome| match outcome {
            Outcome::Draw => ended(Ending::FullBoard, Some(outcome)),
            _ => ended(Ending::FourInARow, Some(outcome)),
        });
        Ok([Event::Moved { ply, column }].into_iter().chain(end).collect())
    }

    fn decide_action(&self, side: Side, action: Action, known: &Circumstances) -> Decision {
        let event = match action {
            Action::OfferDraw | Action::AcceptDraw | Action::DeclineDraw => {
                return self.decide_draw(side, action);
            }
            Action::OfferRematch => return self.decide_rematch(side, Wish::Offer, known),
            Action::AcceptRematch => return self.decide_rematch(side, Wish::Accept, known),
            Action::DeclineRematch => return self.decide_rematch(side, Wish::Decline, known),
            Action::Abort => {
                require(self.ending.is_none(), IllegalMove::GameOver.into())?;
                require(!self.is_under_way(), Refusal::TooLateToAbort)?;
                ended(Ending::Aborted, None)
            }
            Action::Forfeit => {
                self.require_playing()?;
                ended(Ending::Forfeit, Some(side.other().into()))
            }
            Action::ClaimWin => {
                self.require_playing()?;
                require(known.away[side.other()] >= CLAIM_AFTER, Refusal::OpponentPresent)?;
                ended(Ending::Abandoned, Some(side.into()))
            }
        };
        Ok(vec![event])
    }

    /// Two offers that cross make an agreement.
    fn decide_draw(&self, side: Side, action: Action) -> Decision {
        self.require_playing()?;
        match (action, self.draw_offer.map(|offerer| offerer == side)) {
            (Action::DeclineDraw, Some(false)) => Ok(vec![Event::DrawDeclined { side }]),
            (_, Some(false)) => Ok(vec![ended(Ending::AgreedDraw, Some(Outcome::Draw))]),
            (Action::OfferDraw, Some(true)) => Ok(Vec::new()),
            (Action::OfferDraw, None) => {
                let earliest = self.last_draw_offer[side].map_or(0, |ply| ply + DRAW_OFFER_GAP);
                require(self.board.moves().len() >= earliest, Refusal::DrawOfferTooSoon)?;
                Ok(vec![Event::DrawOffered { side }])
            }
            _ => Err(Refusal::NoOffer),
        }
    }

    fn decide_rematch(&self, side: Side, wish: Wish, known: &Circumstances) -> Decision {
        require(self.ending.is_some(), Refusal::NotFinished)?;
        require(self.ending != Some(Ending::Closed), IllegalMove::GameOver.into())?;
        require(self.free_seat().is_none(), Refusal::NotStarted)?;
        let away = Side::BOTH.map(|side| Some(known.away[side]));
        let step = self.rematch_offers.decide(side as usize, wish, &away)?;
        Ok(Vec::from_iter(step.map(|step| match step {
            RematchStep::Offered => Event::RematchOffered { side },
            RematchStep::Declined => Event::RematchDeclined { side },
            RematchStep::Agreed => Event::RematchStarted { game: known.next_id.clone() },
        })))
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Finished => Err(IllegalMove::GameOver.into()),
        }
    }
}
