//! The bot protocol, from both ends.

mod command;

use command::{PLUMMET, plummet, run};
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
