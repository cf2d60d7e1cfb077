use plummet_blocks::{Game, Input, Key};
use plummet_blocks_bot::{Autopilot, Stroke};
use plummet_replay::Rng;

use super::{BotGame, Skill, jittered};

/// The least and most time between strokes. The most is well inside the lock delay.
const STROKE_MS: (u32, u32) = (20, 240);

pub struct Pilot {
    skill: Skill,
    autopilot: Autopilot,
    rng: Rng,
    /// When the piece in play should be down, and how many came before it.
    deadline: Option<(u32, u32)>,
}

impl BotGame for Game {
    type Pilot = Pilot;

    fn pilot(skill: Skill, mut rng: Rng) -> Pilot {
        Pilot {
            skill,
            autopilot: Autopilot::new(skill.effort).with_quirks(&mut rng),
            rng,
            deadline: None,
        }
    }

    fn steer(&self, pilot: &mut Pilot, now: u32) -> (Vec<Input>, u32) {
        let (pieces, piece_ms) = (self.tally().pieces, pilot.skill.blocks_ms);
        if self.pose().is_none() {
            return (Vec::new(), STROKE_MS.0);
        }
        let Some((deadline, _)) = pilot.deadline.filter(|&(_, placed)| placed == pieces) else {
            pilot.deadline = Some((now + jittered(piece_ms, &mut pilot.rng), pieces));
            let slips = pilot.rng.below(100) < pilot.skill.slips;
            pilot.autopilot.pass_over(if slips { 1 + pilot.rng.below(2) } else { 0 });
            // With little room or much gravity, a piece could land and lock while it was being thought about.
            let is_cramped = self.stack().field().height() > 15 || self.match_gravity() > 4;
            let pause = if is_cramped { STROKE_MS.1.min(piece_ms / 3) } else { piece_ms / 3 };
            return (Vec::new(), pause);
        };
        let drop = || vec![Stroke::Tap(Key::HardDrop)];
        let strokes = pilot.autopilot.plan(self).map_or_else(drop, |(_, strokes)| strokes);
        let left = deadline.saturating_sub(now);
        let wait = match strokes.len() as u32 {
            1 if left > 0 => return (Vec::new(), left.min(STROKE_MS.1)),
            1 => 1,
            count => (left / (count - 1)).clamp(STROKE_MS.0, STROKE_MS.1),
        };
        (strokes[0].inputs(), wait)
    }
}
