use plummet_replay::{Recordable, Rng};
use plummet_sand::{Game, Input, Key, Plan};

use super::{BotGame, Skill, jittered};

const STEP_MS: u32 = 30;
/// Of the time for a piece, how much passes before the piece appears.
const ENTRY_MS: u32 = 200;

pub struct Pilot {
    skill: Skill,
    rng: Rng,
    task: Option<Task>,
}

#[derive(Clone, Copy)]
struct Task {
    /// How many pieces came before this one.
    placed: u32,
    plan: Plan,
    deadline: u32,
}

impl BotGame for Game {
    type Pilot = Pilot;

    fn pilot(skill: Skill, rng: Rng) -> Pilot {
        Pilot { skill, rng, task: None }
    }

    fn steer(&self, pilot: &mut Pilot, now: u32) -> (Vec<Input>, u32) {
        let (Some(solid), placed) = (self.solid(), self.pieces()) else {
            return (Vec::new(), STEP_MS);
        };
        let piece_ms = pilot.skill.sand_ms - ENTRY_MS;
        let Some(Task { plan, deadline, .. }) = pilot.task.filter(|task| task.placed == placed)
        else {
            let deadline = now + jittered(piece_ms, &mut pilot.rng);
            pilot.task = pilot.choose(self).map(|plan| Task { placed, plan, deadline });
            return (Vec::new(), piece_ms / 3);
        };
        let tap = |key| vec![Input::Press(key), Input::Release(key)];
        let (x, beats) = (solid.centre().0, deadline.saturating_sub(now) / STEP_MS);
        if beats == 0 {
            return (
                [vec![Input::Aim(plan.x)], tap(Key::HardDrop), vec![Input::StopAiming]].concat(),
                STEP_MS,
            );
        }
        if solid.orientation() != plan.orientation {
            return (tap(Key::Clockwise), STEP_MS * (beats / 6).clamp(1, 5));
        }
        // The piece glides, and is there with half of the time that is left to spare.
        let stride = (plan.x.abs_diff(x).div_ceil(beats.div_ceil(2) as u16) as i16).max(2);
        let aim = Input::Aim(x + (plan.x - x).clamp(-stride, stride));
        (Vec::from_iter((x != plan.x).then_some(aim)), STEP_MS)
    }
}

impl Pilot {
    fn choose(&mut self, game: &Game) -> Option<Plan> {
        let plans = game.plans(self.skill.effort.depth > 1)?;
        let slips = self.rng.below(100) < self.skill.slips;
        Some(if slips { self.rng.pick(&plans) } else { plans[0] })
    }
}
