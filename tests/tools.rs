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
fn an_exported_game_is_one_file_without_the_trademark() {
    for game in ["blocks", "sandtris", "four"] {
        let page = plummet(&["export", game, "-o", "-"], b"").unwrap();
        assert!(page.contains("data:application/wasm;base64,"), "{game}");
        assert!(!page.to_lowercase().contains("tetris") && !page.contains("/assets/"), "{game}");
    }
    let complaint = plummet(&["export", "blocks", "-o", "no/such/folder.html"], b"").unwrap_err();
    assert!(complaint.contains("cannot write no/such/folder.html"), "{complaint}");
}
