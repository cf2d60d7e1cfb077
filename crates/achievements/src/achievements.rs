use crate::Counter::{self, *};
use crate::{History, missions_of};

#[derive(Clone, Copy, Debug)]
pub struct Achievement {
    pub id: &'static str,
    measure: Measure,
    pub goal: u32,
    /// One of the [`LOOKS`].
    pub unlocks: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
enum Measure {
    Total(Counter),
    /// In one game.
    Best(Counter),
    Streak,
    Missions,
}

use Measure::*;

/// Each kind, and its looks. Everyone has the first.
pub const LOOKS: [(&str, [&str; 4]); 3] = [
    ("palette", ["arcade", "candy", "jewel", "earth"]),
    ("skin", ["glass", "matte", "neon", "gem"]),
    ("backdrop", ["night", "aurora", "ember", "ocean"]),
];

pub const ACHIEVEMENTS: &[Achievement] = &[
    Achievement::new("first_lines", Total(Lines), 10),
    Achievement::new("holder", Total(Holds), 20),
    Achievement::new("quad", Total(Quads), 1).unlocking("matte"),
    Achievement::new("back_to_back", Total(BackToBacks), 1),
    Achievement::new("combo", Best(BlocksCombo), 5),
    Achievement::new("spin", Total(Spins), 1).unlocking("neon"),
    Achievement::new("spin_doubles", Total(SpinDoubles), 10),
    Achievement::new("perfect_clear", Total(PerfectClears), 1),
    Achievement::new("sprint", Total(Sprints), 1),
    Achievement::new("quick_sprint", Total(QuickSprints), 1).unlocking("gem"),
    Achievement::new("tidy_sprint", Total(TidySprints), 1),
    Achievement::new("dig", Total(Digs), 1),
    Achievement::new("marathon", Best(Lines), 100),
    Achievement::new("first_sand", Total(Grains), 2_000),
    Achievement::new("sand_combo", Best(SandCombo), 5),
    Achievement::new("sand_level", Best(SandLevel), 6).unlocking("earth"),
    Achievement::new("join", Total(Joins), 1).unlocking("candy"),
    Achievement::new("big_join", Best(LargestJoin), 2_000),
    Achievement::new("joins", Best(Joins), 15).unlocking("jewel"),
    Achievement::new("race", Total(Races), 1),
    Achievement::new("hard_joins", Best(HardJoins), 8),
    Achievement::new("dune", Total(Grains), 250_000),
    Achievement::new("four_game", Total(FourGames), 1),
    Achievement::new("four_win", Total(FourWins), 1).unlocking("ocean"),
    Achievement::new("four_wins", Total(FourWins), 10),
    Achievement::new("match_win", Total(MatchWins), 1),
    Achievement::new("crowd_win", Total(CrowdWins), 1),
    Achievement::new("tournament", Total(TournamentGames), 1),
    Achievement::new("daily", Total(Dailies), 1),
    Achievement::new("streak", Streak, 3).unlocking("aurora"),
    Achievement::new("missions", Missions, 10).unlocking("ember"),
    Achievement::new("many_missions", Missions, 40),
];

impl Achievement {
    const fn new(id: &'static str, measure: Measure, goal: u32) -> Achievement {
        Achievement { id, measure, goal, unlocks: None }
    }

    const fn unlocking(self, look: &'static str) -> Achievement {
        Achievement { unlocks: Some(look), ..self }
    }

    /// It is earned at the goal, where this stops.
    pub fn progress(&self, history: &History) -> u32 {
        let done_on = |day| {
            missions_of(day).into_iter().filter(move |it| it.progress(history, day) == it.goal)
        };
        self.goal.min(match self.measure {
            Total(counter) => history.total(counter),
            Best(counter) => history.best(counter),
            Streak => history.longest_streak(),
            Missions => history.days().flat_map(done_on).count() as u32,
        })
    }
}
