//! The rules that a room can choose.

use plummet_blocks::recording::Setup;
use plummet_blocks::{
    AttackTable, Chains, Event, Game, Input, MatchRules, Mode, Preset, RuleChoice, RuleError,
    Settings, Spin, SpinRule,
};
use plummet_replay::{Recordable, Ruleset, Simulation, SoloGame, Time};

use crate::player::{Player, rows};

const COMBOS: [u32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 10, 15, 16, 20];

/// Rows, spin and back-to-back, and what is sent at each of the combos. It was worked out in real
/// numbers from (base + back-to-back) × (1 + combo ÷ 4), and ln(1 + 1.25 × combo) from combo 2.
const MULTIPLIER: [(u8, Spin, bool, [u32; 12]); 17] = [
    (1, Spin::None, false, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3]),
    (2, Spin::None, false, [1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6]),
    (3, Spin::None, false, [2, 2, 3, 3, 4, 4, 5, 5, 7, 9, 10, 12]),
    (4, Spin::None, false, [4, 5, 6, 7, 8, 9, 10, 11, 14, 19, 20, 24]),
    (4, Spin::None, true, [5, 6, 7, 8, 10, 11, 12, 13, 17, 23, 25, 30]),
    (1, Spin::Full, false, [2, 2, 3, 3, 4, 4, 5, 5, 7, 9, 10, 12]),
    (1, Spin::Full, true, [3, 3, 4, 5, 6, 6, 7, 8, 10, 14, 15, 18]),
    (2, Spin::Full, false, [4, 5, 6, 7, 8, 9, 10, 11, 14, 19, 20, 24]),
    (2, Spin::Full, true, [5, 6, 7, 8, 10, 11, 12, 13, 17, 23, 25, 30]),
    (3, Spin::Full, false, [6, 7, 9, 10, 12, 13, 15, 16, 21, 28, 30, 36]),
    (3, Spin::Full, true, [7, 8, 10, 12, 14, 15, 17, 19, 24, 33, 35, 42]),
    (1, Spin::Mini, false, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3]),
    (1, Spin::Mini, true, [1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6]),
    (2, Spin::Mini, false, [1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6]),
    (2, Spin::Mini, true, [2, 2, 3, 3, 4, 4, 5, 5, 7, 9, 10, 12]),
    (3, Spin::Mini, false, [2, 2, 3, 3, 4, 4, 5, 5, 7, 9, 10, 12]),
    (3, Spin::Mini, true, [3, 3, 4, 5, 6, 6, 7, 8, 10, 14, 15, 18]),
];

fn attacks(mut chains: Chains, rows: u8, spin: Spin, perfect: bool, garbage: bool) -> [u32; 4] {
    let before = chains;
    AttackTable::Multiplier.attacks(chains.score(rows, spin, perfect, 1), before, garbage)
}

fn changed(change: impl FnOnce(&mut MatchRules)) -> MatchRules {
    let mut rules = MatchRules::standard(SoloGame::Blocks);
    change(&mut rules);
    rules
}

/// After the countdown, with the piece of this letter in play.
fn player(rules: MatchRules, drawing: &str, first: &str) -> Player {
    let ruleset = rules.add_to(Ruleset::FIRST, SoloGame::Blocks);
    let settings = Settings { mode: Mode::Versus, ..Settings::default() };
    let setup = Setup { settings, field: drawing.into() };
    let dealt = |seed| {
        let mut game = Game::start_under(&ruleset, seed, &setup);
        game.advance_to(Time::from_millis(3_000));
        (format!("{:?}", game.pose()?.piece) == first).then_some(game)
    };
    Player { game: (0..).find_map(dealt).expect("a seed"), now: 3_000, events: Vec::new() }
}

fn sent(player: &Player) -> Vec<u8> {
    let rows = |event: &Event| match event {
        Event::Attacked { sent, .. } => Some(*sent),
        _ => None,
    };
    player.events.iter().filter_map(rows).collect()
}

fn garbage(player: &Player) -> Vec<String> {
    player.game.view().rows.into_iter().filter(|row| row.contains('X')).collect()
}

#[test]
fn multiplier_sends_what_its_table_says() {
    for (rows, spin, is_back_to_back, expected) in MULTIPLIER {
        let at = |clears| {
            let chains = Chains { clears, difficult_clears: is_back_to_back.into() };
            attacks(chains, rows, spin, false, false).iter().sum::<u32>()
        };
        assert_eq!(COMBOS.map(at), expected, "{rows} rows, {spin:?}, {is_back_to_back}");
    }
}

#[test]
fn a_combo_of_singles_follows_the_logarithm_however_long_it_is() {
    for combo in 2..=800 {
        let chains = Chains { clears: combo, difficult_clears: 0 };
        let expected = (1.0 + 1.25 * f64::from(combo)).ln() as u32;
        assert_eq!(attacks(chains, 1, Spin::None, false, false)[3], expected, "combo {combo}");
    }
}

#[test]
fn a_chain_of_four_or_more_is_sent_in_three_parts_when_it_breaks() {
    let after = |back_to_backs: u32, rows| {
        let chains = Chains { clears: 0, difficult_clears: back_to_backs + 1 };
        attacks(chains, rows, Spin::None, false, false)
    };
    assert_eq!(
        [3, 4, 5, 9].map(|chain| after(chain, 2)),
        [[0, 0, 0, 1], [2, 1, 1, 1], [2, 2, 1, 1], [3, 3, 3, 1]]
    );
    assert_eq!([after(9, 4), after(9, 0)], [[0, 0, 0, 5], [0; 4]], "neither of these breaks it");
}

