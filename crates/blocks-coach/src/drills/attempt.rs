//! A player's go at an exercise.

use plummet_blocks::finesse::{self, Step};
use plummet_blocks::{Clear, Event, Game, Handling, Input, Key, Shape, Spin};
use plummet_replay::{Simulation, Time};
use serde::Serialize;

use super::exercise::{Exercise, Goal, Stage};
use crate::engine;

pub struct Attempt {
    exercise: Exercise,
    game: Game,
    placed: Vec<Shape>,
    status: Status,
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Status {
    Playing,
    Solved,
    Failed { miss: Miss },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    WrongPlace,
    ExtraPresses,
    /// The T was in its place, but did not turn into it.
    NoSpin,
    OutOfPieces,
}

/// What a screen shows of an attempt, besides the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "coach.ts"))]
#[non_exhaustive]
pub struct Progress {
    pub status: Status,
    pub pieces_left: u32,
    /// Where the pieces that are still needed go. It is empty once a puzzle's solution is left.
    pub guide: Vec<Shape>,
    /// For finesse, the fewest presses.
    pub route: Vec<Step>,
}

impl Attempt {
    pub fn new(exercise: Exercise, handling: Handling) -> Attempt {
        let game = exercise.start().for_study(handling);
        Attempt { exercise, game, placed: Vec::new(), status: Status::Playing, events: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn advance_to(&mut self, time: Time) {
        if self.status == Status::Playing {
            self.game.advance_to(time);
            self.events.extend(self.game.take_events());
        }
    }

    /// Does nothing once the attempt is solved or failed.
    pub fn apply(&mut self, input: Input) {
        let is_barred = self.exercise.goal == Goal::Finesse && input == Input::Press(Key::Hold);
        if self.status != Status::Playing || is_barred {
            return;
        }
        self.game.apply(input);
        let events = self.game.take_events();
        if let Some(shape) = engine::locked(&events) {
            self.status = self.judge(shape, engine::scored(&events));
            self.placed.push(shape);
        }
        self.events.extend(events);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn progress(&self) -> Progress {
        let Exercise { goal, solution, .. } = &self.exercise;
        let guide = match goal {
            _ if self.status != Status::Playing => Vec::new(),
            Goal::Opener { stages } => {
                let stage =
                    self.stage(stages).map(|(stage, done)| remaining(stage, done).collect());
                stage.unwrap_or_else(|| self.guide_to_perfect_clear())
            }
            _ if solution.starts_with(&self.placed) => {
                self.exercise.rest_of_solution(&self.game, self.placed.len())
            }
            _ => Vec::new(),
        };
        let pieces_left = solution.len().saturating_sub(self.placed.len()) as u32;
        Progress {
            status: self.status,
            pieces_left,
            guide,
            route: self.route().unwrap_or_default(),
        }
    }

    fn route(&self) -> Option<Vec<Step>> {
        let target = self.exercise.solution.first().filter(|_| self.exercise.goal == Goal::Finesse);
        let start = self.exercise.start();
        finesse::route(start.pose()?, target?.pose()?, start.stack().field())
    }

    fn guide_to_perfect_clear(&self) -> Vec<Shape> {
        crate::hints::perfect_clears(&self.game, 1).pop().map_or_else(Vec::new, |way| way.pieces)
    }

    /// The stage that the next piece belongs to, and those of its pieces that are placed.
    fn stage<'a>(&'a self, stages: &'a [Stage]) -> Option<(&'a Stage, &'a [Shape])> {
        let mut placed = &self.placed[..];
        for stage in stages {
            match placed.get(stage.pieces.len()..) {
                Some(later) => placed = later,
                None => return Some((stage, placed)),
            }
        }
        None
    }

    fn judge(&self, shape: Shape, clear: Option<Clear>) -> Status {
        let fail = |miss| Status::Failed { miss };
        let spun = clear.filter(|it| it.spin == Spin::Full).map_or(0, |it| it.rows);
        let is_perfect = clear.is_some_and(|it| it.perfect);
        let is_last = self.placed.len() + 1 >= self.exercise.solution.len();
        let is_solved = match &self.exercise.goal {
            Goal::Finesse if self.exercise.solution != [shape] => return fail(Miss::WrongPlace),
            Goal::Finesse if self.game.tally().faults > 0 => return fail(Miss::ExtraPresses),
            Goal::Finesse => true,
            Goal::Spin { rows } => spun >= *rows,
            Goal::Downstack => self.game.stack().grey_rows() == 0,
            Goal::PerfectClear => is_perfect,
            Goal::Opener { stages } => match self.stage(stages) {
                Some((stage, done)) if !remaining(stage, done).any(|it| it == shape) => {
                    return fail(Miss::WrongPlace);
                }
                Some((stage, _)) if stage.spin_rows.is_some_and(|rows| rows != spun) => {
                    return fail(Miss::NoSpin);
                }
                Some(_) => is_last,
                None => is_perfect,
            },
        };
        match (is_solved, is_last || self.game.is_over()) {
            (true, _) => Status::Solved,
            (false, true) => fail(Miss::OutOfPieces),
            (false, false) => Status::Playing,
        }
    }
}

fn remaining<'a>(stage: &'a Stage, done: &'a [Shape]) -> impl Iterator<Item = Shape> {
    stage.pieces.iter().copied().filter(|piece| !done.contains(piece))
}
