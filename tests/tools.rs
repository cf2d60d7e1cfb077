//! The commands that need no server.

mod command;

use command::{plummet, run};

#[test]
fn placements_reads_a_field_however_it_was_saved() {
    let plain = plummet(&["blocks", "placements", "O"], b"########..\n").unwrap();
    assert!(plain.ends_with(",[[8,0],[8,1],[9,0],[9,1]]]\n"), "{plain}");
    let utf16: Vec<u8> =
        "\u{feff}########..\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(plummet(&["blocks", "placements", "o"], &utf16), Ok(plain));
}

#[test]
fn perft_and_show_print_their_answers_alone() {
    assert_eq!(plummet(&["blocks", "perft", "IOL"], b"").unwrap(), "5266\n");
    assert_eq!(plummet(&["blocks", "show", "v115@bhwh", "A8ReAgH"], b"").unwrap(), "IX........\n");
}

#[test]
fn show_prints_any_page_and_says_when_there_are_more() {
    let link = "v115@vhCxOJTtBywB";
    let show = |link, page| plummet(&["blocks", "show", link, "--page", page], b"");
    assert_eq!(show(link, "3").unwrap(), "........OO\nIIII....OO\n");
    assert!(run(&["blocks", "show", link], b"").1.contains("page 1 of 3"));
    assert!(show(link, "4").unwrap_err().contains("last page is 3"));
    assert!(show(link, "0").unwrap_err().contains("numbered from 1"));
    assert!(show(&link[..15], "3").unwrap_err().contains("page 3 is cut short"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (words, input, cause) in [
        (["blocks", "placements", "Q"], "", "'Q' is not a piece"),
        (["blocks", "placements", "TT"], "", "one piece"),
        (["blocks", "placements", "T"], "\n..#\n", "line 2 has 3 cells"),
        (["blocks", "perft", "IOTJLSZIOT"], "", "9 pieces"),
        (["blocks", "show", "hello"], "", "not a fumen link"),
    ] {
        let complaint = plummet(&words, input.as_bytes()).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_replay_is_verified_or_refused_with_its_cause() {
    let path = "crates/referee/tests/replays/blocks-sprint.plummet";
    let report = plummet(&["replay", "verify", path], b"").unwrap();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!((&report["mode"], &report["ending"]), (&"sprint".into(), &"finished".into()));
    assert_eq!(report["result"]["unit"], "millis");

    let bytes = std::fs::read(path).unwrap();
    for (input, cause) in [
        (&bytes[..bytes.len() - 1], "cut short or has been changed"),
        (b"", "not a Plummet replay"),
        (&[0; 1_000_001], "can have 1000000 bytes"),
    ] {
        let complaint = plummet(&["replay", "verify", "-"], input).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_match_is_verified_with_its_ending_if_its_file_has_one() {
    let result = |path: &str| {
        let report = plummet(&["replay", "verify", &format!("crates/referee/tests/{path}")], b"");
        serde_json::from_str::<serde_json::Value>(&report.unwrap()).unwrap()["result"].take()
    };
    assert_eq!(result("format-2/match.plummet")["ending"], "forfeit");
    assert!(result("matches/duel.plummet").is_null());
}

#[test]
fn an_exported_game_is_one_file_without_the_trademark() {
    for game in ["blocks", "sandtris", "four"] {
        let page = plummet(&["export", game, "-o", "-"], b"").unwrap();
        assert!(page.contains("data:application/wasm;base64,"), "{game}");
        assert!(!page.to_lowercase().contains("tetris") && !page.contains("/assets/"), "{game}");
    }
    let complaint = plummet(&["export", "blocks", "-o", "no/such/folder.html"], b"").unwrap_err();
    assert!(complaint.contains("cannot write no/such/folder.html"), "{complaint}");
}

/// A limit on the size of its files stands in for the disk's.
#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_written_whole_leaves_the_older_one() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.html"), "older").unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -f 8; exec "$0" export blocks -o game.html"#, command::PLUMMET])
        .current_dir(&folder)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(complaint.contains("cannot write game.html: File too large"), "{complaint}");
    assert_eq!(std::fs::read_to_string(folder.path().join("game.html")).unwrap(), "older");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_solvers_commands_name_the_file_at_fault() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name).display().to_string();
    for (book, fault) in [("no/book", "no/book"), ("journal", "journal is the journal")] {
        let flags =
            ["--plies", "1", "--minutes", "0", "--journal", &at("journal"), "-o", &at(book)];
        let complaint = plummet(&[&["four", "book"], &flags[..]].concat(), b"").unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
    for text in ["9".to_owned(), "4".repeat(70_000)] {
        std::fs::write(at("moves.txt"), text).unwrap();
        let complaint = plummet(&["four", "solve", &at("moves.txt")], b"").unwrap_err();
        assert!(complaint.contains("moves.txt"), "{complaint}");
    }
}

const SETUP: &str = "v115@9gF8DeG8CeH8BeG8MeAgH";

#[test]
fn solve_counts_the_queues_that_clear_and_links_to_their_ways() {
    let solve = |words: &[&str]| plummet(&[&["blocks", "solve", SETUP], words].concat(), b"");
    assert_eq!(solve(&["--queue", "*p4", "--rows", "4"]).unwrap(), "514/840 (61.19%)\n");
    let output = solve(&["--queue", "*p3", "--rows", "4", "--no-hold", "--solutions"]).unwrap();
    let (count, links) = output.split_once('\n').unwrap();
    assert!(count.starts_with(&format!("{}/210", links.lines().count())), "{count}");
    let link = links.lines().next().unwrap().split_once(' ').unwrap().1;
    let last_page = plummet(&["blocks", "show", link, "--page", "4"], b"").unwrap();
    assert_eq!(last_page.matches('.').count(), 4, "{last_page}");

    for (queue, rows, cause) in [
        ("I,*p8", "4", "from 1 to 7"),
        ("T,Q", "4", "'Q' is not a piece"),
        ("*p7,*p7", "4", "more than 5,000,000 queues"),
        ("*p4", "3", "the stack is 4 rows high"),
        ("*p4", "5", "22 empty cells"),
        ("*p4", "4000000000", "from 1 to 12 rows"),
    ] {
        let complaint = solve(&["--queue", queue, "--rows", rows]).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn review_grades_each_piece_of_a_game_or_of_any_board_of_a_match() {
    let json = |words: &[&str]| -> serde_json::Value {
        serde_json::from_str(&plummet(&[&["replay"], words].concat(), b"").unwrap()).unwrap()
    };
    let game = "crates/referee/tests/replays/blocks-dig.plummet";
    let (review, pieces) = (json(&["review", game]), &json(&["verify", game])["tally"]["pieces"]);
    let placements = review["placements"].as_array().unwrap();
    assert_eq!((&placements.len().into(), &review["aim"]), (pieces, &"dig".into()));
    assert!(placements.iter().all(|placement| placement["grade"].is_string()));

    let file = "crates/referee/tests/matches/blocks.plummet";
    let pieces = &json(&["verify", file])["rounds"][0]["boards"][1]["tally"]["pieces"];
    assert_eq!(&json(&["review", file, "--seat", "2"])["statistics"]["pieces"], pieces);
    let complaint = |words: &[&str]| plummet(&[&["replay"], words].concat(), b"").unwrap_err();
    assert!(complaint(&["review", file, "--round", "9"]).contains("has no round 9"));
    assert!(
        complaint(&["review", "crates/referee/tests/replays/sand-zen.plummet"])
            .contains("Sandtris")
    );
    assert!(plummet(&["replay", "fumen", game], b"").unwrap().contains("?v115@"));
}
