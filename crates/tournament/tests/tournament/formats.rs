//! Each rule, in a small example.

use plummet_tournament::{Ending, EntrantStatus, Format, GameResult, Refusal, Score, Tournament};

use crate::played::{Played, rules, won};

const DRAW: GameResult = GameResult::Drawn { is_short: false };

fn ending(played: &Played) -> Option<Ending> {
    played.state.finished.map(|(ending, _)| ending)
}

fn started(format: Format, players: &str) -> Played {
    Played::started(rules(format, |_| {}), players.chars())
}

#[test]
fn an_arena_doubles_after_two_wins_running_and_a_short_draw_scores_nothing() {
    let mut arena = started(Format::Arena, "ab");
    let short = GameResult::Drawn { is_short: true };
    let results =
        [won("a"), won("a"), won("a"), DRAW, won("a"), short, won("a"), won("a"), won("b")];
    let tables = results.map(|result| {
        arena.end("a", result);
        arena.pass(3_000);
        arena.table()
    });
    assert_eq!(
        tables,
        ["a2 b0", "a4 b0", "a8 b0", "a10 b1", "a12 b1", "a12 b1", "a14 b1", "a16 b1", "a16 b3"]
    );
}

#[test]
fn an_arena_pairs_those_present_by_rank_and_repeats_a_pair_only_rather_than_wait() {
    let mut arena = started(Format::Arena, "abcd");
    arena.absent.insert("e".into());
    arena.join("e").unwrap();
    assert_eq!(arena.boards(), "ab dc");
    arena.win("ac");
    arena.pass(3_000);
    assert_eq!(arena.boards(), "ca bd");

    arena.win("a");
    arena.pass(8_999);
    assert_eq!(arena.boards(), "bd");
    arena.pass(1);
    assert_eq!(arena.boards(), "bd ac");
}

#[test]
fn a_game_that_outlasts_an_arena_does_not_count() {
    let mut arena = started(Format::Arena, "ab");
    let game = arena.games[0].0.clone();
    assert!(arena.state.game_ended(&game, won("b"), 15 * 60_000).is_some());
    assert!(arena.state.game_ended(&game, won("b"), 15 * 60_000 + 1).is_none());
    arena.pass(15 * 60_000 + 1);
    assert_eq!((ending(&arena), arena.table().as_str()), (Some(Ending::Completed), "a0 b0"));
}

#[test]
fn a_no_show_loses_and_is_paused_until_they_return() {
    let mut arena = started(Format::Arena, "ab");
    arena.end("a", GameResult::Won { winner: "b".into(), by_no_show: true });
    arena.pass(60_000);
    assert_eq!(
        (arena.boards().as_str(), arena.state.entrants[0].status),
        ("", EntrantStatus::Paused)
    );
    arena.join("a").unwrap();
    arena.pass(3_000);
    assert_eq!((arena.boards().as_str(), arena.table().as_str()), ("ba", "b2 a0"));
}

#[test]
fn a_swiss_gives_the_bye_to_the_lowest_and_a_latecomer_one_half() {
    let mut swiss =
        Played::started(rules(Format::Swiss, |it| it.rounds = Some(3)), "abcde".chars());
    assert_eq!((swiss.boards().as_str(), swiss.table().as_str()), ("ac db", "e1 a0 b0 c0 d0"));
    swiss.join("f").unwrap();
    swiss.ask(|it| it.withdraw("f")).unwrap();
    swiss.join("f").unwrap();
    assert_eq!(swiss.table(), "e1 f0.5 a0 b0 c0 d0");
}

#[test]
fn sonneborn_berger_breaks_a_tie() {
    let mut league = started(Format::RoundRobin, "abcd");
    while let Some((_, players)) = league.games.first().cloned() {
        // Each of a and d has two wins, but d's are over stronger players.
        let winner = ["da", "ab", "ac", "bd", "dc", "cb"]
            .into_iter()
            .find(|it| players.iter().all(|player| it.contains(player)))
            .unwrap();
        league.win(&winner[..1]);
    }
    assert_eq!(league.table(), "d2 a2 b1 c1");
    assert_eq!(
        league.state.standings().iter().map(|it| it.tie_break / 4).collect::<Vec<_>>(),
        [3, 2, 2, 1]
    );
}

