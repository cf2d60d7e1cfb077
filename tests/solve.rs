//! `plummet four`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

struct Run {
    out: String,
    errors: String,
    succeeded: bool,
}

fn start(words: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plummet"));
    command.arg("four").args(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().expect("a started command")
}

fn four(words: &[&str], input: &[u8]) -> Run {
    let mut process = start(words);
    _ = process.stdin.take().expect("piped input").write_all(input);
    let output = process.wait_with_output().expect("a finished command");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run {
        out: text(output.stdout),
        errors: text(output.stderr),
        succeeded: output.status.success(),
    }
}

#[test]
fn prints_scores_and_keeps_its_figures_apart() {
    let run = four(&["solve", "--no-book", "--fresh"], b"4455\n121212 anything else\n");
    assert_eq!(run.out, "4455 18\n121212 18\n");
    assert!(run.succeeded && run.errors.contains(" nodes in "), "{}", run.errors);

    let run = four(&["solve", "--columns"], b"start\n444444\n");
    assert!(run.out.starts_with("start -2 -1 0 1 0 -1 -2\n444444 "), "{}", run.out);
    assert_eq!(run.out.lines().nth(1).and_then(|line| line.split(' ').nth(4)), Some("x"));
}

#[test]
fn reads_files_as_people_save_them() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 7] = [
        "\u{feff}4455\r\n\r\n121212\r\n".into(),
        "# openings\n\t4455  # a trap\n  # more\n121212#too".into(),
        "4455\r121212\r".into(),
        "\"4455\",18\n,\n121212;18\n".into(),
        b"# caf\xe9\n4455\n121212\n".into(),
        utf16("\u{feff}4455\r\n121212\r\n", u16::to_le_bytes),
        utf16("\u{feff}4455\n\u{a0}121212", u16::to_be_bytes),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.txt");
    for bytes in files {
        std::fs::write(&path, &bytes).unwrap();
        for run in [four(&["solve"], &bytes), four(&["solve", path.to_str().unwrap()], b"")] {
            assert_eq!(run.out, "4455 18\n121212 18\n", "{bytes:?}");
            assert!(run.succeeded, "{}", run.errors);
        }
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    for threads in ["1", "3"] {
        let input = b"# bad\r\n448\r\n4455\r\n\r\n1111111\r\n1212121\r\n12121212\r\n121212\r\n";
        let run = four(&["solve", "--threads", threads], input);
        assert_eq!(run.out, "4455 18\n121212 18\n");
        assert!(!run.succeeded);
        for cause in [
            "line 2: move 3 ('8') cannot be played: columns are numbered 1 to 7",
            "line 5: move 7 ('1') cannot be played: that column is full",
            "line 6: the game is over",
            "line 7: move 8 ('2') cannot be played: the game is over",
        ] {
            assert!(run.errors.contains(cause), "{}", run.errors);
        }
    }
    assert!(four(&["solve"], b"4 4 5 3").errors.contains("line 1: only 4 is read"));
    assert!(four(&["solve", "nowhere.txt"], b"").errors.contains("cannot read nowhere.txt"));
    assert!(four(&["solve"], &[b'4'; 70_000]).errors.contains("line 1 is over 65536 bytes"));
}

#[test]
fn threads_keep_the_order_of_the_lines() {
    let input = "444443322556\n4455\n121212\n".repeat(5);
    let solve = |threads| four(&["solve", "--fresh", "--threads", threads], input.as_bytes()).out;
    assert_eq!(solve("4"), solve("1"));
    assert_eq!(solve("4").lines().count(), 15);
}

#[test]
fn answers_a_line_before_the_next_is_sent() {
    for threads in ["1", "2"] {
        let mut process = start(&["solve", "--threads", threads]);
        let mut input = process.stdin.take().unwrap();
        let mut answers = BufReader::new(process.stdout.take().unwrap()).lines();
        for (moves, answer) in [("4", "4 -1"), ("4455", "4455 18")] {
            writeln!(input, "{moves}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(input);
        assert!(process.wait().unwrap().success());
    }
}

#[test]
fn a_book_resumes_from_its_journal_even_after_a_torn_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (journal, book) = (path("journal"), path("book"));
    let generate = |minutes| {
        four(
            &["book", "--plies", "1", "--journal", &journal, "-o", &book, "--minutes", minutes],
            b"",
        )
    };
    assert!(generate("0").errors.contains("0 positions"));

    let whole = std::fs::read_to_string(&journal).unwrap() + "4 -1 9\n3 0 9\n2 1 9\n1 2 9\n";
    std::fs::write(&journal, format!("{whole}44 1")).unwrap();
    assert!(generate("0").errors.contains("5 positions"));
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), whole);

    std::fs::write(&journal, "my notes").unwrap();
    assert!(generate("0").errors.contains("it is some other file"));
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), "my notes");
}
