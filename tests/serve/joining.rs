//! Programs that are seated in a running arcade.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::running::{PLUMMET, Running, plummet, serve, text};

const PATIENCE: Duration = Duration::from_secs(300);

fn example(name: &str) -> String {
    format!("{}/examples/{name}", env!("CARGO_MANIFEST_DIR"))
}

struct Bot {
    process: Child,
    output: BufReader<ChildStdout>,
    id: String,
}

impl Bot {
    fn command(home: &Path, game: &str, words: &[&str], program: &[&str]) -> Command {
        let mut command = Command::new(PLUMMET);
        command.args([game, "join"]).args(words).arg("--").args(program);
        command.env("HOME", home).env("XDG_DATA_HOME", home);
        command
    }

    fn start(mut command: Command) -> Bot {
        command.env("no_proxy", "*").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().expect("a started bot");
        let (mut output, mut line) =
            (BufReader::new(process.stdout.take().expect("a pipe")), String::new());
        output.read_line(&mut line).expect("text");
        let mut bot = Bot {
            process,
            output,
            id: line.trim().rsplit('/').next().unwrap_or_default().to_owned(),
        };
        assert!(line.starts_with("Playing as"), "{:?}", bot.finish());
        bot
    }

    /// Whether it succeeded, and all that it said.
    fn finish(&mut self) -> (bool, String) {
        let mut said = String::new();
        self.output.read_to_string(&mut said).expect("text");
        self.process.stderr.take().expect("a pipe").read_to_string(&mut said).expect("text");
        (self.process.wait().expect("an exit").success(), said)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Other processes bring it about, so there is nothing to wait on but the route.
async fn until(server: &Running, path: &str, is_reached: impl Fn(&Value) -> bool) -> Value {
    until_as(server, "", path, is_reached).await
}

async fn until_as(
    server: &Running,
    token: &str,
    path: &str,
    is_reached: impl Fn(&Value) -> bool,
) -> Value {
    let start = Instant::now();
    loop {
        let seen = server.get_as(token, path).await;
        if is_reached(&seen) {
            return seen;
        }
        assert!(start.elapsed() < PATIENCE, "{path} is still {seen}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

fn complaint(mut command: Command) -> String {
    let output = command.output().expect("a finished command");
    assert!(!output.status.success());
    String::from_utf8(output.stderr).expect("UTF-8")
}

#[tokio::test]
async fn python_and_built_in_bots_of_both_games_finish_round_robins_through_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (home, database) = (folder.path(), folder.path().join("arcade.db"));
    let server = Running::start(serve("0", &database));
    let (teacher, url) = (server.guest("Teacher").await, server.url.clone());
    let (mut paths, mut numbers) = (Vec::new(), Vec::new());
    for game in ["four", "blocks"] {
        let terms = json!({ "name": game, "game": game, "format": "round_robin", "bots": true, "break_s": 0, "first_to": 1 });
        let made = server.post(&teacher, "tournaments", terms).await;
        paths.push(format!("tournaments/{}", text(&made["id"])));
        numbers.push(text(&made["number"]).to_owned());
    }
    let four = |program: &[&str]| {
        Bot::command(home, "four", &[&url, &numbers[0], "--pace=100", "--timeout=60000"], program)
    };
    let blocks = |pps, program: &[&str]| {
        Bot::command(home, "blocks", &[&url, &numbers[1], "--pps", pps, "--timeout=60000"], program)
    };
    let mut over_http = Command::new("python3");
    over_http.args([&example("http_bot.py"), &url, &numbers[0]]).current_dir(home);
    let mut bots = [
        four(&["python3", &example("four_bot.py")]),
        four(&[PLUMMET, "four", "bot", "--level", "4"]),
        over_http,
        blocks("10", &[PLUMMET, "blocks", "bot"]),
        blocks("2", &["python3", &example("blocks_bot.py")]),
        blocks("3", &[PLUMMET, "blocks", "bot"]),
    ]
    .map(Bot::start);
    server
        .post(
            &teacher,
            &format!("{}/actions", paths[0]),
            json!({ "action": "add_bots", "level": 3 }),
        )
        .await;
    for (path, count) in paths.iter().zip([4, 3]) {
        until(&server, path, |it| it["player_count"] == count).await;
    }
    // Four in a Row is quicker, so it starts later, and both are half-way at the restart.
    for path in paths.iter().rev() {
        server.post(&teacher, &format!("{path}/actions"), json!({ "action": "start" })).await;
        until(&server, path, |it| it["round"].as_u64() >= Some(2)).await;
    }
    drop(server);
    let server = Running::start(serve(url.trim_start_matches("http://"), &database));

    for (path, routes, games) in [(&paths[0], "four/games", 6), (&paths[1], "versus/matches", 3)] {
        let tournament = until(&server, path, |it| it["status"] == "finished").await;
        let played =
            tournament["pairings"].as_array().unwrap().iter().filter(|it| it["result"] != "bye");
        assert_eq!(played.clone().count(), games);
        for pairing in played {
            let game = server.get(&format!("{routes}/{}", text(&pairing["game"]))).await;
            assert!(
                ["four_in_a_row", "full_board", "played_out"].contains(&text(&game["ending"])),
                "{game}"
            );
        }
        assert!(
            tournament["standings"]
                .as_array()
                .unwrap()
                .iter()
                .all(|it| it["player"]["bot"] == true)
        );
    }
    for bot in &mut bots {
        let (has_succeeded, said) = bot.finish();
        assert!(has_succeeded && !said.contains("forfeits"), "{said}");
    }
}

#[tokio::test]
async fn a_waiting_bot_takes_the_door_code_keeps_its_identity_and_answers_challenges() {
    let folder = tempfile::tempdir().unwrap();
    let (home, database) = (folder.path(), folder.path().join("arcade.db"));
    let server = Running::start(serve("0", &database));
    let ada = server.guest("Ada").await;
    plummet(&["moderate", "set", "--door", "code", "--code", "OPEN"], &database).unwrap();
    until(&server, "arcade/settings", |it| it["door"] == "code").await;
    let command = |flags: &[&str]| {
        Bot::command(
            home,
            "four",
            &[&[server.url.as_str()], flags].concat(),
            &[PLUMMET, "four", "bot"],
        )
    };
    assert!(complaint(command(&[])).contains("give it with --code"));
    assert!(
        complaint(Bot::command(home, "four", &[&server.url, "bot.py"], &[])).contains("put `--`")
    );

    let first = Bot::start(command(&["--code", "open"]));
    let (id, twin) = (first.id.clone(), Bot::start(command(&["--code", "open"])));
    assert_ne!(id, twin.id);
    drop(first);
    let again = Bot::start(command(&[]));
    assert_eq!(again.id, id);

    let bo = text(&server.post("", "guests", json!({ "code": "open" })).await["token"]).to_owned();
    for (who, game, answer) in
        [(&ada, "sand", "other_game"), (&ada, "four", "accepted"), (&bo, "four", "busy")]
    {
        let asked = server.post(who, "challenges", json!({ "player_id": id, "game": game })).await;
        let is_answered = |list: &Value| {
            list["challenges"].as_array().unwrap().iter().any(|it| {
                it["id"] == asked["id"] && (it["status"] == answer || it["reason"] == answer)
            })
        };
        until_as(&server, who, "challenges", is_answered).await;
    }
}

#[tokio::test]
async fn a_program_that_fails_online_forfeits_at_once_and_its_line_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve("0", &folder.path().join("arcade.db")));
    let (ada, url) = (server.guest("Ada").await, server.url.as_str());
    let join = |game, room: &Value, timeout, program: &[&str]| {
        Bot::command(
            folder.path(),
            game,
            &[url, text(&room["room"]), "--timeout", timeout],
            program,
        )
    };
    let expect_forfeit = async |mut bot: Bot, path: String, reason: &str| {
        let (has_succeeded, said) = bot.finish();
        assert!(!has_succeeded && said.contains(reason), "{said}");
        assert_eq!(server.get(&path).await["ending"], "forfeit");
    };
    for (script, timeout, reason) in [
        (
            "read l; echo banana; sleep 600",
            "60000",
            "asked start: it printed a line that is not a column from 1 to 7: banana",
        ),
        ("sleep 600", "300", "it printed no whole line within 300 ms"),
    ] {
        let room = server.post(&ada, "four/games", json!({ "starts": "opponent" })).await;
        let bot = Bot::start(join("four", &room, timeout, &["sh", "-c", script]));
        expect_forfeit(bot, format!("four/games/{}", text(&room["id"])), reason).await;
    }

    let room = server.post(&ada, "versus/matches", json!({ "game": "blocks" })).await;
    assert!(
        complaint(join("four", &room, "60000", &["cat"])).contains("that is for the game `blocks`")
    );
    let path = format!("versus/matches/{}", text(&room["id"]));
    // Once Ada has left, the first bot is the host, and starts the match as soon as it is full.
    let mut sound =
        Bot::start(join("blocks", &room, "60000", &["python3", &example("blocks_bot.py")]));
    until(&server, &path, |it| it["players"][1].is_object()).await;
    server.post(&ada, &format!("{path}/actions"), json!({ "action": "leave" })).await;
    let script = r#"echo '{"type":"info"}'; read l; echo '{"type":"ready"}'; read l; read l; echo oops >&2; exit 3"#;
    let faulty = Bot::start(join("blocks", &room, "60000", &["sh", "-c", script]));
    expect_forfeit(faulty, path, "it stopped (exit status: 3), saying: oops").await;
    assert!(sound.finish().1.contains("Won against sh (forfeit)"));
}

#[tokio::test]
async fn a_bot_that_counts_on_hold_plays_a_match_out_with_hold_off() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve("0", &folder.path().join("arcade.db")));
    let ada = server.guest("Ada").await;
    // It stakes all on one move, which is of the piece in hold, or else of the first preview.
    let holder = r#"
import json, sys
sys.path.insert(0, sys.argv[1])
from blocks_bot import drops, send
send({"type": "info"})
for message in map(json.loads, sys.stdin):
    if message["type"] == "rules":
        send({"type": "ready"})
    elif message["type"] == "start":
        stack = {(x, y) for y, row in enumerate(message["board"]) for x, it in enumerate(row) if it}
        piece = message["hold"] or message["queue"][1]
    elif message["type"] == "suggest":
        place = min(drops(stack, piece), key=lambda it: abs(it["x"] - 4))
        send({"type": "suggestion", "moves": [{"location": place, "spin": "none"}]})
"#;
    let terms = json!({ "game": "blocks", "first_to": 1, "rules": { "hold": false } });
    let room = server.post(&ada, "versus/matches", terms).await;
    let path = format!("versus/matches/{}", text(&room["id"]));
    let join = |pace| {
        let words = [&server.url, text(&room["room"]), pace, "--timeout=60000"];
        let program = ["python3", "-B", "-c", holder, &example("")];
        Bot::start(Bot::command(folder.path(), "blocks", &words, &program))
    };
    let _first = join("--pps=10");
    until(&server, &path, |it| it["players"][1].is_object()).await;
    server.post(&ada, &format!("{path}/actions"), json!({ "action": "leave" })).await;
    let _second = join("--pps=2");
    let ended = until(&server, &path, |it| it["status"] == "finished").await;
    assert_eq!(ended["ending"], "played_out");
}