#[test]
fn a_swiss_ends_early_when_no_pairing_is_left() {
    let mut swiss = Played::started(rules(Format::Swiss, |it| it.rounds = Some(9)), "abcd".chars());
    while let Some((_, [first, _])) = swiss.games.first().cloned() {
        swiss.end(&first, DRAW);
    }
    assert_eq!((ending(&swiss), swiss.state.round), (Some(Ending::NoPairingLeft), 3));
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_plays_off_a_tie() {
    let mut cup = Played::started(rules(Format::Knockout, |it| it.best_of = 2), "abcde".chars());
    let mut boards = Vec::new();
    for result in [won("d"), won("e"), DRAW, won("e")] {
        boards.push(cup.boards());
        cup.end("e", result);
    }
    assert_eq!(boards, ["ed", "de", "ed", "de"]);
    assert_eq!(cup.boards(), "ae cb");
    for _ in 0..6 {
        cup.end("b", DRAW);
    }
    cup.win("eeee");
    assert_eq!((ending(&cup), cup.table().as_str()), (Some(Ending::Completed), "e3 b2 a1 c1 d0"));
}

#[test]
fn a_held_round_waits_for_a_correction_but_not_for_an_organiser_who_has_gone() {
    let mut cup = started(Format::Knockout, "abcd");
    cup.ask(|it| it.hold(true)).unwrap();
    cup.win("ab");
    cup.pass(3_600_000);
    assert_eq!(cup.ask(|it| it.correct(0, None)), Err(Refusal::WrongResult));
    assert_eq!(cup.ask(|it| it.correct(0, Some("b"))), Err(Refusal::WrongResult));
    cup.ask(|it| it.correct(0, Some("d"))).unwrap();
    cup.has_organiser = false;
    cup.pass(0);
    assert_eq!(cup.boards(), "bd");
    assert_eq!(cup.ask(|it| it.correct(0, Some("a"))), Err(Refusal::TooLateToCorrect));
}

#[test]
fn a_void_game_is_played_again_and_a_removed_entrant_loses_theirs() {
    let mut league = started(Format::RoundRobin, "ab");
    league.end("a", GameResult::Void);
    assert_eq!(league.boards(), "ab");
    league.ask(|it| it.remove("a")).unwrap();
    assert_eq!((ending(&league), league.table().as_str()), (Some(Ending::Completed), "b1"));
    assert_eq!(league.join("a"), Err(Refusal::Removed));
}

#[test]
fn a_contest_ranks_times_and_then_lines_and_teams_add_up_their_best() {
    let rules = rules(Format::Contest, |it| {
        (it.tries, it.teams, it.team_scorers) = (2, vec!["Red".into(), "Blue".into()], 2)
    });
    let mut contest = Played::started(rules, "abcde".chars());
    let begin = |contest: &mut Played, player: &str| {
        let (run, now) = (format!("run {}", contest.log.len()), contest.now);
        contest.ask(|it| it.begin_try(player, run.clone(), now)).map(|()| run)
    };
    assert_eq!(begin(&mut contest, "a"), Err(Refusal::NotStarted));
    contest.pass(10_000);
    for (player, merit, lines) in [
        ("a", None, 12),
        ("b", Some(-9_001), 40),
        ("a", None, 3),
        ("c", None, 39),
        ("d", Some(-8_001), 40),
    ] {
        let (run, score) =
            (begin(&mut contest, player).unwrap(), Score { merit, lines, duration_ms: 9_000 });
        let report = |now| move |it: &Tournament| it.score_try(player, &run, score, true, now);
        assert_eq!(contest.ask(report.clone()(contest.now)), Err(Refusal::TooFast));
        contest.pass(9_000);
        contest.ask(report(contest.now)).unwrap();
    }
    assert_eq!(begin(&mut contest, "a"), Err(Refusal::NoTriesLeft));
    assert_eq!(contest.table(), "d5 b4 c3 a2 e0");
    let teams = contest.state.team_standings(&contest.state.standings());
    assert_eq!(
        teams.iter().map(|it| (it.team, it.half_points / 2, it.members)).collect::<Vec<_>>(),
        [(1, 9, 2), (0, 5, 3)]
    );
    contest.pass(5 * 60_000);
    assert_eq!(begin(&mut contest, "e"), Err(Refusal::Over));
}
