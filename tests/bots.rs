//! Bots of both games, and duels between them.

mod command;

use std::io::{Seek, Write};
use std::process::Command;

use command::{PLUMMET, plummet, run};
use plummet_blocks::{Game, Key};
use plummet_blocks_bot::{Position, Stroke};
use plummet_replay::Tape;
use plummet_versus::VersusGame;
use serde_json::{Value, json};

fn own_bot() -> String {
    shlex::try_join([PLUMMET, "blocks", "bot"]).expect("a command")
}

/// A bot that agrees the rules, and runs `script` when asked for a move.
fn shell_bot(script: &str) -> String {
    let whole = format!(
        r#"echo '{{"type":"info","name":"Shell"}}'
        while read -r line; do case $line in
            *rules*) echo '{{"type":"ready"}}';; *suggest*) {script};; *quit*) exit;;
        esac; done"#
    );
    shlex::try_join(["sh", "-c", &whole]).expect("a command")
}

#[test]
fn the_example_bot_needs_no_previews() {
    let start = json!({ "type": "start", "hold": null, "queue": ["O"], "board": [] });
    let mut messages = tempfile::tempfile().unwrap();
    writeln!(messages, "{start}\n{}", json!({ "type": "suggest" })).unwrap();
    messages.rewind().unwrap();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/blocks_bot.py");
    let output = Command::new("python3").arg(example).stdin(messages).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains(r#""moves": [{"#));
}

#[test]
fn the_bot_follows_a_game_and_skips_what_it_does_not_know() {
    let mut board = vec![vec![json!(null); 10]; 40];
    (0..5).for_each(|y| board[y][1..].fill(json!("G")));
    let turn = |x| json!({ "location": { "type": "O", "orientation": "north", "x": x, "y": 5 }, "spin": "none" });
    let messages = [
        json!({ "type": "suggest" }),
        json!({ "type": "rules", "randomizer": "general_bag", "colour": "blue" }),
        json!({ "type": "weather" }),
        json!("not a message"),
        json!({ "type": "start", "hold": null, "queue": ["O"], "combo": 0, "back_to_back": true, "board": board,
                "randomizer": { "type": "uniform" } }),
        json!({ "type": "play", "move": turn(8) }),
        json!({ "type": "suggest" }),
        json!({ "type": "play", "move": turn(-2_000_000) }),
        json!({ "type": "new_piece", "piece": "I" }),
        json!({ "type": "suggest" }),
        json!({ "type": "stop" }),
        json!({ "type": "suggest" }),
    ];
    let input: String = messages.iter().map(|message| format!("{message}\r\n")).collect();
    let output = plummet(&["blocks", "bot"], input.as_bytes()).unwrap();
    let answers: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let kinds: Vec<_> = answers.iter().map(|answer| answer["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["info", "ready", "suggestion", "suggestion"]);
    assert_eq!(answers[2]["moves"], json!([]));
    assert_eq!(
        answers[3]["moves"][0]["location"],
        json!({ "type": "I", "orientation": "east", "x": 0, "y": 2 })
    );
}

#[test]
fn a_duel_reports_its_wins_and_leaves_replays_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let (bot, replays) = (own_bot(), folder.path().to_str().unwrap());
    let flags = [
        "--games",
        "2",
        "--think",
        "0",
        "--pieces",
        "60",
        "--timeout",
        "60000",
        "--replays",
        replays,
    ];
    let (report, progress) = run(&[&["blocks", "duel", &bot, &bot], &flags[..]].concat(), b"");
    let report = report.expect(&progress);
    assert!(progress.contains("game 2: ") && report.contains("95% interval"), "{report}");
    assert_eq!(report.matches(" 0 forfeited").count(), 2, "{report}");

    let verified =
        plummet(&["replay", "verify", &format!("{replays}/game-002.plummet")], b"").unwrap();
    let verified: Value = serde_json::from_str(&verified).unwrap();
    assert_eq!(verified["players"], json!(["Plummet", "Plummet"]));
    assert!(verified["rounds"][0]["boards"][1]["tally"]["lines"].as_u64() > Some(3), "{verified}");
}

#[test]
fn a_bot_that_hangs_crashes_or_cheats_forfeits_each_game_with_the_reason() {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"full"}"#;
    let suggest = |moves: &str| format!(r#"echo '{{"type":"suggestion","moves":[{moves}]}}'"#);
    for (bot, timeout, reason) in [
        (shell_bot(":"), "1500", "it sent no suggestion message within 1500 ms"),
        (shell_bot("exit 3"), "60000", "it stopped (exit status: 3)"),
        (
            shell_bot("sleep 600 & echo oops >&2; exit 4"),
            "60000",
            "it stopped (exit status: 4), saying: oops",
        ),
        (shell_bot("echo hello"), "60000", "it sent a line that is not a message"),
        (shell_bot(&suggest(floating)), "60000", "it suggested only illegal moves"),
        (shell_bot(&suggest("")), "60000", "it suggested no move"),
        (shell_bot(r#"echo '{"type":"error","reason":"tired"}'"#), "60000", "it refused: tired"),
    ] {
        let flags = ["--games", "2", "--think", "0", "--no-replays", "--timeout", timeout];
        let (report, progress) =
            run(&[&["blocks", "duel", &own_bot(), &bot], &flags[..]].concat(), b"");
        assert_eq!(progress.matches(&format!("B forfeits: {reason}")).count(), 2, "{progress}");
        let report = report.unwrap();
        assert!(report.contains("B, Shell: 0 won, 2 forfeited"), "{report}");
        assert!(report.contains("every game was forfeited") && !report.contains('%'), "{report}");
    }
    let complaint = plummet(&["blocks", "duel", &own_bot(), "no-such-bot"], b"").unwrap_err();
    assert!(complaint.contains("cannot run no-such-bot"), "{complaint}");
}

/// The bot's child holds a named pipe open, so the pipe's end shows that the child has gone.
#[cfg(target_os = "linux")]
#[test]
fn a_bots_children_end_with_it_even_when_the_duel_is_interrupted() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    for (timeout, signal) in [("1500", None), ("600000", Some(Signal::INT))] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let bot = "sh -c '(echo started; sleep 60; echo survived) >pipe & wait'";
        let mut duel = Command::new(PLUMMET)
            .args(["blocks", "duel", &own_bot(), bot, "--games", "1", "--timeout", timeout])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(std::fs::File::open(pipe).unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "started");
        signal.inspect(|&signal| kill_process(Pid::from_child(&duel), signal).unwrap());
        assert_eq!(duel.wait().unwrap().success(), signal.is_none());
        assert!(lines.next().is_none());
        // Beside the pipe, a folder of replays only if there is one in it.
        assert_eq!(folder.path().read_dir().unwrap().count(), 1 + usize::from(signal.is_none()));
    }
}

fn python(example: &str) -> String {
    let path = format!("{}/examples/{example}", env!("CARGO_MANIFEST_DIR"));
    shlex::try_join(["python3", &path]).expect("a command")
}

fn four_bot(level: &str) -> String {
    shlex::try_join([PLUMMET, "four", "bot", "--level", level, "--seed", "1"]).expect("a command")
}

fn duel_json(words: &[&str]) -> Value {
    let (report, progress) =
        run(&[words, &["--json", "--seed", "1", "--timeout", "60000"]].concat(), b"");
    serde_json::from_str(&report.expect(&progress)).expect("JSON")
}

#[test]
fn the_four_bot_answers_each_line_and_goes_on_past_a_bad_one() {
    assert_eq!(plummet(&["four", "bot"], b"start\r\n\n121212\n4455").unwrap(), "4\n1\n3\n");
    let complaint = plummet(&["four", "bot", "--level", "1"], b"48\n1212121\n").unwrap_err();
    assert!(complaint.contains("line 1: ") && complaint.contains("line 2: "), "{complaint}");
}

#[test]
fn a_four_duel_plays_each_opening_from_both_sides_and_ranks_the_field() {
    let folder = tempfile::tempdir().unwrap();
    let bots = [four_bot("1"), four_bot("6"), python("four_bot.py")];
    let flags = ["--games", "20", "--replays", folder.path().to_str().unwrap()];
    let report = duel_json(&[&["four", "duel", &bots[0], &bots[1], &bots[2]], &flags[..]].concat());
    let [beginner, perfect, starter] = [0, 1, 2].map(|it| &report["players"][it]);
    // From an opening that is drawn, perfect play cannot lose.
    assert_eq!(perfect["losses"], 0);
    for player in [beginner, perfect, starter] {
        assert_eq!(
            ["wins", "draws", "losses"].map(|it| player[it].as_u64().unwrap()).iter().sum::<u64>(),
            40
        );
        assert_eq!(player["forfeits"], 0);
    }
    assert!(perfect["elo"]["low"].as_i64() > starter["elo"]["high"].as_i64(), "{report}");
    assert!(starter["against"][0].as_f64() > Some(10.0), "{report}");

    let game = |number: u32| {
        std::fs::read_to_string(folder.path().join(format!("game-{number:03}-B-C.txt"))).unwrap()
    };
    let opening = |number| game(number).lines().last().unwrap()[..4].to_owned();
    assert!(opening(1) == opening(2) && opening(2) != opening(3));
    assert!(
        game(1).starts_with(&format!("# First: {PLUMMET}"))
            && game(2).starts_with("# First: python3")
    );
}

#[test]
fn a_four_bot_that_hangs_crashes_or_prints_nonsense_forfeits_with_the_line() {
    for (script, timeout, reason) in [
        ("sleep 600", "300", "it printed no whole line within 300 ms"),
        ("read l; echo oops >&2; exit 3", "60000", "it stopped (exit status: 3), saying: oops"),
        ("while read l; do echo I pick 4; done", "60000", "not a column from 1 to 7: I pick 4"),
        ("while read l; do echo 0; done", "60000", "not a column from 1 to 7: 0"),
    ] {
        let bot = shlex::try_join(["sh", "-c", script]).unwrap();
        let flags = ["--games", "2", "--no-replays", "--timeout", timeout];
        let (report, progress) = run(&[&["four", "duel", &bot, &bot], &flags[..]].concat(), b"");
        assert_eq!(progress.matches(reason).count(), 2, "{progress}");
        assert!(report.unwrap().contains("every game was forfeited"));
    }
}

#[test]
fn a_four_bot_may_answer_one_line_and_stop() {
    let once = shlex::try_join([
        "sh",
        "-c",
        r#"read -r line; echo "$line" | "$0" four bot --level 1"#,
        PLUMMET,
    ])
    .unwrap();
    let report =
        duel_json(&["four", "duel", &once, &four_bot("1"), "--games", "2", "--no-replays"]);
    assert_eq!(report["players"][0]["forfeits"], 0, "{report}");
}

#[test]
fn a_blocks_duel_of_three_has_a_crosstable_and_the_python_starter_clears_lines() {
    let folder = tempfile::tempdir().unwrap();
    let (starter, broken, replays) =
        (python("blocks_bot.py"), shell_bot("exit 3"), folder.path().to_str().unwrap());
    let flags = [
        "--games",
        "1",
        "--think",
        "0",
        "--pieces",
        "100",
        "--seed",
        "1",
        "--timeout",
        "60000",
        "--replays",
        replays,
    ];
    let table =
        plummet(&[&["blocks", "duel", &broken, &starter, &starter], &flags[..]].concat(), b"")
            .unwrap();
    let rows =
        Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    assert_eq!(
        [&rows[0], &rows[3]],
        ["Bot Points Elo Range B C A", "A Shell 0 - - 0 0 -"],
        "{table}"
    );
    assert!(
        rows[1].starts_with("B Flat stacker 1.5 +0 -") && rows[1].ends_with(" - 0.5 1"),
        "{table}"
    );

    let verified =
        plummet(&["replay", "verify", &format!("{replays}/game-001-B-C.plummet")], b"").unwrap();
    let verified: Value = serde_json::from_str(&verified).unwrap();
    assert!(verified["rounds"][0]["boards"][0]["tally"]["lines"].as_u64() > Some(30), "{verified}");
}

/// The Python programs in the manual's page on bots, in order.
fn programs_in_the_manual() -> Vec<&'static str> {
    let blocks = include_str!("../docs/bots.md").split("```python\n").skip(1);
    blocks.filter_map(|block| block.split("```").next()).collect()
}

#[test]
fn the_manuals_five_line_bot_plays_and_its_seed_deals_the_games_pieces() {
    let programs = programs_in_the_manual();
    let bot = shlex::try_join(["python3", "-c", programs[0]]).unwrap();
    let report = duel_json(&["four", "duel", &bot, &four_bot("1"), "--games", "4", "--no-replays"]);
    assert_eq!(report["players"][0]["forfeits"], 0, "{report}");

    let script =
        format!("{}\nprint(*[it for it, _ in zip(pieces(2**64 - 5), range(21))])", programs[1]);
    let dealt =
        std::process::Command::new("python3").args(["-c", &script]).output().unwrap().stdout;
    let mut game = Tape::<Game>::blank(u64::MAX - 4, Game::match_setup());
    let mut pieces = Vec::new();
    game.advance_to(3_000);
    while pieces.len() < 7 {
        pieces.push(format!("{:?}", game.game().pose().unwrap().piece));
        Stroke::Tap(Key::HardDrop).inputs().into_iter().for_each(|input| game.apply(input));
        game.advance_to(game.now_ms() + 200);
    }
    pieces.extend(Position::of(game.game()).unwrap().queue.iter().map(|it| format!("{it:?}")));
    assert!(String::from_utf8(dealt).unwrap().starts_with(&pieces.join(" ")), "{pieces:?}");
}
