//! What must hold whoever joins, leaves and wins. Each case is seeded, and a failure names its seed.

use std::collections::{HashMap, HashSet};

use plummet_replay::Rng;
use plummet_tournament::{Ending, EntrantStatus, Event, Format, GameResult, Outcome, Tournament};

use crate::played::{Played, rules, won};

struct Chance(Rng);

impl Chance {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// Ends one of the games in play, as games usually end.
    fn end_game(&mut self, played: &mut Played) {
        let players = played.games[self.below(played.games.len())].1.clone();
        let result = match self.below(5) {
            0 => GameResult::Drawn { is_short: self.below(3) == 0 },
            _ => won(&players[self.below(2)]),
        };
        played.end(&players[0], result);
    }

    fn mishap(&mut self, played: &mut Played) {
        let player = self.below(played.state.entrants.len() + 2).to_string();
        let game = (!played.games.is_empty())
            .then(|| played.games[self.below(played.games.len())].1.clone());
        let pairing = self.below(played.state.pairings.len() + 1);
        match (self.below(12), game) {
            (0..=3, _) => _ = played.join(&player),
            (4 | 5, _) => _ = played.ask(|it| it.withdraw(&player)),
            (6, _) => _ = played.ask(|it| it.remove(&player)),
            (7, _) => _ = played.ask(|it| it.hold(true)),
            (8, _) => _ = played.ask(|it| it.correct(pairing, Some(&player))),
            (9, Some([a, b])) => played.end(&a, GameResult::Won { winner: b, by_no_show: true }),
            (10, Some([a, _])) => {
                played.end(&a, [GameResult::Deserted, GameResult::Closed][self.below(2)].clone())
            }
            (_, Some([a, _])) => played.end(&a, GameResult::Void),
            _ => {}
        }
    }
}

/// Plays to the end with no organiser, and checks what holds in every format.
fn play(format: Format, seed: u64, has_mishaps: bool) -> Played {
    let mut chance = Chance(Rng::new(seed));
    let rules = rules(format, |it| {
        (it.minutes, it.break_s) = (5, 10 * chance.below(2) as u32);
        (it.meetings, it.best_of) = (1 + chance.below(2) as u32, 1 + chance.below(4) as u32);
    });
    let mut played = Played::started(
        rules,
        0..2 + chance.below(if format == Format::RoundRobin { 9 } else { 27 }),
    );
    played.has_organiser = false;
    for step in 0.. {
        assert!(step < 20_000, "seed {seed} stalled");
        let players: Vec<_> = played.games.iter().flat_map(|(_, players)| players).collect();
        assert_eq!(
            HashSet::<_>::from_iter(&players).len(),
            players.len(),
            "seed {seed}: someone has two games"
        );
        match chance.below(6) {
            _ if played.state.finished.is_some() => break,
            0 if has_mishaps => chance.mishap(&mut played),
            1..=3 if !played.games.is_empty() => chance.end_game(&mut played),
            _ => played.pass(2_000),
        }
    }
    let mut again = Tournament::new(played.state.rules.clone(), 0);
    for (event, at) in &played.log {
        let stored: Event =
            serde_json::from_str(&serde_json::to_string(event).expect("JSON")).expect("an event");
        again.apply(&stored, *at).expect("an event that fits");
    }
    assert_eq!(again, played.state, "seed {seed}");
    assert!(again.pairings.iter().all(|it| it.outcome.is_some()), "seed {seed}");
    let standings = again.standings();
    assert!(
        standings.is_sorted_by(|a, b| a.half_points >= b.half_points && a.rank <= b.rank),
        "seed {seed}"
    );
    assert_eq!(
        standings.len(),
        again.entrants.iter().filter(|it| it.status != EntrantStatus::Removed).count()
    );
    played
}

/// How often each pair was paired. A bye is a pair of one.
fn meetings(state: &Tournament) -> HashMap<Vec<usize>, u32> {
    let mut counts = HashMap::new();
    for pairing in &state.pairings {
        let mut pair = Vec::from_iter(pairing.sides());
        pair.sort();
        *counts.entry(pair).or_default() += 1;
    }
    counts
}

/// For each entrant, their first moves less their second moves.
fn balances(state: &Tournament) -> impl Iterator<Item = i32> {
    let side = |number, it: &usize| {
        state.pairings[*it].second.map_or(0, |second| if second == number { -1 } else { 1 })
    };
    state
        .entrants
        .iter()
        .enumerate()
        .map(move |(number, entrant)| entrant.pairings.iter().map(|it| side(number, it)).sum())
}

#[test]
fn a_swiss_repeats_no_pair_and_no_bye_and_its_points_are_a_recount() {
    for seed in 0..150 {
        let state = play(Format::Swiss, seed, true).state;
        assert!(meetings(&state).values().all(|&count| count == 1), "seed {seed}");
        for standing in state.standings() {
            let own =
                state.pairings.iter().filter(|it| it.sides().any(|side| side == standing.entrant));
            let halves = own.map(|it| match it.outcome.unwrap() {
                Outcome::Bye => 2,
                Outcome::Won(winner) => 2 * u32::from(winner == standing.entrant),
                outcome => u32::from(outcome == Outcome::Drawn),
            });
            let late = u32::from(state.entrants[standing.entrant].is_late);
            assert_eq!(standing.half_points, halves.sum::<u32>() + late, "seed {seed}");
        }
    }
}

