use plummet_blocks::{Field, Mode, Shape, Spin};
use plummet_blocks_bot::placements;
use plummet_blocks_coach::History;
use plummet_blocks_coach::review::{Aim, Grade, GradedTurn, Reason, Review, Verdict, judge};
use plummet_replay::Rng;

use crate::games::{by_level, practice};

fn first_verdict(history: &History, aim: Aim) -> Verdict {
    GradedTurn::of(&history.turns[0], aim).expect("a grade").verdict
}

fn holes(field: &Field) -> u32 {
    field.columns().iter().map(|it| u64::BITS - it.leading_zeros() - it.count_ones()).sum()
}

#[test]
fn mean_loss_falls_with_each_level_and_the_top_one_hardly_ever_blunders() {
    let reviewed = |level| -> Vec<_> {
        let games = (0..8).map(|seed| by_level(level, Mode::Versus, seed, 60));
        games.flat_map(|history| Review::of(&history, || ()).placements).collect()
    };
    let levels = [1, 2, 3, 4, 5, 6].map(reviewed);
    let mean = |all: &Vec<GradedTurn>| {
        all.iter().map(|it| it.verdict.loss).sum::<u32>() / all.len() as u32
    };
    let losses = levels.each_ref().map(mean);
    assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
    let blunders = levels[5].iter().filter(|it| it.verdict.grade == Grade::Blunder).count();
    assert!(blunders * 100 <= levels[5].len(), "{blunders} of {}", levels[5].len());
}

#[test]
fn a_planted_hole_is_flagged_whatever_the_aim() {
    for (mode, level) in [(Mode::Sprint, 1), (Mode::Marathon, 1), (Mode::Dig, 1)] {
        let (mut rng, mut verdicts) = (Rng::new(1), Vec::new());
        for turn in (0..3).flat_map(|seed| by_level(level, mode, seed, 40).turns) {
            let before = turn.before.stack().field();
            let mut poses = placements(before, turn.before.pose().unwrap().piece);
            poses.retain(|pose| {
                let mut after = *before;
                pose.cells().into_iter().for_each(|cell| after.fill(cell));
                after.full_rows() == 0 && holes(&after) >= holes(before) + 2
            });
            let planted = poses.get(rng.below(poses.len())).map(|&pose| Shape::from(pose));
            verdicts
                .extend(planted.and_then(|it| judge(&turn.before, it, Spin::None, Aim::of(mode))));
        }
        let flagged = verdicts.iter().filter(|it| it.grade >= Grade::Inaccuracy).count();
        let is_named =
            |it: &&Verdict| matches!(it.reason, Some(Reason::MadeHole | Reason::CoveredWell));
        let (named, all) = (verdicts.iter().filter(is_named).count(), verdicts.len());
        println!("{mode:?}: {flagged} flagged and {named} named, of {all}");
        assert!(all > 60 && flagged * 100 >= all * 85 && named * 100 >= all * 75);
    }
}

#[test]
fn a_missed_t_spin_is_a_fault_in_a_fight_and_is_shown() {
    let field = "XXXX...... XXX...XXXX XXXX.XXXXX XXXXXXXX.X XXXXXXXX.X";
    let missed = first_verdict(&practice(field, "TOSZOS", "+right drop"), Aim::Attack);
    assert_eq!(missed.reason, Some(Reason::MissedSpin));
    assert_eq!(missed.better[0].cells, [(3, 3), (4, 2), (4, 3), (5, 3)]);
    let made = first_verdict(&practice(field, "TOSZOS", "cw land cw drop"), Aim::Attack);
    assert_eq!((made.grade, made.better.len()), (Grade::Best, 0));
}

#[test]
fn setting_up_a_t_spin_is_good_in_a_fight_and_not_in_a_sprint() {
    let history = practice("XX....XXXX XXX.XXXXXX XXXXXXXX.X", "ZTOILJ", "right drop");
    assert!(first_verdict(&history, Aim::Attack).grade <= Grade::Good);
    assert!(first_verdict(&history, Aim::Speed).loss > first_verdict(&history, Aim::Attack).loss);
}

#[test]
fn covering_the_well_and_missing_a_perfect_clear_are_named() {
    let well = "XXXXXXXXX. ".repeat(5);
    let covered = first_verdict(&practice(&well, "OLJTSZ", "+right drop"), Aim::Speed);
    assert_eq!(
        (covered.reason, covered.grade >= Grade::Mistake),
        (Some(Reason::CoveredWell), true)
    );

    let field = "XXXXXX.... XXXXXX....";
    let missed = first_verdict(&practice(field, "OOSZSZ", "+left drop"), Aim::Attack);
    assert_eq!((missed.reason, missed.better.len()), (Some(Reason::MissedPerfectClear), 2));
    assert_eq!(first_verdict(&practice(field, "OOSZSZ", "+right drop"), Aim::Attack).loss, 0);
}

#[test]
fn pieces_beyond_the_previews_change_nothing() {
    let verdict = |queue| first_verdict(&practice("XXXXXX..XX", queue, "cw drop"), Aim::Attack);
    assert_eq!(verdict("SLJZOTIIII"), verdict("SLJZOTZSZS"));
}

#[test]
fn the_habits_are_the_three_that_cost_most() {
    let script = "left right left right drop ".repeat(9);
    let review = Review::of(&practice("", "SZSZSZOOO", script.trim()), || ());
    let habits = &review.summary.habits;
    assert_eq!(habits[0].reason, Reason::MadeHole);
    assert!(habits.len() == 3 && habits.is_sorted_by(|a, b| a.loss >= b.loss), "{habits:?}");
    let finesse = habits.iter().find(|habit| habit.reason == Reason::Finesse).unwrap();
    assert_eq!(finesse.placements.len(), 9);
}
