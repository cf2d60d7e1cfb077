//! The referee of a live match.

mod board;
mod bulletins;
mod round;
mod snapshot;

use plummet_replay::{ReplayError, Rng, SoloGame};
use plummet_room::Millis;

pub use self::bulletins::Cursor;
use self::round::Round;
use crate::ending::Ending;
use crate::limits::NO_HANDICAP;
use crate::result::{Scoreboard, knock_outs};
use crate::{
    Departure, MatchDetails, MatchFile, MatchReplay, MatchResult, MatchRules, Play, RoundReplay,
    Score, Targeting,
};

/// The time from one round's decision to the next one's countdown.
const BREAK_MS: Millis = 3_000;

/// Plays every board of a match again, passes garbage between them, and decides the result.
///
/// Every `now` is on one steady clock, with any origin.
pub struct Arena {
    conditions: Conditions,
    seeds: Rng,
    scoreboard: Scoreboard,
    /// The round in play, or the one just decided.
    round: Option<Round>,
    past: Vec<PastRound>,
    /// False after restoring a snapshot of format 1 that has leavers, as it omits when they left.
    knows_departures: bool,
}

/// What each round is set up from.
struct Conditions {
    game: SoloGame,
    rules: MatchRules,
    /// By seat, as are the targetings.
    handicaps: Vec<u16>,
    targetings: Vec<Targeting>,
}

struct PastRound {
    duration_ms: u32,
    knocked_out_by: Vec<Option<usize>>,
    /// An error if a board outgrew a replay file, which does not stop the match.
    replay: Result<RoundReplay, ReplayError>,
}

impl Arena {
    pub fn new(game: SoloGame, seats: usize, first_to: u8, seed: u64) -> Arena {
        let (seeds, scoreboard) = (Rng::new(seed), Scoreboard::new(seats, first_to, Vec::new()));
        let conditions = Conditions {
            game,
            rules: MatchRules::standard(game),
            handicaps: vec![NO_HANDICAP; seats],
            targetings: vec![Targeting::default(); seats],
        };
        Arena {
            conditions,
            seeds,
            scoreboard,
            round: None,
            past: Vec::new(),
            knows_departures: true,
        }
    }

    pub fn with_rules(mut self, rules: MatchRules) -> Arena {
        self.conditions.rules = rules;
        self
    }

    /// Gives each seat's team. With none, each plays alone.
    pub fn with_teams(mut self, teams: impl IntoIterator<Item = u8>) -> Arena {
        self.scoreboard.teams = teams.into_iter().collect();
        self
    }

    /// Gives, from the first seat on, the percentage of the garbage aimed at it that each takes.
    /// Overtime's garbage is the same for all.
    pub fn with_handicaps(mut self, percents: impl IntoIterator<Item = u16>) -> Arena {
        self.conditions.handicaps.iter_mut().zip(percents).for_each(|(seat, it)| *seat = it);
        self
    }

    /// Says which seats the computer plays. A round in which only those are alive is
    /// fast-forwarded, and the match ends if everyone else leaves.
    pub fn with_bots(mut self, seats: impl IntoIterator<Item = usize>) -> Arena {
        let bots = Vec::from_iter(seats);
        self.scoreboard.bots = (0..self.scoreboard.seats).filter(|it| bots.contains(it)).collect();
        self
    }

    /// Starts the first round's countdown. Returns false if the match has begun, or is over.
    pub fn begin(&mut self, now: Millis) -> bool {
        let begins = self.round.is_none() && !self.is_over();
        if begins {
            self.next_round(now);
        }
        begins
    }

    pub fn has_begun(&self) -> bool {
        self.round.is_some()
    }

    /// How many rounds have been decided.
    pub fn rounds_decided(&self) -> usize {
        self.scoreboard.round_winners.len()
    }

    /// The people who have pressed nothing, if the first round is in play and has run for `within_ms`.
    pub fn no_shows(&self, within_ms: u32, now: Millis) -> Vec<usize> {
        let is_due = |round: &&Round| {
            self.past.is_empty() && round.decision.is_none() && round.clock(now) >= within_ms
        };
        let Some(round) = self.round.as_ref().filter(is_due) else { return Vec::new() };
        let is_person = |seat: &usize| !self.scoreboard.bots.contains(seat);
        (0..round.seats.len())
            .filter(is_person)
            .filter(|&seat| !round.seats[seat].board.has_moves())
            .collect()
    }

    /// Takes a player's stretch. What is wrong with it, if anything, is in their next bulletin.
    pub fn play(&mut self, seat: usize, play: &Play, now: Millis) {
        if play.round == self.round_number() {
            self.change_round(|round| round.play(seat, play.epoch, &play.stretch, now));
        }
    }

    /// Sets how a player's target is chosen, in this round and those to come.
    pub fn set_targeting(&mut self, seat: usize, targeting: Targeting) {
        self.conditions.targetings[seat] = targeting;
        self.change_round(|round| round.set_targeting(seat, targeting));
    }

    /// Plays on late boards, sends overtime's garbage and starts the next round, as each falls due.
    /// Returns whether watchers have news. Call it about ten times a second, after the bots play.
    pub fn tick(&mut self, now: Millis) -> bool {
        let Some(decision) = self.round.as_ref().and_then(|round| round.decision) else {
            let is_fast = self.is_fast_forwarding();
            return self.change_round(|round| round.tick(now, is_fast)) == Some(true);
        };
        let moves_on = now >= decision.at + BREAK_MS && !self.is_over();
        if moves_on {
            self.next_round(now);
        }
        moves_on
    }

