use plummet_blocks::{Game, Input, Key};
use plummet_replay::{Rng, Simulation};

use crate::{Effort, Placement, Position, Search, Stroke, Weights, route};

/// Plays a game with the player's own keys.
#[derive(Clone, Debug)]
pub struct Autopilot {
    effort: Effort,
    weights: Weights,
    skipped: usize,
    /// The choice, and how many pieces had been placed when it was made.
    target: Option<(Placement, u32)>,
}

/// Plans for the current piece only.
impl Default for Autopilot {
    fn default() -> Autopilot {
        Autopilot::new(Effort { width: 64, depth: 1 })
    }
}

impl Autopilot {
    pub fn new(effort: Effort) -> Autopilot {
        let weights = if effort.depth > 1 { Weights::TUNED } else { Weights::tidy() };
        Autopilot { effort, weights, skipped: 0, target: None }
    }

    /// Varies the weights slightly, so that bots that are dealt the same pieces play differently.
    pub fn with_quirks(mut self, rng: &mut Rng) -> Autopilot {
        self.weights.0.iter_mut().for_each(|it| *it = *it * (85 + rng.below(31) as i32) / 100);
        self
    }

    /// Makes it play worse: from now on, its `count` best placements are tried last.
    pub fn pass_over(&mut self, count: usize) {
        self.skipped = count;
    }

    /// The key presses still needed for the piece in play, from wherever gravity has taken it. If
    /// the chosen placement is no longer reachable, another is chosen.
    pub fn plan(&mut self, game: &Game) -> Option<(Placement, Vec<Stroke>)> {
        self.plan_among(game, |_| true)
    }

    /// The next key to tap, as a press and a release, using only places that need no soft drop.
    pub fn next_tap(&mut self, game: &Game) -> Option<[Input; 2]> {
        game.pose()?;
        let all_taps = |strokes: &[Stroke]| strokes.iter().all(|it| matches!(it, Stroke::Tap(_)));
        let key = match self.plan_among(game, all_taps).map(|(_, strokes)| strokes[0]) {
            Some(Stroke::Tap(key)) => key,
            _ => Key::HardDrop,
        };
        Some([Input::Press(key), Input::Release(key)])
    }

    fn plan_among(
        &mut self,
        game: &Game,
        allows: impl Fn(&[Stroke]) -> bool,
    ) -> Option<(Placement, Vec<Stroke>)> {
        let (position, pieces) = (Position::of(game)?, game.tally().pieces);
        let plan = |target| Some((target, strokes_for(game, target).filter(|it| allows(it))?));
        let kept = self.target.filter(|&(_, placed)| placed == pieces);
        let chosen = kept.and_then(|(target, _)| plan(target)).or_else(|| {
            let search =
                Search::new(&position, self.effort, self.weights.under(game.match_rules()))
                    .finished();
            let mut ranking = search.ranking();
            let skipped = self.skipped.min(ranking.len());
            ranking.rotate_left(skipped);
            ranking.into_iter().find_map(plan)
        })?;
        self.target = Some((chosen.0, pieces));
        Some(chosen)
    }
}

/// As [`route`], beginning with hold if the placement is of the other piece.
pub fn strokes_for(game: &Game, target: Placement) -> Option<Vec<Stroke>> {
    if game.pose()?.piece == target.pose.piece {
        return route(game, target);
    }
    let (mut swapped, hold) = (game.clone(), Stroke::Tap(Key::Hold));
    hold.inputs().into_iter().for_each(|input| swapped.apply(input));
    swapped.pose().filter(|pose| pose.piece == target.pose.piece)?;
    Some([vec![hold], route(&swapped, target)?].concat())
}
