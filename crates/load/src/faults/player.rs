//! A client that does what `docs/api.md` asks and no more. It repeats itself only on a new socket
//! or after a 503, and never polls, so news that the server fails to send leaves it stuck.

use std::collections::HashMap;
use std::mem::replace;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use plummet_four::{Board, Column, casual_move};
use plummet_replay::Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite;

use super::records::{News, Witness};
use super::stage::Stage;
use crate::api::{Guest, text};
use crate::socket::Socket;

const LONGEST_THOUGHT_MS: usize = 30;
const LONGEST_BACKOFF_MS: usize = 200;
const GAMES_A_SOCKET: usize = 2;
const UNAVAILABLE: u16 = 503;

pub struct Player<'a> {
    number: usize,
    token: String,
    stage: &'a Stage,
    rng: Rng,
    witness: Witness,
    /// The last move chosen in each game, which is the one to send again.
    chosen: HashMap<String, (usize, Column)>,
    /// What each unanswered request was for, by id.
    requests: HashMap<u64, Purpose>,
    last_request: u64,
    told: Told,
    /// The server has confirmed that they are out of the queue for good.
    has_left: bool,
}

enum Purpose {
    Enter,
    Leave,
    Move(String, usize, Column),
}

/// What has been said since the socket opened or was last refused. Forgetting it says all again.
#[derive(Default)]
struct Told {
    watch_queue: bool,
    enter: bool,
    leave: bool,
    /// For each watched game, the last ply sent.
    games: HashMap<String, Option<usize>>,
}

