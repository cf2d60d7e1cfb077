//! What a room's host chooses before the start: rules, teams and handicaps.

use std::collections::BTreeMap;

use plummet_room::SeatOutcome;

use super::{Event, Match, Refusal, Seat};
use crate::limits::{HANDICAPS, MOST_TEAMS, NO_HANDICAP};
use crate::{Arena, MatchRules};

/// What a match opens with besides its terms. The default is Standard rules, with each alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    events: Vec<Event>,
}

impl Setup {
    pub fn with_rules(mut self, rules: Option<MatchRules>) -> Setup {
        self.events.extend(rules.map(|rules| Event::RulesChosen { rules }));
        self
    }

    pub fn with_teams(mut self, teams: u8) -> Result<Setup, Refusal> {
        self.events.extend(
            check_teams(teams).map(|()| (teams > 0).then_some(Event::TeamsChosen { teams }))?,
        );
        Ok(self)
    }

    /// Puts its events among a match's first, after the seats are taken and before any start.
    pub fn add_to(&self, mut opening: Vec<Event>) -> Vec<Event> {
        let start = opening.pop_if(|event| *event == Event::Started);
        opening.into_iter().chain(self.events.iter().cloned()).chain(start).collect()
    }
}

pub(super) fn check_teams(teams: u8) -> Result<(), Refusal> {
    if teams == 1 || teams > MOST_TEAMS { Err(Refusal::NoSuchTeams) } else { Ok(()) }
}

pub(super) fn check_handicap(percent: u16) -> Result<(), Refusal> {
    if HANDICAPS.contains(&percent) { Ok(()) } else { Err(Refusal::NoSuchHandicap) }
}

/// Whether there is anyone to play against among these seats.
pub fn has_two_sides<'a>(mut seats: impl Iterator<Item = &'a Seat>) -> bool {
    let Some(first) = seats.next() else { return false };
    seats.any(|seat| seat.team.is_none() || seat.team != first.team)
}

impl Match {
    pub fn rules(&self) -> MatchRules {
        self.chosen_rules.unwrap_or(MatchRules::standard(self.terms.game))
    }

    /// The referee of this match, before its first round.
    pub fn arena(&self, seed: u64) -> Arena {
        let bots = (0..self.seats.len()).filter(|&seat| self.seats[seat].level.is_some());
        Arena::new(self.terms.game, self.seats.len(), self.terms.first_to, seed)
            .with_bots(bots)
            .with_rules(self.rules())
            .with_teams(self.seats.iter().filter_map(|seat| seat.team))
            .with_handicaps(self.seats.iter().map(|seat| seat.handicap))
    }

    /// What carries over to a rematch among `seats`: all that was chosen, and the running score.
    pub fn rematch_setup(&self, seats: &[&Seat]) -> Setup {
        let mut events = Setup::default().with_rules(self.chosen_rules).events;
        events.extend((self.teams > 0).then_some(Event::TeamsChosen { teams: self.teams }));
        for (seat, &&Seat { team, handicap: percent, .. }) in seats.iter().enumerate() {
            events.extend(team.map(|team| Event::TeamChosen { seat, team }));
            events.extend(
                (percent != NO_HANDICAP).then_some(Event::HandicapChosen { seat, percent }),
            );
        }
        let matches_won = self.matches_won.clone();
        events.extend((!matches_won.is_empty()).then_some(Event::ScoreCarried { matches_won }));
        Setup { events }
    }

    /// The team that a newcomer joins.
    pub(super) fn smallest_team(&self) -> Option<u8> {
        let size = |&team: &u8| self.seats.iter().filter(|seat| seat.team == Some(team)).count();
        (0..self.teams).min_by_key(size)
    }

    pub(super) fn deal_teams(&mut self, teams: u8) {
        self.teams = teams;
        for (number, seat) in (0..).zip(&mut self.seats) {
            seat.team = u8::checked_rem(number, teams);
        }
    }

    /// Adds this match's winners to the running score.
    pub(super) fn count_winners(&mut self) {
        let mut matches_won = self.matches_won.clone();
        for (seat, outcome) in self.seats.iter().zip(self.outcomes()) {
            if outcome == SeatOutcome::Win {
                *matches_won.entry(seat.player.id.clone()).or_default() += 1;
            }
        }
        self.set_running_score(matches_won);
    }

    pub(super) fn set_running_score(&mut self, matches_won: BTreeMap<String, u32>) {
        for seat in &mut self.seats {
            seat.matches_won = matches_won.get(&seat.player.id).copied().unwrap_or(0);
        }
        self.matches_won = matches_won;
    }
}
