//! Who is winning. It is counted afresh from the pairings, so a correction needs no other change.

use std::cmp::Reverse;

use crate::event::Outcome;
use crate::rules::Format;
use crate::state::{EntrantStatus, Pairing, Tournament};

/// Points are counted in halves.
const ONE: u32 = 2;
const HALF: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Those who cannot be told apart share one.
    pub rank: usize,
    /// A knockout has a point for each round that is survived. A contest has one for a result, and
    /// one for each entrant whom it beats.
    pub half_points: u32,
    /// Sonneborn–Berger, in quarters: the points of beaten opponents, and half those of drawn ones.
    pub tie_break: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// In an arena, their next result counts double.
    pub has_streak: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamStanding {
    pub team: usize,
    pub rank: usize,
    pub half_points: u32,
    pub members: usize,
}

impl Tournament {
    /// Best first, and then by seed. Those who were removed are left out, though games against them count.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<_> = (0..self.entrants.len()).map(|number| self.tally(number)).collect();
        if matches!(self.rules.format, Format::Swiss | Format::RoundRobin) {
            let points: Vec<_> = all.iter().map(|it| it.half_points).collect();
            all.iter_mut().for_each(|it| it.tie_break = self.sonneborn_berger(it.entrant, &points));
        }
        all.retain(|it| self.entrants[it.entrant].status != EntrantStatus::Removed);
        if self.rules.format == Format::Contest {
            let score = |it: &Standing| {
                self.entrants[it.entrant].best_try().and_then(|it| it.score).map(|it| it.rank())
            };
            let mut scores: Vec<_> = all.iter().map(score).collect();
            scores.sort_unstable();
            for standing in &mut all {
                let own = score(standing);
                standing.half_points =
                    own.map_or(0, |_| ONE * (1 + scores.partition_point(|it| *it < own) as u32));
            }
        }
        let key = |it: &Standing| match self.rules.format {
            Format::Arena => (it.half_points, it.wins),
            Format::Knockout => (it.half_points, u32::from(!self.is_knocked_out(it.entrant))),
            _ => (it.half_points, it.tie_break),
        };
        all.sort_by_cached_key(|it| Reverse(key(it)));
        let ranks = ranks(all.iter().map(key));
        all.into_iter().zip(ranks).map(|(standing, rank)| Standing { rank, ..standing }).collect()
    }

    /// Best first, from what [`standings`](Self::standings) gave.
    pub fn team_standings(&self, standings: &[Standing]) -> Vec<TeamStanding> {
        let of_team = |team| {
            let members =
                standings.iter().filter(|it| self.entrants[it.entrant].team == Some(team));
            let scorers = members.clone().take(self.rules.team_scorers as usize);
            TeamStanding {
                team,
                rank: 0,
                half_points: scorers.map(|it| it.half_points).sum(),
                members: members.count(),
            }
        };
        let mut teams: Vec<_> = (0..self.rules.teams.len()).map(of_team).collect();
        teams.sort_by_key(|it| Reverse(it.half_points));
        let ranks = ranks(teams.iter().map(|it| it.half_points));
        teams.into_iter().zip(ranks).map(|(team, rank)| TeamStanding { rank, ..team }).collect()
    }

    fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = &Pairing> {
        self.entrants[entrant].pairings.iter().map(|&number| &self.pairings[number])
    }

    fn tally(&self, entrant: usize) -> Standing {
        let (format, mut wins_running) = (self.rules.format, 0);
        let half_points = if self.entrants[entrant].is_late { HALF } else { 0 };
        let mut tally = Standing { entrant, half_points, ..Standing::default() };
        let outcomes = self.pairings_of(entrant).filter_map(|it| it.outcome);
        for outcome in outcomes.filter(|&it| it != Outcome::NoResult) {
            let is_win = outcome == Outcome::Won(entrant);
            let points = match outcome {
                Outcome::Won(_) if is_win => ONE,
                Outcome::Bye if format != Format::RoundRobin => ONE,
                Outcome::Drawn => HALF,
                _ => 0,
            };
            tally.half_points += points
                * if format != Format::Arena {
                    1
                } else if tally.has_streak {
                    4
                } else {
                    2
                };
            tally.wins += u32::from(is_win);
            tally.draws += u32::from(matches!(outcome, Outcome::Drawn | Outcome::ShortDraw));
            tally.losses += u32::from(matches!(outcome, Outcome::Won(_)) && !is_win);
            wins_running = if is_win { wins_running + 1 } else { 0 };
            tally.has_streak = format == Format::Arena && wins_running >= 2;
        }
        tally
    }

    fn sonneborn_berger(&self, entrant: usize, half_points: &[u32]) -> u32 {
        let share = |pairing: &Pairing| match (pairing.outcome?, pairing.opponent_of(entrant)?) {
            (Outcome::Won(winner), opponent) if winner == entrant => {
                Some(2 * half_points[opponent])
            }
            (Outcome::Drawn, opponent) => Some(half_points[opponent]),
            _ => None,
        };
        self.pairings_of(entrant).filter_map(share).sum()
    }
}

/// For keys that are in order. Equal ones share a rank, as in 1, 2, 2, 4.
fn ranks<Key: PartialEq>(keys: impl Iterator<Item = Key>) -> Vec<usize> {
    let keys: Vec<_> = keys.collect();
    let mut ranks = Vec::new();
    for equals in keys.chunk_by(Key::eq) {
        ranks.resize(ranks.len() + equals.len(), ranks.len() + 1);
    }
    ranks
}
