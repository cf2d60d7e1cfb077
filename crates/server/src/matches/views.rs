//! Matches as the API shows them.

use plummet_four::{BySide, Side};
use plummet_protocol::{
    FourGame, FourNews, GameSummary, NumberedEvent, RoomGame, Seat, Seats, VersusMatch,
};
use plummet_room::Millis;
use plummet_versus::room;

use super::record::Match;
use super::rules::{Command, Event, State};
use super::{Matches, four, versus};
use crate::base::time::{UnixMillis, Uptime};

/// Matches as lists show them, by kind.
#[derive(Default)]
pub struct MatchLists {
    pub four: Vec<GameSummary>,
    pub versus: Vec<VersusMatch>,
}

impl MatchLists {
    pub fn add(&mut self, game: &Match) {
        match &game.state {
            State::Four(state) => self.four.push(game.four_summary(state)),
            State::Versus(state) => self.versus.push(game.versus_summary(state)),
        }
    }
}

impl Matches {
    /// The match as it stands now, with what each player may do.
    pub fn show(&self, game: &Match) -> RoomGame {
        game.show(&self.presence.absences(game), self.clock.uptime())
    }
}

impl Match {
    pub fn show(&self, away: &[Millis], now: Uptime) -> RoomGame {
        match &self.state {
            State::Four(state) => RoomGame::Four(self.four_game(state, away, now)),
            State::Versus(state) => {
                let actions = (0..state.seats.len()).map(|seat| {
                    let mut actions = versus::permitted_actions(state, seat, away);
                    actions.retain(|&it| self.allows(Command::Versus(room::Command::Act(it))));
                    actions
                });
                RoomGame::Versus(VersusMatch {
                    actions: actions.collect(),
                    ..self.versus_summary(state)
                })
            }
        }
    }

    /// `game` is this match as it is shown.
    pub fn four_news(&self, game: FourGame, after: u32) -> FourNews {
        let numbered = |(seq, (at, event)): (u32, &(UnixMillis, Event))| match event {
            Event::Four(event) => Some(NumberedEvent { seq, at: at.0, event: event.clone() }),
            Event::Versus(_) => None,
        };
        let later = (1..).zip(&self.events).skip(after as usize);
        FourNews { game, events: later.filter_map(numbered).collect() }
    }

    fn four_game(&self, state: &plummet_four::Match, away: &[Millis], now: Uptime) -> FourGame {
        let no_show = self.purpose.no_show;
        FourGame {
            summary: self.four_summary(state),
            seq: self.seq(),
            moves: state.board.to_string(),
            clocks: state.clocks(now.0),
            series: state.series,
            draw_offer: state.draw_offer,
            rematch_offer: state.rematch_offer,
            rematch_declined: state.rematch_decliners(),
            next_game: state.next_game.clone(),
            first_move_ms: four::first_move_due(state, no_show).map(|due| (due - now).max(0)),
            actions: BySide::from_fn(|side| {
                let mut actions = four::permitted_actions(state, no_show, side, away);
                actions.retain(|&it| self.allows(Command::Four(plummet_four::Command::Act(it))));
                actions
            }),
        }
    }

    fn four_summary(&self, state: &plummet_four::Match) -> GameSummary {
        let seat = |side| {
            let (rating, rating_change) = (state.ratings[side], state.rating_changes[side]);
            state.seats[side].clone().map(|player| Seat { player, rating, rating_change })
        };
        GameSummary {
            id: self.id.0.clone(),
            created_at: self.created_at().0,
            terms: state.terms.clone(),
            status: state.status(),
            players: Seats { first: seat(Side::First), second: seat(Side::Second) },
            result: state.result,
            ending: state.ending,
            tournament: self.purpose.origin.tournament().map(|id| id.0.clone()),
        }
    }

    fn versus_summary(&self, state: &room::Match) -> VersusMatch {
        VersusMatch {
            id: self.id.0.clone(),
            created_at: self.created_at().0,
            seq: self.seq(),
            terms: state.terms.clone(),
            rules: state.rules(),
            teams: state.teams,
            status: state.status(),
            players: state.seats.clone(),
            host: state.host(),
            ending: state.ending,
            winner: state.winner,
            outcomes: self.overview.outcomes.clone(),
            has_replay: self.overview.was_played,
            rematch_offer: state.rematch_offer,
            rematch_declined: state.rematch_offers.decliners().into(),
            next_game: state.next_game.clone(),
            removed: state.removed.clone(),
            actions: Vec::new(),
            tournament: self.purpose.origin.tournament().map(|id| id.0.clone()),
        }
    }
}
