use crate::Counter::{self, *};
use crate::History;

/// Something to do within one day. It is known by its counter's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission {
    pub counter: Counter,
    pub goal: u32,
}

const fn mission(counter: Counter, goal: u32) -> Mission {
    Mission { counter, goal }
}

/// For Block Fall, for Sandtris, and for playing with others. The lists' lengths share no factor,
/// so the same three come together only every sixty days. Past days' missions are worked out from
/// them too, so a change must apply only from a given day.
pub const MISSIONS: [&[Mission]; 3] = [
    &[
        mission(Lines, 30),
        mission(Quads, 2),
        mission(Sprints, 1),
        mission(Holds, 10),
        mission(Digs, 1),
    ],
    &[mission(Joins, 5), mission(Grains, 10_000), mission(Races, 1), mission(SandGames, 2)],
    &[mission(Dailies, 1), mission(FourGames, 1), mission(OnlineGames, 1)],
];

/// The same for everyone, on a day counted from 1970.
pub fn missions_of(day: i64) -> [Mission; 3] {
    MISSIONS.map(|list| list[day.rem_euclid(list.len() as i64) as usize])
}

impl Mission {
    /// It is done at the goal, where this stops.
    pub fn progress(&self, history: &History, day: i64) -> u32 {
        history.on(day, self.counter).min(self.goal)
    }
}
