use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use reqwest::Client;
use serde_json::{Value, json};

pub const PLUMMET: &str = env!("CARGO_BIN_EXE_plummet");

pub fn serve(listen: &str, database: &Path) -> Command {
    let mut command = Command::new(PLUMMET);
    command.args(["serve", "--listen", listen, "--database"]).arg(database);
    command.env("PLUMMET_LOG", "off");
    command
}

/// What a command prints about `database`, or its complaint.
pub fn plummet(words: &[&str], database: &Path) -> Result<String, String> {
    let output = Command::new(PLUMMET).args(words).env("PLUMMET_DATABASE", database).output();
    let output = output.expect("a finished command");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The names in a folder, in order.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().expect("a folder").flatten();
    let mut names = Vec::from_iter(entries.map(|it| it.file_name().display().to_string()));
    names.sort();
    names
}

pub fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

pub struct Running {
    pub process: Child,
    /// All that it printed as it started.
    pub greeting: String,
    pub url: String,
    client: Client,
}

/// A game of Four in a Row, with the players' tokens in the order in which they move.
pub struct Game {
    pub path: String,
    pub tokens: [String; 2],
}

impl Running {
    pub fn start(mut command: Command) -> Running {
        let mut process = command.stdout(Stdio::piped()).spawn().expect("a started server");
        let (mut output, mut greeting) =
            (BufReader::new(process.stdout.take().expect("piped output")), String::new());
        while !greeting.contains("Ctrl+C") {
            assert_ne!(output.read_line(&mut greeting).expect("text"), 0, "it did not start");
        }
        let url = greeting.split_whitespace().find(|it| it.starts_with("http://"));
        let (url, client) = (url.expect("an address").to_owned(), Client::builder().no_proxy());
        Running { process, greeting, url, client: client.build().expect("a client") }
    }

    pub async fn page(&self, path: &str) -> String {
        let response = self.client.get(format!("{}{path}", self.url)).send().await;
        response.expect("an answer").text().await.expect("text")
    }

    pub async fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.page(&format!("/api/v1/{path}")).await).expect("JSON")
    }

    pub async fn get_as(&self, token: &str, path: &str) -> Value {
        let request = self.client.get(format!("{}/api/v1/{path}", self.url)).bearer_auth(token);
        request.send().await.expect("an answer").json().await.expect("JSON")
    }

    /// Gives the answer, even if it is a problem.
    pub async fn post(&self, token: &str, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}/api/v1/{path}", self.url)).bearer_auth(token);
        request.json(&body).send().await.expect("an answer").json().await.expect("JSON")
    }

    pub async fn guest(&self, name: &str) -> String {
        text(&self.post("", "guests", json!({ "name": name })).await["token"]).to_owned()
    }

    pub async fn game(&self) -> Game {
        let tokens = [self.guest("Ada").await, self.guest("Bo").await];
        let game = self.post(&tokens[0], "four/games", json!({})).await;
        let path = format!("four/games/{}", text(&game["id"]));
        self.post(&tokens[1], &format!("{path}/join"), json!({})).await;
        Game { path, tokens }
    }

    pub async fn play(&self, game: &Game, ply: usize, column: usize) -> Value {
        let body = json!({ "ply": ply, "column": column });
        self.post(&game.tokens[ply % 2], &format!("{}/moves", game.path), body).await
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
