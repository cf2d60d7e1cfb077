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

use super::records::{ClientLog, GameUpdate};
use super::shared::Shared;
use crate::api::{Guest, text};
use crate::socket::{Socket, UNAVAILABLE};

const MAX_THINK_MS: usize = 30;
const MAX_BACKOFF_MS: usize = 200;
const GAMES_PER_SOCKET: usize = 2;

pub struct Player<'a> {
    number: usize,
    guest: Guest,
    shared: &'a Shared,
    rng: Rng,
    log: ClientLog,
    /// The last move chosen in each game, which is the one to send again.
    chosen: HashMap<String, (usize, Column)>,
    /// What each unanswered request was for, by id.
    requests: HashMap<u64, Purpose>,
    last_request: u64,
    sent: Sent,
    /// The server has confirmed that they are out of the queue for good.
    has_left: bool,
}

enum Purpose {
    Enter,
    Leave,
    Move(String, usize, Column),
}

/// What has been sent since the socket opened or the last 503. Resetting it sends everything again.
#[derive(Default)]
struct Sent {
    watch_queue: bool,
    enter: bool,
    leave: bool,
    /// For each watched game, the last ply sent.
    games: HashMap<String, Option<usize>>,
}

impl<'a> Player<'a> {
    pub fn new(number: usize, guest: Guest, shared: &'a Shared) -> Player<'a> {
        Player {
            number,
            shared,
            rng: Rng::new(number as u64),
            log: ClientLog { id: guest.id.clone(), ..ClientLog::default() },
            guest,
            chosen: HashMap::new(),
            requests: HashMap::new(),
            last_request: 0,
            sent: Sent::default(),
            has_left: false,
        }
    }

    /// Plays until the run is closed and their last game is over.
    pub async fn play(&mut self) -> Result<()> {
        while !self.is_done() {
            if let Some(socket) = self.shared.connect(&self.guest, self.number).await? {
                (self.sent, self.requests) = Default::default();
                self.run_socket(socket).await?;
            }
            sleep(self.pause(MAX_BACKOFF_MS)).await;
        }
        Ok(())
    }

    pub fn into_log(self) -> ClientLog {
        self.log
    }

    /// What the player is waiting for, or `None` if they have finished.
    pub fn describe_wait(&self) -> Option<String> {
        let place = match self.open_games().next() {
            Some((id, news)) => format!("in {id} after {:?}", news.moves()),
            None => "in the queue".to_owned(),
        };
        (!self.is_done()).then(|| format!("player {} is {place}", self.log.id))
    }

    fn is_done(&self) -> bool {
        self.has_left && self.open_games().next().is_none()
    }

    fn open_games(&self) -> impl Iterator<Item = (&String, &GameUpdate)> {
        self.log.games.iter().filter(|(_, news)| !news.is_finished())
    }

    fn games_finished(&self) -> usize {
        self.log.games.len() - self.open_games().count()
    }

    fn pause(&mut self, longest_ms: usize) -> Duration {
        Duration::from_millis(1 + self.rng.below(longest_ms) as u64)
    }

    /// Returns when the socket ends or they are done, and after every few games, so that players
    /// spread to new nodes.
    async fn run_socket(&mut self, mut socket: Socket) -> Result<()> {
        let mut next_turn = Instant::now();
        let last_game = self.games_finished() + GAMES_PER_SOCKET;
        while !self.is_done() && self.games_finished() < last_game {
            tokio::select! {
                text = socket.text() => {
                    let Ok(text) = text else {
                        self.shared.count(|it| &mut it.dropped_sockets);
                        break;
                    };
                    let message: Value = serde_json::from_str(&text)?;
                    if message["type"] == "reconnect" {
                        self.shared.count(|it| &mut it.reconnects);
                        break;
                    }
                    if message["status"] == UNAVAILABLE || message["problem"]["status"] == UNAVAILABLE {
                        self.shared.count(|it| &mut it.refusals);
                        self.requests.retain(|&id, _| message["id"] != id);
                        self.sent = Sent::default();
                        next_turn = Instant::now() + self.pause(MAX_BACKOFF_MS);
                    } else {
                        self.handle(message)?;
                    }
                }
                () = sleep_until(next_turn) => {
                    for message in self.due_messages()? {
                        // If the socket has gone, reading it will say so.
                        _ = socket.send(&message).await;
                    }
                    next_turn = Instant::now() + self.pause(MAX_THINK_MS);
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, mut message: Value) -> Result<()> {
        match message["type"].as_str() {
            Some("four_game") => self.handle_update(serde_json::from_value(message)?),
            Some("queue") => self.handle_queue(&message["queue"]),
            Some("reply") if message["status"].as_u64() < Some(300) => {
                let (id, body) = (message["id"].as_u64(), message["body"].take());
                match id.and_then(|id| self.requests.remove(&id)) {
                    Some(Purpose::Move(game, ply, column)) => {
                        self.log.acknowledged.push((game, ply, column));
                        Ok(())
                    }
                    Some(Purpose::Enter) => self.handle_queue(&body),
                    Some(Purpose::Leave) => {
                        self.has_left = true;
                        self.handle_queue(&body)
                    }
                    None => bail!("a reply came to no request: {message}"),
                }
            }
            Some("reply" | "error") => bail!("player {} was refused: {message}", self.log.id),
            _ => Ok(()),
        }
    }

    fn handle_queue(&mut self, place: &Value) -> Result<()> {
        if place["status"] == "matched" {
            self.log.games.entry(text(&place["game"])?).or_insert_with(|| {
                self.shared.count(|it| &mut it.games_begun);
                GameUpdate::default()
            });
        } else if place["status"] == "idle" {
            // A place can lapse while its node cannot reach the database.
            self.sent.enter = false;
        }
        Ok(())
    }

    fn handle_update(&mut self, later: GameUpdate) -> Result<()> {
        let news = self.log.games.entry(text(&later.game["id"])?).or_default();
        let (was_finished, ply) = (news.is_finished(), news.moves().len());
        news.extend(later)?;
        if news.moves().len() > ply {
            let side = ["second", "first"][news.moves().len() % 2];
            if self
                .shared
                .are_on_different_nodes(&self.log.id, &text(&news.game["players"][side]["id"])?)
            {
                self.shared.count(|it| &mut it.cross_node_moves);
            }
        }
        if news.is_finished() && !was_finished {
            self.shared.count(|it| &mut it.games_ended);
            self.sent.enter = false;
        }
        Ok(())
    }

    /// The messages that are due and have not been sent.
    fn due_messages(&mut self) -> Result<Vec<Value>> {
        let mut messages = Vec::new();
        let open: Vec<_> = self.open_games().map(|(id, _)| id.clone()).collect();
        for (id, _) in self.sent.games.extract_if(|id, _| !open.contains(id)) {
            messages.push(json!({ "type": "unwatch", "game": id }));
        }
        for id in &open {
            if !self.sent.games.contains_key(id) {
                self.sent.games.insert(id.clone(), None);
                let after = self.log.games[id].events.len();
                messages.push(json!({ "type": "watch", "game": id, "after": after }));
            }
            messages.extend(self.next_move(id)?);
        }
        if !replace(&mut self.sent.watch_queue, true) {
            messages.push(json!({ "type": "watch_queue" }));
        }
        if self.shared.is_closed() {
            let is_entering = self.requests.values().any(|it| matches!(it, Purpose::Enter));
            if !is_entering && !replace(&mut self.sent.leave, true) {
                messages.push(self.request(Purpose::Leave, "DELETE", "queue", Value::Null));
            }
        } else if open.is_empty() && !replace(&mut self.sent.enter, true) {
            messages.push(self.request(Purpose::Enter, "POST", "queue", json!({})));
        }
        Ok(messages)
    }

    fn next_move(&mut self, id: &str) -> Result<Option<Value>> {
        let news = &self.log.games[id];
        let ply = news.moves().len();
        let is_own_turn = news.game["players"][["first", "second"][ply % 2]]["id"] == self.log.id;
        if !is_own_turn || self.sent.games.insert(id.to_owned(), Some(ply)) == Some(Some(ply)) {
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
