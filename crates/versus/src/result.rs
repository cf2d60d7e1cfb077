//! Who wins a round and a match. The arena decides by these functions, and a match's file is
//! checked by the same ones, so the two cannot disagree.

use serde::{Deserialize, Serialize};

use crate::ending::Ending;

/// Players who press no keys lose at the same moment, and could otherwise tie for ever.
pub(crate) const MAX_TIES: usize = 3;

/// How a match ended. The order of the fields is part of the file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[non_exhaustive]
pub struct MatchResult {
    /// The number of rounds that wins the match.
    pub first_to: u8,
    pub ending: Ending,
    /// Of the players who stayed, the one who won most rounds. There is none if they are level.
    /// Whoever left has lost, even then. A team is named by the first of its seats that stayed.
    pub winner: Option<usize>,
    /// Rounds won, by seat.
    pub wins: Vec<u8>,
    /// The seats that the computer played. A match ends when only these remain.
    pub bots: Vec<usize>,
    /// Who left before the end, in the order in which they did.
    pub departures: Vec<Departure>,
    /// The game time of all its rounds, without the breaks between them.
    pub duration_ms: u32,
}

/// A player's leaving. The order of the fields is part of the file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
pub struct Departure {
    pub seat: usize,
    /// `forfeit` or `abandoned`.
    pub how: Ending,
    /// The last round to have begun, counted from 1, or 0 before the first.
    pub round: u32,
    /// The time in that round, or none if they left in the break after it.
    pub at_ms: Option<u32>,
}

impl Departure {
    /// The time in `round` from which the player is gone, or `None` if they stayed to its end.
    pub(crate) fn time_in(&self, round: u32) -> Option<u32> {
        if self.round < round { Some(0) } else { self.at_ms.filter(|_| self.round == round) }
    }
}

/// How far one board of a round has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardProgress {
    pub duration_ms: u32,
    /// The game time at which it topped out, if it has.
    pub ended_at: Option<u32>,
}

/// Seats on one side win together. `teams` is by seat, or empty if each plays alone.
pub(crate) fn side_of(teams: &[u8], seat: usize) -> usize {
    teams.get(seat).map_or(seat, |&team| team.into())
}

/// Each seat's place in a round, from the times at which they went out of it.
pub(crate) fn places(out_at: &[Option<u32>], is_decided: bool) -> Vec<Option<usize>> {
    let outlasting = |at| out_at.iter().filter(|other| other.is_none_or(|it| it > at)).count();
    out_at.iter().map(|at| at.map(|at| 1 + outlasting(at)).or(is_decided.then_some(1))).collect()
}

/// By seat, how many boards each has knocked out in these rounds. A match of two keeps no count.
pub(crate) fn knock_outs<'a>(
    seats: usize,
    rounds: impl Iterator<Item = &'a Vec<Option<usize>>>,
) -> Vec<u16> {
    let mut counts = vec![0; if seats > 2 { seats } else { 0 }];
    rounds.flatten().flatten().for_each(|&seat| counts[seat] += 1);
    counts
}

/// The outcome of a round that has one: the winning seat, or `None` for a tie. `boards` has the
/// seats whose players have not left.
///
/// It goes by game time and not by whose message came first, so a slow connection wins nothing.
pub(crate) fn round_outcome(
    boards: impl Iterator<Item = (usize, BoardProgress)> + Clone,
    teams: &[u8],
) -> Option<Option<usize>> {
    let side = |(seat, _): (usize, BoardProgress)| side_of(teams, seat);
    let last_end = || boards.clone().filter_map(|(_, board)| board.ended_at).max();
    let alive = boards.clone().filter(|(_, board)| board.ended_at.is_none());
    let winners = match alive.clone().next() {
        None => only(boards.clone().filter(|it| it.1.ended_at == last_end()).map(side)),
        Some(_) => {
            let survivors = only(alive.map(side))?;
            let own = boards.clone().filter(|&it| side(it) == survivors);
            let lasted = own.map(|(_, board)| board.ended_at.unwrap_or(board.duration_ms)).max();
            Some((lasted >= last_end()).then_some(survivors)?)
        }
    };
    Some(boards.clone().find(|&it| Some(side(it)) == winners).map(|(seat, _)| seat))
}

/// The one side that all of these are, if there are any.
fn only(mut sides: impl Iterator<Item = usize>) -> Option<usize> {
    sides.next().filter(|&first| sides.all(|side| side == first))
}

/// All that decides a match: its terms, who won each round, and who left.
pub(crate) struct Scoreboard {
    pub seats: usize,
    pub first_to: u8,
    pub bots: Vec<usize>,
    /// By seat, or empty if each plays alone.
    pub teams: Vec<u8>,
    /// One for each decided round.
    pub round_winners: Vec<Option<usize>>,
    pub departures: Vec<Departure>,
}

impl Scoreboard {
    pub fn new(seats: usize, first_to: u8, bots: Vec<usize>) -> Scoreboard {
        let (teams, round_winners, departures) = Default::default();
        Scoreboard { seats, first_to, bots, teams, round_winners, departures }
    }

    pub fn has_left(&self, seat: usize) -> bool {
        self.departures.iter().any(|departure| departure.seat == seat)
    }

    /// Whether the match has people in it, and `test` holds for each one's seat.
    pub fn all_people(&self, test: impl Fn(usize) -> bool) -> bool {
        let mut people = (0..self.seats).filter(|seat| !self.bots.contains(seat)).peekable();
        people.peek().is_some() && people.all(test)
    }

    /// Whether so many have left that there is no match to play.
    pub fn is_cut_short(&self) -> bool {
        let mut sides = self.remaining().map(|seat| side_of(&self.teams, seat));
        let first = sides.next();
        sides.all(|side| Some(side) == first) || self.all_people(|seat| self.has_left(seat))
    }

    pub fn is_over(&self) -> bool {
        self.is_cut_short()
            || (0..self.seats).any(|seat| self.count(Some(seat)) >= self.first_to.into())
            || self.count(None) >= MAX_TIES
    }

    pub fn wins(&self) -> Vec<u8> {
        (0..self.seats).map(|seat| self.count(Some(seat)) as u8).collect()
    }

    /// Of the players who have stayed, the one with most wins, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        let most = self.remaining().map(|seat| self.count(Some(seat))).max()?;
        let leaders = || self.remaining().filter(|&seat| self.count(Some(seat)) == most);
        only(leaders().map(|seat| side_of(&self.teams, seat))).and(leaders().next())
    }

    /// `None` until the match is over.
    pub fn result(&self, duration_ms: u32) -> Option<MatchResult> {
        let ending = match self.departures.last() {
            _ if !self.is_over() => return None,
            _ if self.round_winners.is_empty() => Ending::Aborted,
            Some(last) if self.is_cut_short() => last.how,
            _ => Ending::PlayedOut,
        };
        Some(MatchResult {
            first_to: self.first_to,
            ending,
            winner: self.leader().filter(|_| ending.has_result()),
            wins: self.wins(),
            bots: self.bots.clone(),
            departures: self.departures.clone(),
            duration_ms,
        })
    }

    fn remaining(&self) -> impl Iterator<Item = usize> {
        (0..self.seats).filter(|&seat| !self.has_left(seat))
    }

    /// How many rounds were won by this seat's side, or else tied.
    fn count(&self, winner: Option<usize>) -> usize {
        let side = |seat: Option<usize>| seat.map(|seat| side_of(&self.teams, seat));
        self.round_winners.iter().filter(|&&it| side(it) == side(winner)).count()
    }
}
