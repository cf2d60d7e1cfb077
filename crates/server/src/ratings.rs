//! Glicko-2, with each game a rating period of its own, and so each whole day without one.

use plummet_protocol::{OnlineGame, Rating};
use plummet_store::{StoreError, StoredRating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::Arcade;
use crate::clock::DAY_MS;
use crate::matches::Listing;

const NEWCOMER: StoredRating =
    StoredRating { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 };
const TAU: f64 = 0.5;
/// The rating points in one of Glicko-2's own units, in which volatility is measured.
const SCALE: f64 = 173.7178;
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// As it stands now, with its deviation grown since its last game.
pub async fn of(
    arcade: &Arcade,
    game: OnlineGame,
    player_id: &str,
) -> Result<StoredRating, StoreError> {
    let Some((rating, rated_at)) = arcade.store.dated_rating(player_id, game.id()).await? else {
        return Ok(NEWCOMER);
    };
    let idle_ms = arcade.clock.wall() - rated_at.unwrap_or(arcade.dated_ratings_began);
    Ok(after_idle_periods(rating, idle_ms / DAY_MS))
}

/// Each period with no game adds the square of the volatility to the variance.
fn after_idle_periods(rating: StoredRating, periods: i64) -> StoredRating {
    let step = rating.volatility * SCALE;
    let variance = rating.deviation * rating.deviation + step * step * periods.max(0) as f64;
    StoredRating { deviation: variance.sqrt().min(NEWCOMER.deviation), ..rating }
}

pub fn rounded(rating: StoredRating) -> i32 {
    rating.rating.round() as i32
}

pub fn show(StoredRating { rating, deviation, volatility, games }: StoredRating) -> Rating {
    Rating { rating, deviation, volatility, games, provisional: deviation > PROVISIONAL_DEVIATION }
}

/// For each of a match's two seats: the player's id, their new rating, and its change. The queue
/// gives a player one rated match of a game at a time, so neither has changed since it began.
pub async fn after_match(
    arcade: &Arcade,
    listing: &Listing,
    winner: Option<usize>,
) -> Result<[(String, StoredRating, i32); 2], StoreError> {
    let ids = [0, 1].map(|seat| listing.seats[seat].clone().unwrap_or_default());
    let before =
        [of(arcade, listing.game, &ids[0]).await?, of(arcade, listing.game, &ids[1]).await?];
    Ok([0, 1].map(|seat| {
        let outcome = match winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == seat => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let after = after_period(before[seat], &[(before[1 - seat], outcome)]);
        (ids[seat].clone(), after, rounded(after) - rounded(before[seat]))
    }))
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

    #[test]
    fn idle_days_are_empty_rating_periods_until_the_deviation_is_a_newcomers() {
        let settled = StoredRating { deviation: 60.0, ..NEWCOMER };
        let stepped = (0..100).fold(settled, |rating, _| after_period(rating, &[]));
        assert!((after_idle_periods(settled, 100).deviation - stepped.deviation).abs() < 1e-6);
        assert_eq!(after_idle_periods(settled, 5_000), NEWCOMER);
        assert_eq!(after_idle_periods(settled, -3), settled);
    }
}
