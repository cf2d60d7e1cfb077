//! What a tournament does by itself as time passes and results come in.

use plummet_room::{Millis, Status};

use crate::event::{Ending, Event, Moment, Outcome};
use crate::pairing::{arena, knockout, round_robin, swiss};
use crate::rules::Format;
use crate::state::{EntrantStatus, Pairing, Tournament};

/// One that has no time set for its start is cancelled after this long.
const WAITS_FOR: Millis = 24 * 60 * 60_000;
/// A hold lapses after this long, as soon as its organiser is not there.
const UNATTENDED_HOLD: Millis = 2 * 60_000;
/// If a round cannot be paired without those who are paused, they have this long to come back.
const LAST_CHANCE: Millis = 30_000;
/// After a contest's window, last scores have this long to arrive.
const LAST_SCORES: Millis = 3_000;

/// What only the caller knows.
#[non_exhaustive]
pub struct Circumstances<'a> {
    pub now: Moment,
    /// Whether a player could be taken to a game now.
    pub is_present: &'a dyn Fn(&str) -> bool,
    pub has_organiser: bool,
}

impl Circumstances<'_> {
    pub fn all_present(now: Moment) -> Self {
        Circumstances { now, is_present: &|_| true, has_organiser: true }
    }
}

/// A game for the caller to open, and then to report with [`Event::GameOpened`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadyGame<'a> {
    pub pairing: usize,
    /// In the order in which they move.
    pub players: [&'a str; 2],
}

impl Tournament {
    /// The next step, if one is due. Apply it, and ask again. Pairing a large Swiss takes a while.
    pub fn next_events(&self, known: &Circumstances) -> Vec<Event> {
        match self.status() {
            Status::Waiting => Vec::from_iter(self.start_or_lapse(known.now)),
            Status::Finished => Vec::new(),
            Status::Playing => {
                let forfeit = |(pairing, it)| {
                    Some(Event::Decided {
                        pairing,
                        outcome: self.forfeit(it, known.now.uptime)?,
                        by_organiser: false,
                    })
                };
                let forfeits: Vec<_> = self.undecided().filter_map(forfeit).collect();
                if forfeits.is_empty() { Vec::from_iter(self.advance(known)) } else { forfeits }
            }
        }
    }

    pub fn ready_games(&self, now: Millis) -> Vec<ReadyGame<'_>> {
        let ready = |(number, pairing): (usize, &Pairing)| {
            let mut sides = [pairing.first, pairing.second?];
            sides.rotate_left(pairing.are_sides_swapped().into());
            let is_ready = is_due(pairing, now) && sides.iter().all(|&side| self.is_active(side));
            is_ready.then(|| ReadyGame {
                pairing: number,
                players: sides.map(|it| self.entrants[it].player.as_str()),
            })
        };
        self.undecided().filter_map(ready).collect()
    }

    fn start_or_lapse(&self, now: Moment) -> Option<Event> {
        let ending = match self.starts_at {
            Some(at) if at > now.wall => return None,
            // An arena or a contest can fill up as it runs.
            Some(_) if self.start().is_ok() || !self.rules.format.has_rounds() => {
                return Some(Event::Started);
            }
            Some(_) => Ending::TooFewPlayers,
            None if now.uptime - self.created_at < WAITS_FOR => return None,
            None => Ending::Cancelled,
        };
        Some(Event::Finished { ending })
    }

    /// Someone who is paused loses when their game is due, and someone who is removed at once.
    fn forfeit(&self, pairing: &Pairing, now: Millis) -> Option<Outcome> {
        let can_play = |&side: &usize| match self.entrants[side].status {
            EntrantStatus::Active => true,
            EntrantStatus::Paused => !is_due(pairing, now),
            EntrantStatus::Removed => false,
        };
        let mut able = pairing.sides().filter(can_play);
        match (able.next(), able.next()) {
            (Some(_), Some(_)) => None,
            // An arena's win must come from a game that was opened.
            _ if self.rules.format == Format::Arena && pairing.games.is_empty() => {
                Some(Outcome::NoResult)
            }
            (Some(winner), None) => Some(Outcome::Won(winner)),
            (None, _) => Some(self.without_play(pairing)),
        }
    }

    fn advance(&self, known: &Circumstances) -> Option<Event> {
        let (now, completed) = (known.now.uptime, Event::Finished { ending: Ending::Completed });
        match self.rules.format {
            Format::Arena if self.ends_at()? < now => Some(completed),
            Format::Arena => Some(arena::pair(self, now, known.is_present))
                .filter(|it| !it.is_empty())
                .map(|pairs| Event::Paired { round: 1, pairs }),
            Format::Contest => (self.ends_at()? + LAST_SCORES <= now || self.has_everyone_tried())
                .then_some(completed),
            _ if self
                .held_since
                .is_some_and(|since| now - since >= UNATTENDED_HOLD && !known.has_organiser) =>
            {
                Some(Event::Held { held: false })
            }
            _ if !self.undecided.is_empty() || self.held_since.is_some() => None,
            _ if self.round >= self.round_count() => Some(completed),
            _ if now < self.break_ends_at => None,
            _ => match self.next_round() {
                Err(_) if self.has_paused_entrant() && now < self.break_ends_at + LAST_CHANCE => {
                    None
                }
                round => Some(round.unwrap_or_else(|ending| Event::Finished { ending })),
            },
        }
    }

    fn next_round(&self) -> Result<Event, Ending> {
        let active = (0..self.entrants.len()).filter(|&number| self.is_active(number));
        let pairs = match self.rules.format {
            Format::Knockout => knockout::pair(self),
            _ if active.count() < 2 => return Err(Ending::TooFewPlayers),
            Format::Swiss => swiss::pair(self).ok_or(Ending::NoPairingLeft)?,
            _ => round_robin::pair(self.starters, self.round as usize),
        };
        Ok(Event::Paired { round: self.round + 1, pairs })
    }

    fn has_paused_entrant(&self) -> bool {
        self.entrants.iter().any(|it| it.status == EntrantStatus::Paused)
    }

    fn has_everyone_tried(&self) -> bool {
        let mut active =
            self.entrants.iter().filter(|it| it.status == EntrantStatus::Active).peekable();
        active.peek().is_some()
            && active.all(|it| self.tries_left(it) == 0 && it.open_try().is_none())
    }
}

fn is_due(pairing: &Pairing, now: Millis) -> bool {
    pairing.game_in_play().is_none() && pairing.ready_at <= now
}
