use std::collections::BTreeSet;

use plummet_achievements::Counter::*;
use plummet_achievements::{ACHIEVEMENTS, History, LOOKS, count_blocks, count_sand, missions_of};
use plummet_bench::players;

fn progress(history: &History, id: &str) -> u32 {
    ACHIEVEMENTS.iter().find(|it| it.id == id).expect("an achievement").progress(history)
}

#[test]
fn a_run_counts_for_what_its_own_totals_say() {
    let sprint = players::block_fall(1, plummet_blocks::Mode::Sprint, 600_000);
    let (tally, counts) = (sprint.play_through().unwrap().tally(), count_blocks(sprint.into()));
    assert_eq!(
        [Lines, Quads, Sprints, Digs].map(|it| counts.get(it)),
        [tally.lines, tally.quads, 1, 0]
    );
    let unfinished =
        count_blocks(players::block_fall(1, plummet_blocks::Mode::Sprint, 15_000).into());
    assert!(unfinished.get(Lines) > 0 && unfinished.get(Sprints) == 0);

    let colour = players::sandtris(7, plummet_sand::Mode::EndlessHard, 600_000);
    let (status, counts) = (colour.play_through().unwrap().status(), count_sand(colour.into()));
    assert_eq!(
        [Grains, Joins, Races].map(|it| counts.get(it)),
        [status.tally.grains_cleared, status.clears, 0]
    );
    assert!(counts.get(LargestJoin) * status.clears >= counts.get(Grains) && status.clears > 0);
}

#[test]
fn some_achievements_add_games_up_and_others_need_one_game() {
    let mut history = History::default();
    history.add(1, Lines, 6, 4);
    history.add(2, Lines, 3, 3);
    assert_eq!([progress(&history, "first_lines"), progress(&history, "marathon")], [9, 4]);
    history.add(2, Lines, 500, 50);
    assert_eq!([progress(&history, "first_lines"), progress(&history, "marathon")], [10, 50]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_its_achievement_for_good() {
    let mut history = History::default();
    [1, 2, 3, 6].into_iter().for_each(|day| history.add(day, Lines, 1, 1));
    assert_eq!([3, 4, 5, 6, 7, 8].map(|today| history.streak(today)), [3, 3, 0, 1, 1, 0]);
    assert_eq!(progress(&history, "streak"), 3);
}

#[test]
fn a_mission_is_done_only_by_its_own_days_play() {
    let (mut history, [mission, ..]) = (History::default(), missions_of(100));
    history.add(99, mission.counter, 1_000, 1);
    assert_eq!((mission.progress(&history, 100), progress(&history, "missions")), (0, 0));
    history.add(100, mission.counter, 1_000, 1);
    assert_eq!(
        (mission.progress(&history, 100), progress(&history, "missions")),
        (mission.goal, 1)
    );
    assert!(missions_of(100).iter().zip(missions_of(101)).all(|(today, next)| *today != next));
}

#[test]
fn each_look_but_the_first_of_its_kind_is_unlocked_once() {
    let mut unlocked: Vec<_> = ACHIEVEMENTS.iter().filter_map(|it| it.unlocks).collect();
    unlocked.sort_unstable();
    let locked: BTreeSet<_> = LOOKS.iter().flat_map(|(_, looks)| &looks[1..]).copied().collect();
    assert_eq!(unlocked, Vec::from_iter(locked));
}
