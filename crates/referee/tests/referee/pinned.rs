//! Players keep replays for good. If one of these fails, the change needs a new version of the
//! rules, with the old ones kept for the old files. Never write these files again.

use std::collections::BTreeSet;

use plummet_referee::{Entry, MatchReport, Report, VerifiedMatch};
use plummet_versus::MatchFile;
use serde_json::{Value, json};

use crate::{replays, sample};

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
    assert_eq!(modes.len(), 15, "{modes:?}");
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
        let bytes = sample(&format!("matches/{name}.plummet"));
        let pinned: Value =
            serde_json::from_slice(&sample(&format!("matches/{name}.json"))).unwrap();
        assert_eq!(json!(MatchReport::of(&bytes).unwrap()), pinned, "{name}");
        assert_eq!(VerifiedMatch::of(&bytes).unwrap().result, None, "format 1 does not say");
        assert!(MatchFile::from_bytes(&bytes).unwrap().to_bytes() == Ok(bytes), "{name}");
    }
}

#[test]
fn a_game_gives_the_same_result_in_format_2() {
    for name in ["blocks-dig", "sand-colour"] {
        let [old, new] = ["replays", "format-2"].map(|it| sample(&format!("{it}/{name}.plummet")));
        assert_eq!((old[4], new[4]), (1, 2));
        assert_eq!(Report::of(&new).unwrap(), Report::of(&old).unwrap());
    }
}

#[test]
fn a_match_of_format_2_still_gives_its_ending() {
    let bytes = sample("format-2/match.plummet");
    let pinned = json!({
        "first_to": 3, "ending": "forfeit", "winner": 2, "wins": [2, 0, 0], "bots": [2],
        "departures": [
            { "seat": 1, "how": "abandoned", "round": 2, "at_ms": 1_000 },
            { "seat": 0, "how": "forfeit", "round": 2, "at_ms": null },
        ],
        "duration_ms": 8_000,
    });
    assert_eq!(json!(VerifiedMatch::of(&bytes).unwrap())["result"], pinned);
    assert!(MatchFile::from_bytes(&bytes).unwrap().to_bytes() == Ok(bytes));
}

#[test]
fn a_match_of_format_3_still_has_its_rules_teams_and_handicaps() {
    let bytes = sample("format-3/match.plummet");
    let pinned: Value = serde_json::from_slice(&sample("format-3/match.json")).unwrap();
    assert_eq!(json!(VerifiedMatch::of(&bytes).unwrap()), pinned);
    let file = MatchFile::from_bytes(&bytes).unwrap();
    let details = json!({
        "teams": [0, 1, 0, 1], "handicaps": [100, 200, 100, 150], "knocked_out_by": [[null, 0, null, 0]],
    });
    assert_eq!(json!(file.details), details);
    assert!(file.to_bytes() == Ok(bytes));
}
