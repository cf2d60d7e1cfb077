//! A tournament's side of its matches: asking for them, and reading how they came out.

use plummet_four::Series;
use plummet_room::SeatOutcome;
use plummet_tournament::{Event, GameResult};
use plummet_versus::room::Setup;

use super::Tournaments;
use super::editor::{Alongside, Editor};
use super::record::Record;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId, PlayerId, TournamentId};
use crate::matches::{
    Entrant, GameTerms, MatchResult, MatchSpec, NoShow, Origin, can_be_rated, closing,
};

/// A draw in fewer moves than this was agreed, and not played for.
const SHORTEST_DRAW: usize = 10;
/// Each game draws a room number, and one that is taken spoils its whole commit.
const GAMES_PER_COMMIT: usize = 50;

impl Editor<'_> {
    /// Opens some of the games that are due, in the same commit as the events that record them.
    /// Returns whether there were any.
    pub async fn open_games(&mut self, now: i64) -> Result<bool, ApiError> {
        let (mut events, mut games) = (Vec::new(), Vec::new());
        for ready in self.record.state.ready_games(now).into_iter().take(GAMES_PER_COMMIT) {
            let id = ids::new_id();
            events.push(Event::GameOpened { pairing: ready.pairing, game: id.clone() });
            games.push((MatchId(id), spec(&self.record, ready.players)));
        }
        self.append(&events, Alongside { games, ..Alongside::default() }).await?;
        Ok(!events.is_empty())
    }

    /// A result that has been taken already changes nothing.
    pub async fn take_results(&mut self, results: &[&MatchResult]) -> Result<(), ApiError> {
        self.change(|record| {
            let ended =
                |it: &&MatchResult| record.state.game_ended(&it.id, game_result(it), it.ended_at.0);
            Ok(results.iter().filter_map(ended).collect())
        })
        .await
    }
}

impl Tournaments {
    /// Ends the games whose pairings `events` have decided without them, so that their players are
    /// free for the next. One that this misses runs out by its own clock.
    pub(super) async fn close_overruled_games(&self, before: &Record, events: &[Event]) {
        for event in events {
            if let Event::Decided { pairing, .. } = event
                && let Some(game) = before.state.pairings[*pairing].game_in_play()
            {
                _ = closing::close(&self.store, &MatchId(game.to_owned()), self.clock.wall()).await;
            }
        }
    }
}

fn spec(record: &Record, players: [&str; 2]) -> MatchSpec {
    let terms = &record.setup.terms;
    MatchSpec {
        terms: match terms.game.falling().zip(terms.first_to) {
            Some((game, first_to)) => {
                let setup = Setup::default().with_rules(terms.match_rules);
                GameTerms::Versus { game, seats: 2, first_to, setup, starts_at_once: true }
            }
            None => GameTerms::Four { clock: terms.clock, series: Series::default() },
        },
        public: true,
        rated: terms.rated && can_be_rated(players),
        seats: players.map(|id| Some(Entrant::Player(PlayerId(id.to_owned())))).into(),
        origin: Origin::Tournament { id: TournamentId(record.header.id.clone()) },
        no_show: NoShow::Forfeit,
    }
}

fn game_result(result: &MatchResult) -> GameResult {
    let winner = result.outcomes.iter().position(|&it| it == SeatOutcome::Win);
    match winner.and_then(|seat| result.players[seat].clone()) {
        Some(PlayerId(winner)) => {
            GameResult::Won { winner, by_no_show: result.stayed_away.contains(&true) }
        }
        None if result.was_closed => GameResult::Closed,
        None if !result.stayed_away.contains(&false) => GameResult::Deserted,
        None if result.outcomes.contains(&SeatOutcome::Draw) => {
            GameResult::Drawn { is_short: result.moves.is_some_and(|moves| moves < SHORTEST_DRAW) }
        }
        None => GameResult::Void,
    }
}
