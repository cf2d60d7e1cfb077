use plummet_bench::players::block_fall;
use plummet_blocks::{Game, Input, Key, Mode};
use plummet_referee::Entry;
use plummet_replay::{MAX_BYTES, MAX_MILLIS, Replay, ReplayError, SoloGame, Timed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{replays, sample, sealed};

fn verify(bytes: &[u8]) -> Result<(), ReplayError> {
    Entry::read(bytes)?.play().map(drop)
}

fn dig() -> Replay<Game> {
    block_fall(1, Mode::Dig, 600_000)
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let bytes = dig().to_bytes().unwrap();
    assert_eq!(verify(&bytes), Ok(()));
    for at in 0..bytes.len() {
        assert!(verify(&bytes[..at]).is_err(), "cut at {at}");
        for bit in 0..8 {
            let mut flipped = bytes.clone();
            flipped[at] ^= 1 << bit;
            assert!(verify(&flipped).is_err(), "bit {bit} of {at}");
        }
    }
}

#[test]
fn a_newer_format_game_or_rules_says_so() {
    let bytes = dig().to_bytes().unwrap();
    for at in [4, 5, 6] {
        let mut content = bytes[..bytes.len() - 4].to_vec();
        content[at] = 9;
        assert_eq!(verify(&sealed(&content)), Err(ReplayError::Newer), "byte {at}");
    }
    let as_sand = Replay::<plummet_sand::Game>::from_bytes(&bytes).map(drop);
    assert_eq!(as_sand, Err(ReplayError::OtherGame(SoloGame::Blocks)));
}

#[test]
fn limits_are_kept_without_playing_anything() {
    assert_eq!(Entry::read(&vec![0; MAX_BYTES + 1]).map(drop), Err(ReplayError::TooLarge));

    let idle = |duration_ms| Replay::<Game> { inputs: Vec::new(), duration_ms, ..dig() }.to_bytes();
    assert_eq!(idle(MAX_MILLIS + 1), Err(ReplayError::TooLong));
    let mut content = idle(MAX_MILLIS).unwrap();
    content.truncate(content.len() - 4);
    // The duration's highest byte, which comes just before the empty log.
    let highest = content.len() - 2;
    content[highest] += 1;
    assert_eq!(Entry::read(&sealed(&content)).map(drop), Err(ReplayError::TooLong));
}

#[test]
fn what_no_player_could_do_is_refused() {
    let forge = |change: fn(&mut Replay<Game>)| {
        let mut replay = dig();
        change(&mut replay);
        verify(&replay.to_bytes().unwrap()).unwrap_err().to_string()
    };
    assert!(forge(|it| it.setup.settings.start_level = 200).contains("its settings"));
    assert!(forge(|it| it.setup.field = "XXXXXXXXX.".into()).contains("its settings"));
    let encore = |it: &mut Replay<Game>| {
        it.inputs.push(Timed { at: it.duration_ms, input: Input::Press(Key::HardDrop) });
    };
    assert!(forge(encore).contains("after the game has ended"));
}

/// Whatever is accepted must also play. Long games are left out only to keep the test quick.
fn survives(bytes: &[u8]) {
    if let Some(entry) = Entry::read(bytes).ok().filter(|it| it.label().duration_ms < 200_000) {
        _ = entry.play();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_refused(bytes in vec(any::<u8>(), 0..200), game in 0..2_u8) {
        prop_assert!(verify(&bytes).is_err());
        for format in [1, 2] {
            survives(&sealed(&[b"PLMR", &[format, game, 1][..], &bytes].concat()));
        }
    }

    #[test]
    fn a_resealed_replay_with_bytes_changed_never_panics(
        which: Index,
        changes in vec((any::<Index>(), any::<u8>(), any::<bool>()), 1..4),
    ) {
        let (_, mut content) = which.get(&replays()).clone();
        content.truncate(content.len() - 4);
        for (at, byte, is_in_setup) in changes {
            let at = at.index(if is_in_setup { 40 } else { content.len() });
            content[at] = byte;
        }
        survives(&sealed(&content));
    }

    #[test]
    fn a_resealed_match_with_bytes_changed_never_panics(
        name in select(&["matches/blocks", "matches/sand", "matches/duel", "format-2/match", "format-3/match"]),
        changes in vec((any::<Index>(), any::<u8>(), any::<bool>()), 1..4),
    ) {
        let mut content = sample(&format!("{name}.plummet"));
        content.truncate(content.len() - 4);
        for (at, byte, is_in_head) in changes {
            let at = at.index(if is_in_head { 60 } else { content.len() });
            content[at] = byte;
        }
        _ = plummet_referee::MatchReport::of(&sealed(&content));
    }
}

#[test]
fn a_match_of_solo_games_or_of_many_hours_is_refused_unplayed() {
    let report = |mode, duration_ms, rounds| {
        let setup = plummet_sand::Settings { mode, ..Default::default() };
        let board = plummet_replay::Replay::<plummet_sand::Game> {
            seed: 1,
            setup,
            inputs: Vec::new(),
            duration_ms,
        };
        let round = plummet_versus::RoundReplay {
            winner: None,
            boards: vec![board.to_bytes().unwrap(); 2],
        };
        let (game, names) = (plummet_replay::SoloGame::Sand, vec![String::new(); 2]);
        let file = plummet_versus::MatchReplay { game, names, rounds: vec![round; rounds] };
        plummet_referee::MatchReport::of(&file.to_bytes().unwrap())
    };
    assert!(report(plummet_sand::Mode::Versus, 5_000, 2).is_ok());
    assert!(matches!(report(plummet_sand::Mode::Zen, 5_000, 2), Err(ReplayError::Malformed(_))));
    assert_eq!(report(plummet_sand::Mode::Versus, 7_200_000, 2), Err(ReplayError::TooLong));
}