impl<'a> Player<'a> {
    pub fn new(number: usize, Guest { id, token }: Guest, stage: &'a Stage) -> Player<'a> {
        Player {
            number,
            token,
            stage,
            rng: Rng::new(number as u64),
            witness: Witness { id, ..Witness::default() },
            chosen: HashMap::new(),
            requests: HashMap::new(),
            last_request: 0,
            told: Told::default(),
            has_left: false,
        }
    }

    /// Plays until the stage is closed and their last game is over.
    pub async fn play(&mut self) -> Result<()> {
        while !self.is_done() {
            if let Some(socket) = self.connect().await? {
                (self.told, self.requests) = Default::default();
                self.converse(socket).await?;
            }
            sleep(self.pause(LONGEST_BACKOFF_MS)).await;
        }
        Ok(())
    }

    pub fn testify(self) -> Witness {
        self.witness
    }

    /// Where they are, unless they have finished.
    pub fn awaits(&self) -> Option<String> {
        let place = match self.open_games().next() {
            Some((id, news)) => format!("in {id} after {:?}", news.moves()),
            None => "in the queue".to_owned(),
        };
        (!self.is_done()).then(|| format!("player {} is {place}", self.witness.id))
    }

    fn is_done(&self) -> bool {
        self.has_left && self.open_games().next().is_none()
    }

    fn open_games(&self) -> impl Iterator<Item = (&String, &News)> {
        self.witness.games.iter().filter(|(_, news)| !news.is_finished())
    }

    fn games_finished(&self) -> usize {
        self.witness.games.len() - self.open_games().count()
    }

    fn pause(&mut self, longest_ms: usize) -> Duration {
        Duration::from_millis(1 + self.rng.below(longest_ms) as u64)
    }

    async fn connect(&self) -> Result<Option<Socket>> {
        let Some(node) = self.stage.node_for(&self.witness.id, self.number) else {
            return Ok(None);
        };
        let error = match node.socket(&self.token).await {
            Ok(socket) => return Ok(Some(socket)),
            Err(error) => error,
        };
        match error.downcast_ref() {
            Some(tungstenite::Error::Http(answer)) if answer.status() != UNAVAILABLE => Err(error),
            _ => Ok(None),
        }
    }

    /// Returns when the socket ends or they are done, and after every few games, so that players
    /// spread to new nodes.
    async fn converse(&mut self, mut socket: Socket) -> Result<()> {
        let mut next_turn = Instant::now();
        let last_game = self.games_finished() + GAMES_A_SOCKET;
        while !self.is_done() && self.games_finished() < last_game {
            tokio::select! {
                text = socket.text() => {
                    let Ok(text) = text else {
                        self.stage.count(|it| &mut it.cuts);
                        break;
                    };
                    let message: Value = serde_json::from_str(&text)?;
                    if message["type"] == "reconnect" {
                        self.stage.count(|it| &mut it.warnings);
                        break;
                    }
                    if message["status"] == UNAVAILABLE || message["problem"]["status"] == UNAVAILABLE {
                        self.stage.count(|it| &mut it.refusals);
                        self.requests.retain(|&id, _| message["id"] != id);
                        self.told = Told::default();
                        next_turn = Instant::now() + self.pause(LONGEST_BACKOFF_MS);
                    } else {
                        self.hear(message)?;
                    }
                }
                () = sleep_until(next_turn) => {
                    for message in self.speak()? {
                        // If the socket has gone, reading it will say so.
                        _ = socket.send(&message).await;
                    }
                    next_turn = Instant::now() + self.pause(LONGEST_THOUGHT_MS);
                }
            }
        }
        Ok(())
    }

    fn hear(&mut self, mut message: Value) -> Result<()> {
        match message["type"].as_str() {
            Some("four_game") => self.hear_news(serde_json::from_value(message)?),
            Some("queue") => self.hear_place(&message["queue"]),
            Some("reply") if message["status"].as_u64() < Some(300) => {
                let (id, body) = (message["id"].as_u64(), message["body"].take());
                match id.and_then(|id| self.requests.remove(&id)) {
                    Some(Purpose::Move(game, ply, column)) => {
                        self.witness.acknowledged.push((game, ply, column));
                        Ok(())
                    }
                    Some(Purpose::Enter) => self.hear_place(&body),
                    Some(Purpose::Leave) => {
                        self.has_left = true;
                        self.hear_place(&body)
                    }
                    None => bail!("a reply came to no request: {message}"),
                }
            }
            Some("reply" | "error") => bail!("player {} was refused: {message}", self.witness.id),
            _ => Ok(()),
        }
    }

    fn hear_place(&mut self, place: &Value) -> Result<()> {
        if place["status"] == "matched" {
            self.witness.games.entry(text(&place["game"])?).or_insert_with(|| {
                self.stage.count(|it| &mut it.games_begun);
                News::default()
            });
        } else if place["status"] == "idle" {
            // A place can lapse while its node cannot reach the database.
            self.told.enter = false;
        }
        Ok(())
    }

    fn hear_news(&mut self, later: News) -> Result<()> {
        let news = self.witness.games.entry(text(&later.game["id"])?).or_default();
        let (was_finished, ply) = (news.is_finished(), news.moves().len());
        news.extend(later)?;
        if news.moves().len() > ply {
            let side = ["second", "first"][news.moves().len() % 2];
            if self.stage.are_apart(&self.witness.id, &text(&news.game["players"][side]["id"])?) {
                self.stage.count(|it| &mut it.crossings);
            }
        }
        if news.is_finished() && !was_finished {
            self.stage.count(|it| &mut it.games_ended);
            self.told.enter = false;
        }
        Ok(())
    }

    /// Whatever is due to be said, and has not been.
    fn speak(&mut self) -> Result<Vec<Value>> {
        let mut messages = Vec::new();
        let open: Vec<_> = self.open_games().map(|(id, _)| id.clone()).collect();
        for (id, _) in self.told.games.extract_if(|id, _| !open.contains(id)) {
            messages.push(json!({ "type": "unwatch", "game": id }));
        }
        for id in &open {
            if !self.told.games.contains_key(id) {
                self.told.games.insert(id.clone(), None);
                let after = self.witness.games[id].events.len();
                messages.push(json!({ "type": "watch", "game": id, "after": after }));
            }
            messages.extend(self.next_move(id)?);
        }
        if !replace(&mut self.told.watch_queue, true) {
            messages.push(json!({ "type": "watch_queue" }));
        }
        if self.stage.is_closed() {
            let is_entering = self.requests.values().any(|it| matches!(it, Purpose::Enter));
            if !is_entering && !replace(&mut self.told.leave, true) {
                messages.push(self.request(Purpose::Leave, "DELETE", "queue", Value::Null));
            }
        } else if open.is_empty() && !replace(&mut self.told.enter, true) {
            messages.push(self.request(Purpose::Enter, "POST", "queue", json!({})));
        }
        Ok(messages)
    }

    fn next_move(&mut self, id: &str) -> Result<Option<Value>> {
        let news = &self.witness.games[id];
        let ply = news.moves().len();
        let is_own_turn =
            news.game["players"][["first", "second"][ply % 2]]["id"] == self.witness.id;
        if !is_own_turn || self.told.games.insert(id.to_owned(), Some(ply)) == Some(Some(ply)) {
            return Ok(None);
        }
        let column = match self.chosen.get(id) {
            Some(&(chosen_ply, column)) if chosen_ply == ply => column,
            _ => casual_move(&news.moves().parse::<Board>()?, &mut self.rng).context("no move")?,
        };
        self.chosen.insert(id.to_owned(), (ply, column));
        // Both ways of moving are put through the fault.
        Ok(Some(if self.rng.below(2) == 0 {
            json!({ "type": "move", "game": id, "ply": ply, "column": column })
        } else {
            let (path, body) =
                (format!("games/{id}/moves"), json!({ "ply": ply, "column": column }));
            self.request(Purpose::Move(id.to_owned(), ply, column), "POST", &path, body)
        }))
    }

    fn request(&mut self, purpose: Purpose, method: &str, path: &str, body: Value) -> Value {
        self.last_request += 1;
        let (id, path) = (self.last_request, format!("/api/v1/four/{path}"));
        self.requests.insert(id, purpose);
        json!({ "type": "request", "id": id, "method": method, "path": path, "body": body })
    }
}
