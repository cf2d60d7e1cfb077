//! What a later release relies on when it changes a game's rules, or adds a setting.

use plummet_referee::Report;
use plummet_replay::{
    Measure, Recordable, Recording, Replay, ReplayError, Ruleset, Simulation, SoloGame, Tape, Time,
};

use crate::{sample, sealed};

/// A game that has been through such a release. A tap scored 1 point in version 1, and scores 10
/// in version 2. Option 0 is a starting score, and the setup is a multiplier.
#[derive(Clone, Hash)]
struct Tapper {
    points: u32,
    points_a_tap: u32,
}

impl Simulation for Tapper {
    type Input = ();
    type Event = ();

    fn advance_to(&mut self, _: Time) {}

    fn apply(&mut self, (): ()) {
        self.points += self.points_a_tap;
    }

    fn take_events(&mut self) -> Vec<()> {
        Vec::new()
    }
}

impl Recordable for Tapper {
    const GAME: SoloGame = SoloGame::Blocks;
    const RULES: u32 = 2;
    const OPTIONS: u32 = 1;
    type Setup = u32;

    fn start(seed: u64, setup: &u32) -> Tapper {
        Tapper::start_under(&Ruleset::FIRST, seed, setup)
    }

    fn start_under(rules: &Ruleset, _: u64, multiplier: &u32) -> Tapper {
        let points_a_tap = multiplier * if rules.version() >= 2 { 10 } else { 1 };
        Tapper { points: rules.option(0).map_or(0, |value| value[0]), points_a_tap }
    }

    fn allows(_: &u32) -> bool {
        true
    }

    fn allows_under(rules: &Ruleset, _: &u32) -> bool {
        matches!(rules.option(0), None | Some([_]))
    }

    fn encode((): (), _: &mut Vec<u32>) -> u32 {
        0
    }

    fn decode(_: u32, _: &mut dyn Iterator<Item = u32>) -> Option<()> {
        Some(())
    }

    fn is_finished(&self) -> bool {
        false
    }

    fn pieces(&self) -> u32 {
        0
    }

    fn result(&self) -> Option<Measure> {
        Some(Measure::Points(self.points.into()))
    }
}

/// Two taps with a multiplier of 3, after the given format, game, rules and options.
fn file(header: &[u8]) -> Vec<u8> {
    sealed(&[b"PLMR", header, &[0; 8], &[3, 9, 2, 32, 32]].concat())
}

#[test]
fn a_file_is_played_sought_continued_and_saved_under_its_own_rules() {
    for (header, points, after_a_tap) in [
        (&[1, 0, 1][..], 6, 9),
        (&[1, 0, 2], 60, 90),
        (&[2, 0, 1, 1, 0, 1, 100], 106, 109),
        (&[2, 0, 2, 1, 0, 1, 100], 160, 190),
    ] {
        let recording = Recording::<Tapper>::from_bytes(&file(header)).unwrap();
        assert_eq!(recording.play_through().unwrap().points, points);
        assert_eq!(recording.to_bytes(), Ok(file(header)));

        let mut tape = Tape::open(recording);
        tape.seek(9);
        tape.apply(());
        let saved = Recording::<Tapper>::from_bytes(&tape.recording().to_bytes().unwrap()).unwrap();
        assert_eq!([tape.game().points, saved.play_through().unwrap().points], [after_a_tap; 2]);
    }
}

#[test]
fn a_new_game_has_the_latest_rules_and_a_bare_replay_only_the_first() {
    assert_eq!(Tape::<Tapper>::new(0, 3).game().points_a_tap, 30);
    let points = |header| Ok(Replay::<Tapper>::from_bytes(&file(header))?.play_through()?.points);
    assert_eq!(points(&[1, 0, 1]), Ok(6));
    assert_eq!(points(&[1, 0, 2]), Err(ReplayError::Newer));
}

#[test]
fn unknown_or_senseless_rules_are_refused() {
    let refusal = |header| Recording::<Tapper>::from_bytes(&file(header)).err().expect("a refusal");
    for header in [&[3, 0, 1, 0][..], &[2, 0, 3, 0], &[2, 0, 2, 1, 1, 0]] {
        assert_eq!(refusal(header), ReplayError::Newer, "{header:?}");
    }
    for header in [&[2, 0, 0, 0][..], &[2, 0, 2, 2, 0, 1, 5, 0, 1, 6], &[2, 0, 2, 1, 0, 0]] {
        assert!(matches!(refusal(header), ReplayError::Malformed(_)), "{header:?}");
    }
}

#[test]
fn each_game_calls_an_unknown_option_or_mode_newer() {
    for name in ["blocks-dig", "sand-colour"] {
        let bytes = sample(&format!("format-2/{name}.plummet"));
        let content = &bytes[..bytes.len() - 4];
        let with_option = [&content[..7], &[1, 99, 0], &content[8..]].concat();
        let with_mode = [&content[..16], &[99], &content[17..]].concat();
        for content in [with_option, with_mode] {
            assert_eq!(Report::of(&sealed(&content)), Err(ReplayError::Newer), "{name}");
        }
    }
}

#[test]
fn each_game_is_told_its_version() {
    let rules = Ruleset::new(7);
    let blocks = plummet_blocks::Game::start_under(&rules, 0, &Default::default());
    let sand = plummet_sand::Game::start_under(&rules, 0, &Default::default());
    assert_eq!([blocks.rules_version(), sand.rules_version()], [7; 2]);
}
