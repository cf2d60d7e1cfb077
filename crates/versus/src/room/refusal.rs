//! Why a command is refused.

use plummet_room::RematchRefusal;

use crate::RuleError;
use crate::limits::{HANDICAPS, MOST_TEAMS};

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
    #[error("no other person has that seat, or the seats have changed")]
    NoSuchPlayer,
    #[error("the host has removed you from this match")]
    Removed,
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("`teams` can be from 2 to {MOST_TEAMS}, or 0 for none")]
    NoSuchTeams,
    #[error("the match has no such `team`")]
    NoSuchTeam,
    #[error("a handicap's `percent` can be from {} to {}", HANDICAPS.start(), HANDICAPS.end())]
    NoSuchHandicap,
    #[error("everyone who is here is in one team")]
    OneTeam,
    #[error("a rated match is played by the Standard rules, with no teams or handicaps")]
    Rated,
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
