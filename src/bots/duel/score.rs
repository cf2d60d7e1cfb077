//! The first bot's share of a duel's games. A forfeit says nothing of strength, so it is set apart.

use std::fmt;

#[derive(Default)]
pub struct Score {
    played: Tally,
    all: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u32,
    wins: u32,
    draws: u32,
}

impl Score {
    pub fn add(&mut self, winner: Option<usize>, is_forfeit: bool) {
        self.all.add(winner);
        if !is_forfeit {
            self.played.add(winner);
        }
    }
}

impl Tally {
    fn add(&mut self, winner: Option<usize>) {
        self.games += 1;
        self.wins += u32::from(winner == Some(0));
        self.draws += u32::from(winner.is_none());
    }

    fn share(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Tally { games, draws, .. }, all) = (self.played, self.all.games);
        if games == 0 {
            return writeln!(out, "No score: every game was forfeited; games {all}");
        }
        let share = self.played.share();
        let [low, high] = wilson_interval(share, games.into()).map(|bound| 100.0 * bound);
        writeln!(
            out,
            "A scores {:.1}% (95% interval {low:.1}% to {high:.1}%); games {games}, draws {draws}",
            100.0 * share
        )?;
        if games < all {
            writeln!(
                out,
                "That leaves out {} of {all} games, which were forfeited; with them it is {:.1}%",
                all - games,
                100.0 * self.all.share()
            )?;
        }
        Ok(())
    }
}

/// The 95% interval of a share seen in `trials`, which holds even at none or all.
fn wilson_interval(share: f64, trials: f64) -> [f64; 2] {
    let weight = 1.96_f64.powi(2) / trials;
    let spread = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
    [-spread, spread].map(|it| ((share + weight / 2.0 + it) / (1.0 + weight)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_worked_examples() {
        let rounded = |share, trials| wilson_interval(share, trials).map(|it| (it * 1e4).round());
        assert_eq!(rounded(0.5, 100.0), [4038.0, 5962.0]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 2775.0]);
    }

    #[test]
    fn forfeits_are_not_scored_as_wins_or_draws() {
        let mut score = Score::default();
        [Some(0), Some(0), None].into_iter().for_each(|winner| score.add(winner, true));
        assert_eq!(score.to_string(), "No score: every game was forfeited; games 3\n");
        score.add(Some(1), false);
        let text = score.to_string();
        assert!(text.starts_with("A scores 0.0% ") && text.contains("games 1, draws 0"), "{text}");
        assert!(text.ends_with("3 of 4 games, which were forfeited; with them it is 62.5%\n"));
    }
}