#[test]
fn a_perfect_clear_adds_five_and_a_quad_or_spin_that_clears_garbage_one() {
    let own =
        |rows, spin, perfect, garbage| attacks(Chains::default(), rows, spin, perfect, garbage)[3];
    assert_eq!([own(4, Spin::None, true, false), own(1, Spin::None, true, false)], [9, 5]);
    assert_eq!([own(4, Spin::None, false, true), own(1, Spin::Mini, false, true)], [5, 1]);
    assert_eq!(own(3, Spin::None, false, true), 2);

    let multiplier = changed(|it| it.attack = AttackTable::Multiplier);
    for (row, expected) in [("XXXXXXXXX.", 5), ("OOOOOOOOO.", 4)] {
        assert_eq!(
            sent(player(multiplier, &rows(row, 5), "I").play("cw right*5 drop")),
            [expected]
        );
    }
}

#[test]
fn a_piece_that_cannot_move_after_a_turn_spins_only_where_all_pieces_do() {
    let slot = "......####\n####..####\n###..#####";
    for (rule, spin) in [(SpinRule::All, Spin::Mini), (SpinRule::TOnly, Spin::None)] {
        let mut player = player(changed(|it| it.spins = rule), slot, "S");
        let clears = player.play("ccw right land ccw drop").clears();
        assert_eq!((clears[0].rows, clears[0].spin), (2, spin));
    }
    let mut free = player(changed(|it| it.spins = SpinRule::All), "", "S");
    assert_eq!(free.play("cw land cw drop").clears(), []);
}

#[test]
fn a_t_spin_is_a_plain_clear_where_nothing_spins() {
    let slot = "####......\n###...####\n####.#####";
    for (rule, rows) in [(SpinRule::TOnly, 4), (SpinRule::None, 1)] {
        let mut player = player(changed(|it| it.spins = rule), slot, "T");
        assert_eq!(sent(player.play("cw land cw drop")), [rows]);
    }
}

#[test]
fn garbage_follows_the_multiplier_and_its_rise() {
    let quad = |rules, script| sent(player(rules, &rows("#########.", 5), "I").play(script));
    assert_eq!(quad(changed(|it| it.garbage_percent = 250), "cw right*5 drop"), [10]);
    assert_eq!(quad(changed(|it| it.garbage_percent = 0), "cw right*5 drop").len(), 0);
    let rising = changed(|it| (it.gravity, it.rise_from_s, it.attack_rise_percent) = (0, 60, 50));
    assert_eq!(quad(rising, "60000 cw right*5 drop"), [4]);
    assert_eq!(quad(rising, "120000 cw right*5 drop"), [6]);
}

#[test]
fn garbage_follows_the_delay_the_cap_and_the_messiness() {
    let rules =
        changed(|it| (it.garbage_delay_ms, it.garbage_cap, it.messiness_percent) = (2_000, 5, 100));
    let mut player = player(rules, "", "O");
    player.game.apply(Input::Receive(7));
    assert_eq!(garbage(player.play("2000 left*4 drop")).len(), 0);
    let rows = garbage(player.play("1 right*4 drop"));
    assert_eq!(rows.len(), 5);
    assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
}

#[test]
fn gravity_is_as_chosen_and_rises_in_steps() {
    let fallen = |rules, script| {
        let mut player = player(rules, "", "O");
        player.y() - player.play(script).y()
    };
    assert_eq!(fallen(changed(|it| it.gravity = 0), "30000"), 0);
    assert!(fallen(changed(|it| it.gravity = 20), "100") > 15);
    let rising = changed(|it| (it.gravity, it.rise_from_s, it.gravity_rise_s) = (0, 10, 20));
    assert_eq!([fallen(rising, "10000"), fallen(rising, "13500")], [0, 3]);
    let level_at = |seconds: u32| rising.gravity_after(Time::from_millis(seconds * 1_000));
    assert_eq!([9, 10, 29, 30].map(level_at), [0, 1, 1, 2]);
}

#[test]
fn hold_and_previews_can_be_taken_away() {
    let mut player = player(changed(|it| (it.hold, it.previews) = (false, 2)), "", "O");
    let view = player.play("hold").game.view();
    assert_eq!((view.hold, view.has_hold, view.next.len()), (None, false, 2));
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    let refusal = |game, change: fn(&mut RuleChoice)| {
        let mut choice = RuleChoice::default();
        change(&mut choice);
        choice.settle(game).expect_err("a refusal")
    };
    let too_many = refusal(SoloGame::Blocks, |it| it.previews = Some(6));
    assert_eq!(too_many.to_string(), "`previews` can be from 0 to 5");
    let negative = refusal(SoloGame::Blocks, |it| it.gravity = Some(-65_535));
    assert_eq!(negative.to_string(), "`gravity` can be from 0 to 20");
    let no_hold = refusal(SoloGame::Sand, |it| it.hold = Some(false));
    assert_eq!(no_hold.to_string(), "`hold` cannot be changed in Sandtris");
    let preset = refusal(SoloGame::Sand, |it| it.preset = Some(Preset::Multiplier));
    assert_eq!(preset, RuleError::NoSuchPreset);
}

#[test]
fn standard_adds_nothing_to_a_replay_and_other_rules_are_for_matches_alone() {
    let options = |preset: Preset| {
        preset.rules(SoloGame::Blocks).expect("rules").add_to(Ruleset::FIRST, SoloGame::Blocks)
    };
    assert_eq!(options(Preset::Standard), Ruleset::FIRST);
    let allows = |mode| {
        let settings = Settings { mode, ..Settings::default() };
        Game::allows_under(&options(Preset::Multiplier), &Setup { settings, field: String::new() })
    };
    assert_eq!([Mode::Versus, Mode::Sprint].map(allows), [true, false]);
}
