//! Glicko-2, with each game a rating period of its own.

use plummet_four::{Outcome, Side};
use plummet_protocol::Rating;
use plummet_store::{Store, StoreError, StoredRating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::matches::GAME;

const NEWCOMER: StoredRating =
    StoredRating { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 };
const TAU: f64 = 0.5;
const PROVISIONAL_DEVIATION: f64 = 110.0;

pub async fn of(store: &Store, player_id: &str) -> Result<StoredRating, StoreError> {
    Ok(store.rating(player_id, GAME).await?.unwrap_or(NEWCOMER))
}

pub fn rounded(rating: StoredRating) -> i32 {
    rating.rating.round() as i32
}

pub fn show(StoredRating { rating, deviation, volatility, games }: StoredRating) -> Rating {
    Rating { rating, deviation, volatility, games, provisional: deviation > PROVISIONAL_DEVIATION }
}

pub fn after_game(
    own: StoredRating,
    other: StoredRating,
    side: Side,
    result: Outcome,
) -> StoredRating {
    let outcome = match result {
        Outcome::Draw => Outcomes::DRAW,
        _ if result == side.into() => Outcomes::WIN,
        _ => Outcomes::LOSS,
    };
    after_period(own, &[(other, outcome)])
}

fn after_period(own: StoredRating, games: &[(StoredRating, Outcomes)]) -> StoredRating {
    let glicko = |StoredRating { rating, deviation, volatility, .. }| Glicko2Rating {
        rating,
        deviation,
        volatility,
    };
    let results: Vec<_> = games.iter().map(|&(other, outcome)| (glicko(other), outcome)).collect();
    let config = Glicko2Config { tau: TAU, ..Glicko2Config::new() };
    let Glicko2Rating { rating, deviation, volatility } =
        glicko2_rating_period(&glicko(own), &results, &config);
    StoredRating { rating, deviation, volatility, games: own.games + games.len() as u32 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_glickmans_worked_example() {
        let player = |rating, deviation| StoredRating { rating, deviation, ..NEWCOMER };
        let games = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = after_period(player(1500.0, 200.0), &games);
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.02, "{after:?}");
    }
}