/// Python stands in for a proxy that ends TLS.
const TLS_PROXY: &str = r#"
import select, socket, ssl, sys, threading
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("cert.pem", "key.pem")
listener = context.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True)
print(listener.getsockname()[1], flush=True)
def relay(outside):
    inside = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
    while True:
        for ready in [outside] if outside.pending() else select.select([outside, inside], [], [])[0]:
            data = ready.recv(65536)
            if not data:
                return
            (inside if ready is outside else outside).sendall(data)
while True:
    try:
        threading.Thread(target=relay, args=[listener.accept()[0]], daemon=True).start()
    except OSError:
        pass
"#;

#[tokio::test]
async fn a_bot_plays_over_https_but_only_with_a_certificate_that_it_trusts() {
    let folder = tempfile::tempdir().unwrap();
    let (home, server) =
        (folder.path(), Running::start(serve("0", &folder.path().join("arcade.db"))));
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=arcade \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    assert!(
        Command::new("openssl")
            .args(request.split(' '))
            .current_dir(home)
            .output()
            .unwrap()
            .status
            .success()
    );
    let mut process = Command::new("python3")
        .args(["-c", TLS_PROXY, server.url.rsplit(':').next().unwrap()])
        .current_dir(home)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut port) = (BufReader::new(process.stdout.take().unwrap()), String::new());
    output.read_line(&mut port).unwrap();
    let _proxy = Bot { process, output, id: String::new() };

    let room = server
        .post(&server.guest("Ada").await, "four/games", json!({ "starts": "opponent" }))
        .await;
    let link = format!("https://127.0.0.1:{}/four/{}", port.trim(), text(&room["id"]));
    let mut command = Bot::command(home, "four", &[&link], &[PLUMMET, "four", "bot"]);
    assert!(complaint(Bot::command(home, "four", &[&link], &["cat"])).contains("certificate"));
    command.env("SSL_CERT_FILE", home.join("cert.pem"));
    let _bot = Bot::start(command);
    until(&server, &format!("four/games/{}", text(&room["id"])), |it| it["moves"] == "4").await;
}