    /// Takes players out of this round and all later ones, each with how they left: `Forfeit` or
    /// `Abandoned`. Returns false if they had all left already, or the match is over.
    ///
    /// Players who leave together must be passed together, or the last would win by default.
    pub fn leave(&mut self, leavers: &[(usize, Ending)], now: Millis) -> bool {
        if self.is_over() {
            return false;
        }
        let (round, mut seats) = (self.round_number(), Vec::new());
        let in_play = self.round.as_ref().filter(|round| round.decision.is_none());
        for &(seat, how) in leavers {
            if !self.scoreboard.has_left(seat) {
                let at_ms = in_play.map(|round| round.time_of(seat, now));
                self.scoreboard.departures.push(Departure { seat, how, round, at_ms });
                seats.push(seat);
            }
        }
        if !seats.is_empty() {
            let ends_match = self.is_over();
            self.change_round(|round| round.withdraw(&seats, ends_match, now));
        }
        !seats.is_empty()
    }

    /// As [`leave`](Self::leave), for players who forfeit.
    pub fn withdraw(&mut self, seats: &[usize], now: Millis) -> bool {
        self.leave(&Vec::from_iter(seats.iter().map(|&seat| (seat, Ending::Forfeit))), now)
    }

    /// Starts this round's overtime now.
    ///
    /// Kept for programs written against an earlier release. The server does not use it.
    pub fn hurry(&mut self, now: Millis) {
        self.change_round(|round| round.start_overtime(now));
    }

    /// Whether someone has won enough rounds, too many were tied, or too many players have left.
    pub fn is_over(&self) -> bool {
        self.scoreboard.is_over()
    }

    /// Of the players who have stayed, the one with most wins, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        self.scoreboard.leader()
    }

    /// How the match ended, once it has. The last [`score`](Self::score) and the
    /// [`file`](Self::file) both take their result from here.
    pub fn result(&self) -> Option<MatchResult> {
        let past = self.past.iter().map(|round| round.duration_ms);
        self.scoreboard.result(past.chain(self.round.as_ref().map(Round::duration_ms)).sum())
    }

    pub fn score(&self) -> Score {
        let (round, result) = (self.round.as_ref(), self.result());
        let decision = round.and_then(|round| round.decision);
        let knocked_out_by = round.map(Round::knocked_out_by).unwrap_or_default();
        let rounds = self.past.iter().map(|round| &round.knocked_out_by).chain([&knocked_out_by]);
        Score {
            places: round.map(Round::places).unwrap_or_default(),
            knock_outs: knock_outs(self.scoreboard.seats, rounds),
            knocked_out_by,
            wins: self.scoreboard.wins(),
            out: (0..self.scoreboard.seats).map(|seat| self.is_out(seat)).collect(),
            overtime: round.is_some_and(Round::is_in_overtime),
            decided: decision.is_some(),
            winner: decision.and_then(|decision| decision.winner),
            last: result.is_some(),
            leader: result.and_then(|result| result.winner),
        }
    }

    /// Every round so far, and the result if there is one. The players' names are left empty.
    pub fn file(&self) -> Result<MatchFile, ReplayError> {
        let result = self.result().filter(|_| self.knows_departures);
        let (handicaps, past) = (&self.conditions.handicaps, self.past.iter());
        let has_handicaps = handicaps.iter().any(|&percent| percent != NO_HANDICAP);
        let rounds = past
            .map(|round| round.knocked_out_by.clone())
            .chain(self.round.as_ref().map(Round::knocked_out_by));
        let details = MatchDetails {
            teams: self.scoreboard.teams.clone(),
            handicaps: if has_handicaps { handicaps.clone() } else { Vec::new() },
            knocked_out_by: rounds.filter(|round| !round.is_empty()).collect(),
        };
        Ok(MatchFile { replay: self.replay()?, result, details })
    }

    /// The [`file`](Self::file) without its result.
    pub fn replay(&self) -> Result<MatchReplay, ReplayError> {
        let past = self.past.iter().map(|round| round.replay.clone());
        let rounds =
            past.chain(self.round.as_ref().map(Round::replay)).collect::<Result<_, _>>()?;
        let names = vec![String::new(); self.scoreboard.seats];
        Ok(MatchReplay { game: self.conditions.game, names, rounds })
    }

    /// Whether every person is out of a round that is still in play.
    pub(crate) fn is_fast_forwarding(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.decision.is_none())
            && !self.scoreboard.bots.is_empty()
            && self.scoreboard.all_people(|seat| self.is_out(seat))
    }

    fn is_out(&self, seat: usize) -> bool {
        self.scoreboard.has_left(seat) || self.round.as_ref().is_some_and(|it| it.is_out(seat))
    }

    /// Counts from 1, and is 0 before the first.
    fn round_number(&self) -> u32 {
        self.past.len() as u32 + u32::from(self.has_begun())
    }

    /// Changes the round if it is in play, and scores it if that decides it.
    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> Option<T> {
        let round = self.round.as_mut().filter(|round| round.decision.is_none())?;
        let answer = change(round);
        self.scoreboard.round_winners.extend(round.decision.map(|decision| decision.winner));
        Some(answer)
    }

    fn next_round(&mut self, now: Millis) {
        let round = Round::new(&self.conditions, self.seeds.next_u64(), &self.scoreboard, now);
        if let Some(last) = self.round.replace(round) {
            self.past.push(PastRound {
                duration_ms: last.duration_ms(),
                knocked_out_by: last.knocked_out_by(),
                replay: last.replay(),
            });
        }
    }
}