#[test]
fn in_a_swiss_like_scores_meet_the_lowest_has_the_bye_and_sides_stay_even() {
    for seed in 0..60 {
        let mut chance = Chance(Rng::new(seed));
        let mut played = Played::started(
            rules(Format::Swiss, |it| (it.rounds, it.break_s) = (Some(4), 1)),
            0..21 + seed % 12,
        );
        while played.state.finished.is_none() {
            let (before, paired) = (played.state.standings(), played.state.pairings.len());
            let had_bye = |entrant| {
                played.state.pairings.iter().any(|it| it.first == entrant && it.second.is_none())
            };
            let lowest = before.iter().rev().map(|it| it.entrant).find(|&it| !had_bye(it));
            played.pass(1_000);
            let points =
                |entrant| before.iter().find(|it| it.entrant == entrant).unwrap().half_points;
            let round = &played.state.pairings[paired..];
            assert!(
                round.iter().all(|it| it.second.is_some() || Some(it.first) == lowest),
                "seed {seed}"
            );
            let uneven = round
                .iter()
                .filter(|it| it.second.is_some_and(|second| points(second) != points(it.first)));
            let scores = HashSet::<_>::from_iter(before.iter().map(|it| it.half_points)).len();
            assert!(uneven.count() <= scores, "seed {seed}");
            while !played.games.is_empty() {
                chance.end_game(&mut played);
            }
        }
        assert!(balances(&played.state).all(|it| it.abs() <= 2), "seed {seed}");
    }
}

#[test]
fn in_a_round_robin_all_meet_as_often_as_they_should_on_even_sides() {
    for seed in 0..60 {
        let state = play(Format::RoundRobin, seed, seed % 2 == 1).state;
        let (count, times, met) = (state.entrants.len(), state.rules.meetings, meetings(&state));
        if state.finished.unwrap().0 == Ending::Completed {
            assert_eq!(met.len(), count * (count - 1) / 2 + count % 2 * count, "seed {seed}");
            assert!(met.values().all(|&it| it == times), "seed {seed}");
            assert!(balances(&state).all(|it| it.unsigned_abs() <= times % 2), "seed {seed}");
        } else {
            assert_eq!((seed % 2, state.finished.unwrap().0), (1, Ending::TooFewPlayers));
        }
    }
}

#[test]
fn a_knockout_leaves_one_entrant_standing() {
    for seed in 0..150 {
        let state = play(Format::Knockout, seed, true).state;
        let count = state.entrants.len();
        assert_eq!((0..count).filter(|&it| !state.is_knocked_out(it)).count(), 1, "seed {seed}");
        let mut byes = Vec::from_iter(
            state.pairings.iter().filter(|it| it.second.is_none()).map(|it| it.first),
        );
        byes.sort();
        assert_eq!(byes, Vec::from_iter(0..count.next_power_of_two() - count), "seed {seed}");
    }
}

#[test]
fn an_arena_survives_every_mishap() {
    for seed in 0..30 {
        assert_eq!(play(Format::Arena, seed, true).state.finished.unwrap().0, Ending::Completed);
    }
}

#[test]
fn in_a_class_nobody_waits_ten_seconds_while_another_is_free() {
    for seed in 0..24 {
        let (mut chance, count) = (Chance(Rng::new(seed)), [3, 4, 9, 28][seed as usize % 4]);
        let mut played = Played::started(rules(Format::Arena, |it| it.minutes = 6), 0..count);
        let (mut waits, mut repeats) = (vec![0; count], 0);
        while played.now.uptime < 5 * 60_000 {
            // A game lasts about 40 s.
            if chance.below(200) < played.games.len() {
                chance.end_game(&mut played);
            }
            let (last, known) = (played.state.clone(), played.state.pairings.len());
            played.pass(200);
            let is_free = |number: usize| {
                played.games.iter().all(|(_, it)| !it.contains(&number.to_string()))
            };
            let has_company = (0..count).filter(|&it| is_free(it)).count() > 1;
            for (number, wait) in waits.iter_mut().enumerate() {
                *wait = if !is_free(number) { 0 } else { *wait + 200 * i64::from(has_company) };
                assert!(*wait <= 10_000, "seed {seed}");
            }
            let fresh = &played.state.pairings[known..];
            let is_repeat = |it: &&plummet_tournament::Pairing| {
                last.latest_pairing(&last.entrants[it.first])
                    .and_then(|last| last.opponent_of(it.first))
                    == it.second
            };
            repeats += fresh.iter().filter(is_repeat).count() * usize::from(fresh.len() > 1);
        }
        assert_eq!(repeats, 0, "seed {seed}: a pair met again though others were free");
    }
}
