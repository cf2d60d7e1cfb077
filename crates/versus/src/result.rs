//! Who wins a round and a match. The arena decides by these functions, and a match's file is
//! checked by the same ones, so the two cannot disagree.

use serde::{Deserialize, Serialize};

use crate::ending::Ending;

/// Players who press no keys lose at the same moment, and could otherwise tie for ever.
const MAX_TIES: usize = 3;

/// How a match ended. The order of the fields is part of the file format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "versus.ts"))]
#[non_exhaustive]
pub struct MatchResult {
    /// The number of rounds that wins the match.
    pub first_to: u8,
    pub ending: Ending,
    /// Of the players who stayed, the one who won most rounds. There is none if they are level.
    /// Whoever left has lost, even then.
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

/// The outcome of a round that has one: the winning seat, or `None` for a tie. `boards` has the
/// seats whose players have not left.
///
/// It goes by game time and not by whose message came first, so a slow connection wins nothing.
pub(crate) fn round_outcome(
    boards: impl Iterator<Item = (usize, BoardProgress)> + Clone,
) -> Option<Option<usize>> {
    let last_end = boards.clone().filter_map(|(_, board)| board.ended_at).max();
    let mut alive = boards.clone().filter(|(_, board)| board.ended_at.is_none());
    match (alive.next(), alive.next()) {
        (Some((seat, board)), None) if Some(board.duration_ms) >= last_end => Some(Some(seat)),
        (None, _) => Some(only(boards.filter(|it| it.1.ended_at == last_end).map(|it| it.0))),
        _ => None,
    }
}

fn only(mut seats: impl Iterator<Item = usize>) -> Option<usize> {
    seats.next().filter(|_| seats.next().is_none())
}

/// All that decides a match: its terms, who won each round, and who left.
pub(crate) struct Scoreboard {
    pub seats: usize,
    pub first_to: u8,
    pub bots: Vec<usize>,
    /// One for each decided round.
    pub round_winners: Vec<Option<usize>>,
    pub departures: Vec<Departure>,
}

impl Scoreboard {
    pub fn new(seats: usize, first_to: u8, bots: Vec<usize>) -> Scoreboard {
        Scoreboard { seats, first_to, bots, round_winners: Vec::new(), departures: Vec::new() }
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
        self.remaining().count() < 2 || self.all_people(|seat| self.has_left(seat))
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
        only(self.remaining().filter(|&seat| self.count(Some(seat)) == most))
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

    /// How many rounds had this winner.
    fn count(&self, winner: Option<usize>) -> usize {
        self.round_winners.iter().filter(|&&it| it == winner).count()
    }
}
