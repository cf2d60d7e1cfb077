//! What entrants and organisers ask for. Each request gives the events that it causes: none, if it
//! repeats one that has succeeded.

use plummet_room::{Millis, Status};

use crate::event::{Ending, Event, GameResult, Moment, Outcome, Score};
use crate::rules::Format;
use crate::state::{Entrant, EntrantStatus, Tournament};

/// A try's replay may run this far ahead of the time since it began, for a clock that runs fast.
const DRIFT: Millis = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("this tournament is full")]
    Full,
    #[error("this tournament has started")]
    Started,
    #[error("this tournament has not started")]
    NotStarted,
    #[error("this tournament is over")]
    Over,
    #[error("this tournament is not over")]
    NotOver,
    #[error("that player has not entered")]
    NotEntered,
    #[error("you have been removed from this tournament")]
    Removed,
    #[error("there is no such team")]
    NoSuchTeam,
    #[error("there is no such pairing")]
    NoSuchPairing,
    #[error("too few players have entered")]
    TooFewPlayers,
    #[error("this format does not have that")]
    WrongFormat,
    #[error("that pairing cannot have that result")]
    WrongResult,
    #[error("the next round has been drawn from that result")]
    TooLateToCorrect,
    #[error("you have no tries left")]
    NoTriesLeft,
    #[error("this game lasts longer than the time since its try began")]
    TooFast,
}

type Decision = Result<Vec<Event>, Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn only_if(is_news: bool, event: Event) -> Decision {
    Ok(Vec::from_iter(is_news.then_some(event)))
}

impl Tournament {
    /// Enters a player, or brings back one who is paused. With no team, they join the smallest.
    pub fn join(&self, player: &str, rating: i32, team: Option<usize>) -> Decision {
        require(!self.barred.contains(player), Refusal::Removed)?;
        let entered = self.entrant(player);
        if entered.is_some_and(|it| it.status == EntrantStatus::Active) {
            return Ok(Vec::new());
        }
        require(self.finished.is_none(), Refusal::Over)?;
        let (player, format, teams) =
            (player.to_owned(), self.rules.format, self.rules.teams.len());
        if entered.is_some() {
            return Ok(vec![Event::Returned { player }]);
        }
        let takes_latecomers = match format {
            Format::Arena | Format::Contest => true,
            Format::Swiss => self.round < self.round_count(),
            Format::RoundRobin | Format::Knockout => self.opens_at.is_none(),
        };
        require(takes_latecomers, Refusal::Started)?;
        require(self.entrants.len() < format.most_entrants(), Refusal::Full)?;
        require(team.is_none_or(|team| team < teams), Refusal::NoSuchTeam)?;
        let size = |&team: &usize| self.entrants.iter().filter(|it| it.team == Some(team)).count();
        Ok(vec![Event::Joined {
            player,
            rating,
            team: team.or_else(|| (0..teams).min_by_key(size)),
        }])
    }

    /// A game that they are playing goes on.
    pub fn withdraw(&self, player: &str) -> Decision {
        require(self.finished.is_none(), Refusal::Over)?;
        let is_active = self.entrant(player).is_some_and(|it| it.status == EntrantStatus::Active);
        only_if(is_active, Event::Withdrew { player: player.to_owned() })
    }

    /// They leave the standings, and lose any pairing that they are in.
    pub fn remove(&self, player: &str) -> Decision {
        if self.barred.contains(player) {
            return Ok(Vec::new());
        }
        self.entrant(player).ok_or(Refusal::NotEntered)?;
        Ok(vec![Event::Removed { player: player.to_owned() }])
    }

    pub fn schedule(&self, at: Option<Millis>) -> Decision {
        require(self.finished.is_none(), Refusal::Over)?;
        require(self.opens_at.is_none(), Refusal::Started)?;
        only_if(at != self.starts_at, Event::Scheduled { at })
    }

    pub fn start(&self) -> Decision {
        require(self.finished.is_none(), Refusal::Over)?;
        require(
            self.entrants.len() >= self.rules.format.fewest_entrants(),
            Refusal::TooFewPlayers,
        )?;
        only_if(self.opens_at.is_none(), Event::Started)
    }

