//! What a tournament's events add up to.

use std::collections::{BTreeSet, HashMap, HashSet};

use plummet_room::{Millis, Status};
use serde::Serialize;

use crate::event::{Ending, GameResult, Moment, Outcome, Score};
use crate::rules::{Format, Rules};

/// Its times are uptimes, but for `starts_at`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tournament {
    pub rules: Rules,
    /// In the order of joining until the start. Then by seed, with latecomers after.
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
    /// The time of day at which it is to start by itself.
    pub starts_at: Option<Millis>,
    /// When the countdown after its start ends.
    pub opens_at: Option<Millis>,
    /// The latest to have been paired, from 1.
    pub round: u32,
    pub held_since: Option<Millis>,
    pub finished: Option<(Ending, Millis)>,
    pub repeated_as: Option<String>,
    pub(crate) created_at: Millis,
    /// The size of the field at the start.
    pub(crate) starters: usize,
    /// When the next round is due, once every pairing of this one is decided.
    pub(crate) break_ends_at: Millis,
    pub(crate) numbers: HashMap<String, usize>,
    /// Those who were removed before the start, and so are not among the entrants.
    pub(crate) barred: HashSet<String>,
    pub(crate) undecided: BTreeSet<usize>,
    /// By the id of each game in play, its pairing.
    pub(crate) in_play: HashMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    pub player: String,
    pub rating: i32,
    pub team: Option<usize>,
    pub status: EntrantStatus,
    /// They entered a Swiss after its first round was paired.
    pub is_late: bool,
    /// The numbers of their pairings, oldest first.
    pub pairings: Vec<usize>,
    pub tries: Vec<Try>,
    /// When they joined, returned or last finished a pairing.
    pub(crate) free_since: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "tournament.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    Active,
    /// They withdrew or missed a game, and can return.
    Paused,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairing {
    /// In an arena it is always 1.
    pub round: u32,
    /// Who moves first in its first game.
    pub first: usize,
    /// A bye has none.
    pub second: Option<usize>,
    pub games: Vec<Game>,
    pub outcome: Option<Outcome>,
    pub was_corrected: bool,
    /// When its next game may open.
    pub(crate) ready_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    pub id: String,
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Try {
    pub run: String,
    pub began: Moment,
    /// There is none until it has a replay.
    pub score: Option<Score>,
    pub is_over: bool,
}

impl Tournament {
    pub fn new(rules: Rules, created_at: Millis) -> Tournament {
        Tournament {
            rules,
            entrants: Vec::new(),
            pairings: Vec::new(),
            starts_at: None,
            opens_at: None,
            round: 0,
            held_since: None,
            finished: None,
            repeated_as: None,
            created_at,
            starters: 0,
            break_ends_at: 0,
            numbers: HashMap::new(),
            barred: HashSet::new(),
            undecided: BTreeSet::new(),
            in_play: HashMap::new(),
        }
    }

    pub fn status(&self) -> Status {
        match (self.finished, self.opens_at) {
            (Some(_), _) => Status::Finished,
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Waiting,
        }
    }

    pub fn number_of(&self, player: &str) -> Option<usize> {
        self.numbers.get(player).copied()
    }

    pub fn entrant(&self, player: &str) -> Option<&Entrant> {
        self.number_of(player).map(|number| &self.entrants[number])
    }

    /// Until the start, for the field as it now is.
    pub fn round_count(&self) -> u32 {
        self.rules.round_count(if self.opens_at.is_some() {
            self.starters
        } else {
            self.entrants.len()
        })
    }

    /// When an arena or a contest ends, once it has started.
    pub fn ends_at(&self) -> Option<Millis> {
        Some(self.opens_at? + self.rules.duration()).filter(|_| !self.rules.format.has_rounds())
    }

    /// When play next begins for everyone, during the countdown or a break that is not held.
    pub fn resumes_at(&self) -> Option<Millis> {
        let is_due = self.status() == Status::Playing
            && self.held_since.is_none()
            && self.undecided.is_empty();
        match self.rules.format.has_rounds() {
            true => Some(self.break_ends_at).filter(|_| is_due),
            false => self.opens_at.filter(|_| is_due),
        }
    }

    /// The pairings that have no outcome yet, with their numbers.
    pub fn undecided(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.undecided.iter().map(|&number| (number, &self.pairings[number]))
    }

    pub fn latest_pairing(&self, entrant: &Entrant) -> Option<&Pairing> {
        entrant.pairings.last().map(|&number| &self.pairings[number])
    }

    pub fn is_knocked_out(&self, number: usize) -> bool {
        let outcome = self.latest_pairing(&self.entrants[number]).and_then(|it| it.outcome);
        self.rules.format == Format::Knockout
            && matches!(outcome, Some(Outcome::Won(winner)) if winner != number)
    }

    /// How many of a pairing's games each side has won.
    pub fn games_won(&self, pairing: &Pairing) -> Vec<u32> {
        let wins = |number: usize| {
            let player = &self.entrants[number].player;
            let is_theirs = |it: &&Game| matches!(&it.result, Some(GameResult::Won { winner, .. }) if winner == player);
            pairing.games.iter().filter(is_theirs).count() as u32
        };
        pairing.sides().map(wins).collect()
    }

    pub(crate) fn is_active(&self, number: usize) -> bool {
        self.entrants[number].status == EntrantStatus::Active
    }
}

impl Pairing {
    pub fn sides(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        std::iter::once(self.first).chain(self.second)
    }

    pub fn opponent_of(&self, entrant: usize) -> Option<usize> {
        self.sides().find(|&side| side != entrant)
    }

    pub fn game_in_play(&self) -> Option<&str> {
        let game = self.games.last().filter(|game| game.result.is_none() && self.outcome.is_none());
        game.map(|game| game.id.as_str())
    }

    /// Whether `second` moves first in the game that is in play, or is next.
    pub fn are_sides_swapped(&self) -> bool {
        self.games_played() % 2 == 1
    }

    /// The games that were won or drawn.
    pub(crate) fn games_played(&self) -> u32 {
        let counts = |it: &&Game| {
            matches!(it.result, Some(GameResult::Won { .. } | GameResult::Drawn { .. }))
        };
        self.games.iter().filter(counts).count() as u32
    }
}

impl Entrant {
    pub fn open_try(&self) -> Option<&Try> {
        self.tries.last().filter(|it| !it.is_over)
    }

    /// Of equal tries, the earliest.
    pub fn best_try(&self) -> Option<&Try> {
        self.tries
            .iter()
            .rev()
            .filter(|it| it.score.is_some())
            .max_by_key(|it| it.score.map(|it| it.rank()))
    }
}
