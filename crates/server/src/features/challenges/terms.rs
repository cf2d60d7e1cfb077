//! From what a challenger asks for to the terms, and then to the match.

use plummet_four::{Series, TimeControl};
use plummet_protocol::{ChallengeTerms, NewChallenge, ProblemCode};
use plummet_versus::room::{MOST_WINS, rated_first_to};

use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::matches::{Entrant, GameTerms, MatchSpec, NoShow, Origin, can_be_rated};

pub fn settle(asked: &NewChallenge, player_ids: [&str; 2]) -> Result<ChallengeTerms, ApiError> {
    let (game, rated) = (asked.game.unwrap_or_default(), asked.rated.unwrap_or(false));
    let invalid = |detail: String| Err(ApiError::new(ProblemCode::InvalidTerms, detail));
    if rated && !can_be_rated(player_ids) {
        return invalid("A game between a person and a bot cannot be rated.".to_owned());
    }
    let terms = ChallengeTerms { game, rated, clock: None, first_to: None };
    match game.falling().map(|game| asked.first_to.unwrap_or(rated_first_to(game))) {
        // With no clock, a player who is losing a rated game could wait for ever.
        None => Ok(ChallengeTerms {
            clock: asked.clock.or(rated.then_some(TimeControl::Blitz)),
            ..terms
        }),
        first_to @ Some(1..=MOST_WINS) => Ok(ChallengeTerms { first_to, ..terms }),
        Some(_) => invalid(format!("A match is won by from 1 to {MOST_WINS} rounds.")),
    }
}

/// Seats are drawn by lot.
pub fn spec(
    ChallengeTerms { game, rated, clock, first_to }: ChallengeTerms,
    mut players: [PlayerId; 2],
) -> MatchSpec {
    players.rotate_left(rand::random_range(..2));
    MatchSpec {
        terms: match game.falling().zip(first_to) {
            Some((game, first_to)) => GameTerms::Versus {
                game,
                seats: 2,
                first_to,
                setup: Default::default(),
                starts_at_once: true,
            },
            None => GameTerms::Four { clock, series: Series::default() },
        },
        public: true,
        rated,
        seats: players.map(|id| Some(Entrant::Player(id))).into(),
        origin: Origin::Challenge,
        no_show: NoShow::CallOff,
    }
}
