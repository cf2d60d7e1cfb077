//! Players keep replays for good. If one of these fails, the change needs a new version of the
//! rules, with the old ones kept for the old files. Never write these files again.

use std::collections::BTreeSet;

use plummet_referee::{Entry, MatchReport};
use serde_json::{Value, json};

use crate::replays;

#[test]
fn every_modes_replay_still_gives_its_result() {
    let mut modes = BTreeSet::new();
    for (path, bytes) in replays() {
        let pinned: Value =
            serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        let entry = Entry::read(&bytes).unwrap();
        let (label, outcome) = (json!(entry.label()), json!(entry.play().unwrap()));
        for (field, value) in pinned.as_object().unwrap() {
            assert_eq!(label.get(field).or(outcome.get(field)), Some(value), "{path:?}: {field}");
        }
        modes.insert(entry.label().mode);
    }
    assert_eq!(modes.len(), 10, "{modes:?}");
}

#[test]
fn writing_gives_the_bytes_that_were_read() {
    for (path, bytes) in replays() {
        let written = match Entry::read(&bytes).unwrap() {
            Entry::Blocks(replay) => replay.to_bytes(),
            Entry::Sand(replay) => replay.to_bytes(),
        };
        assert!(written == Ok(bytes), "{path:?}");
    }
}

#[test]
fn a_sprint_takes_about_two_kilobytes() {
    let sprint = plummet_bench::players::block_fall(1, plummet_blocks::Mode::Sprint, 600_000);
    assert!(sprint.inputs.len() > 600);
    assert!(sprint.to_bytes().unwrap().len() < 2_200);
}

#[test]
fn a_match_of_each_game_and_a_duel_still_give_their_results() {
    for name in ["blocks", "sand", "duel"] {
        let path = format!("{}/tests/matches/{name}", env!("CARGO_MANIFEST_DIR"));
        let read = |ending| std::fs::read(format!("{path}.{ending}")).unwrap();
        let pinned: Value = serde_json::from_slice(&read("json")).unwrap();
        assert_eq!(json!(MatchReport::of(&read("plummet")).unwrap()), pinned, "{name}");
    }
}
