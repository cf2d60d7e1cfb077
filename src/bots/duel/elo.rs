//! Elo ratings from a round robin: those that make its results most likely (Bradley–Terry).

use serde::Serialize;

use super::Outcome;

const ELO_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;
const MOST_STEPS: usize = 10_000;

/// Beside the average of those who are rated, which is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    pub rating: i64,
    /// Its 95% interval, from the curvature of the likelihood.
    pub low: i64,
    pub high: i64,
}

/// A forfeit says nothing of strength, so a bot with no other game has no rating.
pub fn ratings(count: usize, outcomes: &[Outcome]) -> Vec<Option<Elo>> {
    let (mut games, mut points) = (vec![vec![0.0; count]; count], vec![0.0; count]);
    for outcome in outcomes.iter().filter(|it| !it.is_forfeit()) {
        let [a, b] = outcome.pair;
        for (bot, other) in [(a, b), (b, a)] {
            games[bot][other] += 1.0;
            points[bot] += outcome.points(bot);
        }
    }
    let rated: Vec<_> = (0..count).filter(|&bot| games[bot].iter().any(|&it| it > 0.0)).collect();
    let size = rated.len() as f64;
    // One more drawn game each, shared among the others, keeps a perfect score's rating finite.
    for &bot in &rated {
        points[bot] += 0.5;
        rated
            .iter()
            .filter(|&&other| other != bot)
            .for_each(|&other| games[bot][other] += 1.0 / (size - 1.0));
    }

    let mut odds = vec![1.0; count];
    for _ in 0..MOST_STEPS {
        let mut largest_change = 0.0_f64;
        for &bot in &rated {
            let weight: f64 =
                rated.iter().map(|&other| games[bot][other] / (odds[bot] + odds[other])).sum();
            let before = std::mem::replace(&mut odds[bot], points[bot] / weight);
            largest_change = largest_change.max((odds[bot] / before - 1.0).abs());
        }
        if largest_change < 1e-9 {
            break;
        }
    }

    let mean = rated.iter().map(|&bot| odds[bot].ln()).sum::<f64>() / size;
    let elo = |bot: usize| {
        let variance = |&other: &usize| {
            games[bot][other] * odds[bot] * odds[other] / (odds[bot] + odds[other]).powi(2)
        };
        let margin = 1.96 * (size - 1.0) / size / rated.iter().map(variance).sum::<f64>().sqrt();
        let [rating, low, high] = [0.0, -margin, margin]
            .map(|it| ((odds[bot].ln() - mean + it) * ELO_PER_LOG_ODDS).round() as i64);
        Elo { rating, low, high }
    };
    (0..count).map(|bot| rated.contains(&bot).then(|| elo(bot))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(pair: [usize; 2], wins: [usize; 2]) -> Vec<Outcome> {
        let won = |side: usize| {
            vec![Outcome { pair, winner: Some(pair[side]), forfeits: [false; 2] }; wins[side]]
        };
        [won(0), won(1)].concat()
    }

    #[test]
    fn ten_wins_to_one_are_400_points() {
        let results = [
            games([0, 1], [10_000, 1_000]),
            games([1, 2], [10_000, 1_000]),
            games([0, 2], [10_000, 100]),
        ];
        let found = ratings(3, &results.concat()).into_iter().flatten().map(|it| it.rating);
        assert_eq!(Vec::from_iter(found), [400, 0, -400]);
    }

    #[test]
    fn the_interval_of_an_even_score_is_the_binomial_one() {
        // 1.96 / sqrt(101 / 4) in log odds is 67.8 points between them, and half that from the mean.
        assert_eq!(
            ratings(2, &games([0, 1], [50, 50]))[0],
            Some(Elo { rating: 0, low: -34, high: 34 })
        );
    }

    #[test]
    fn a_perfect_score_is_finite_and_forfeits_give_no_rating() {
        let mut results = games([0, 1], [10, 0]);
        results.push(Outcome { pair: [0, 2], winner: Some(0), forfeits: [false, true] });
        let found = ratings(3, &results);
        assert_eq!((found[0].unwrap().rating, found[2]), (264, None));
    }
}
