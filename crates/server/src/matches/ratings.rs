//! Glicko-2, with each game a rating period of its own, and so each whole day without one.

use plummet_protocol::{OnlineGame, Rating};
use plummet_room::SeatOutcome;
use plummet_store::{Store, StoreError, StoredRating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::overview::Overview;
use crate::base::clock::ServerClock;
use crate::base::ids::PlayerId;
use crate::base::time::{DAY_MS, UnixMillis};

const NEWCOMER: StoredRating =
    StoredRating { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 };
const TAU: f64 = 0.5;
/// The rating points in one of Glicko-2's own units, in which volatility is measured.
const SCALE: f64 = 173.7178;
const PROVISIONAL_DEVIATION: f64 = 110.0;

pub struct Ratings {
    store: Store,
    clock: ServerClock,
    /// A rating that was stored with no time has been idle since this one.
    undated_since: UnixMillis,
}

impl Ratings {
    pub async fn open(store: Store, clock: ServerClock) -> Result<Ratings, StoreError> {
        let undated_since = UnixMillis(store.dated_ratings_began(clock.wall().0).await?);
        Ok(Ratings { store, clock, undated_since })
    }

    /// As it stands now, with its deviation grown since its last game.
    pub async fn of(
        &self,
        game: OnlineGame,
        player: &PlayerId,
    ) -> Result<StoredRating, StoreError> {
        let Some((rating, rated_at)) = self.store.dated_rating(player, game.id()).await? else {
            return Ok(NEWCOMER);
        };
        Ok(self.as_of_now(rating, rated_at))
    }

    pub fn as_of_now(&self, rating: StoredRating, rated_at: Option<i64>) -> StoredRating {
        let idle_ms = self.clock.wall() - rated_at.map_or(self.undated_since, UnixMillis);
        after_idle_periods(rating, idle_ms / DAY_MS)
    }

    /// For each seat of a finished match between two people: the player, their new rating, and its
    /// change. The commit that stores them fails if another match has changed either since.
    pub(super) async fn after_match(
        &self,
        game: &Overview,
    ) -> Result<Vec<(PlayerId, StoredRating, i32)>, StoreError> {
        let [Some(first), Some(second)] = &game.seats[..] else { return Ok(Vec::new()) };
        let players = [&first.player, &second.player];
        let before = [self.of(game.game, players[0]).await?, self.of(game.game, players[1]).await?];
        let change = |seat: usize| {
            let outcome = match (game.outcomes[seat], game.outcomes[1 - seat]) {
                (SeatOutcome::Win, _) => Outcomes::WIN,
                (_, SeatOutcome::Win) => Outcomes::LOSS,
                _ => Outcomes::DRAW,
            };
            let after = after_period(before[seat], &[(before[1 - seat], outcome)]);
            (players[seat].clone(), after, rounded(after) - rounded(before[seat]))
        };
        Ok([0, 1].map(change).into())
    }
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