    /// Keeps the next round from being paired, or lets it be.
    pub fn hold(&self, held: bool) -> Decision {
        require(self.rules.format.has_rounds(), Refusal::WrongFormat)?;
        self.require_playing()?;
        only_if(held != self.held_since.is_some(), Event::Held { held })
    }

    /// Gives a pairing to `winner`, or with none makes it a draw, whatever its games say.
    pub fn correct(&self, number: usize, winner: Option<&str>) -> Decision {
        let pairing = self.pairings.get(number).ok_or(Refusal::NoSuchPairing)?;
        let is_knockout = self.rules.format == Format::Knockout;
        let outcome = match winner.map(|winner| self.number_of(winner)) {
            _ if pairing.second.is_none() => return Err(Refusal::WrongResult),
            None if !is_knockout => Outcome::Drawn,
            Some(Some(winner)) if pairing.sides().any(|side| side == winner) => {
                Outcome::Won(winner)
            }
            _ => return Err(Refusal::WrongResult),
        };
        require(!is_knockout || pairing.round == self.round, Refusal::TooLateToCorrect)?;
        only_if(
            pairing.outcome != Some(outcome),
            Event::Decided { pairing: number, outcome, by_organiser: true },
        )
    }

    /// Games in play do not count.
    pub fn end(&self) -> Decision {
        let ending = if self.opens_at.is_some() { Ending::EndedEarly } else { Ending::Cancelled };
        only_if(self.finished.is_none(), Event::Finished { ending })
    }

    /// Records that it is being run again as `next`, unless it has been.
    pub fn repeat(&self, next: String) -> Decision {
        require(self.finished.is_some(), Refusal::NotOver)?;
        only_if(self.repeated_as.is_none(), Event::Repeated { next })
    }

    /// Takes the result of a game that ended at `ended_at`. Returns `None` if it has been taken
    /// already, or does not count.
    pub fn game_ended(&self, game: &str, result: GameResult, ended_at: Millis) -> Option<Event> {
        let counts =
            self.in_play.contains_key(game) && self.ends_at().is_none_or(|end| ended_at <= end);
        counts.then(|| Event::GameEnded { game: game.to_owned(), result })
    }

    /// Begins a contest's next try, with a replay named `run`, unless one is under way.
    pub fn begin_try(&self, player: &str, run: String, now: Moment) -> Decision {
        let entrant = self.contestant(player)?;
        require(self.opens_at <= Some(now.uptime), Refusal::NotStarted)?;
        require(Some(now.uptime) < self.ends_at(), Refusal::Over)?;
        if entrant.open_try().is_some() {
            return Ok(Vec::new());
        }
        require(self.tries_left(entrant) > 0, Refusal::NoTriesLeft)?;
        Ok(vec![Event::TryBegan { player: player.to_owned(), run }])
    }

    /// Takes the score so far of the try whose replay is `run`. One that is out of date is dropped.
    pub fn score_try(
        &self,
        player: &str,
        run: &str,
        score: Score,
        is_over: bool,
        now: Moment,
    ) -> Decision {
        let Some(open) = self.contestant(player)?.open_try().filter(|it| it.run == run) else {
            return Ok(Vec::new());
        };
        // By the time of day, since a player's game runs on while the server is down.
        require(
            Millis::from(score.duration_ms) <= now.wall - open.began.wall + DRIFT,
            Refusal::TooFast,
        )?;
        let last = open.score.map(|it| it.duration_ms);
        let is_news =
            last < Some(score.duration_ms) || (is_over && last == Some(score.duration_ms));
        only_if(is_news, Event::TryScored { player: player.to_owned(), score, is_over })
    }

    /// Besides any that is under way.
    pub fn tries_left(&self, entrant: &Entrant) -> u32 {
        self.rules.tries.saturating_sub(entrant.tries.len() as u32)
    }

    fn contestant(&self, player: &str) -> Result<&Entrant, Refusal> {
        require(self.rules.format == Format::Contest, Refusal::WrongFormat)?;
        self.require_playing()?;
        require(!self.barred.contains(player), Refusal::Removed)?;
        self.entrant(player).ok_or(Refusal::NotEntered)
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Finished => Err(Refusal::Over),
        }
    }
}
