//! An entrant who does what the page does: goes to each game that their entries name, and watches
//! the standings in between. They never poll, so news that the server fails to send stalls them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use plummet_four::{Board, Column, casual_move};
use plummet_replay::Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::api::text;
use crate::socket::{Socket, UNAVAILABLE};

pub enum Report {
    GameEnded,
    /// From sending a game's last move until the standings had its result.
    StandingsTook(Duration),
}

/// One entrant, for the life of one socket.
pub struct Entrant<'a> {
    id: &'a str,
    socket: Socket,
    longest_think_ms: usize,
    report: &'a dyn Fn(Report),
    /// The latest game to which they were sent, with its tournament.
    game: Option<(String, String)>,
    is_playing: bool,
    /// The next move, and when it is due.
    planned: Option<(Instant, usize, Column)>,
    /// The ply of their latest move, and when it was sent.
    sent: Option<(usize, Instant)>,
    /// The tournament whose standings they are watching.
    watched: Option<String>,
    /// A game that their move ended and that the standings do not have yet, and when they moved.
    uncounted: Option<(String, Instant)>,
}

// Of each message, only these fields are kept: the generator shares the server's cores.
#[derive(Deserialize)]
struct Message<'a> {
    r#type: &'a str,
    #[serde(default)]
    entries: Vec<Value>,
    #[serde(default)]
    game: Value,
    tournament: Option<View>,
    #[serde(default)]
    problem: Value,
}

#[derive(Deserialize)]
struct View {
    viewer: Value,
}

impl<'a> Entrant<'a> {
    pub fn new(
        id: &'a str,
        socket: Socket,
        longest_think_ms: usize,
        report: &'a dyn Fn(Report),
    ) -> Entrant<'a> {
        let (game, is_playing, planned, sent, watched, uncounted) = Default::default();
        Entrant {
            id,
            socket,
            longest_think_ms,
            report,
            game,
            is_playing,
            planned,
            sent,
            watched,
            uncounted,
        }
    }

    /// Returns once the socket has ended, or the server is stopping or has answered 503.
    pub async fn play(mut self) -> Result<()> {
        self.send(json!({ "type": "watch_entries" })).await;
        loop {
            let due = self.planned.map(|(due, ..)| due);
            tokio::select! {
                received = self.socket.text() => {
                    let Ok(received) = received else { return Ok(()) };
                    let message: Message = serde_json::from_str(&received)?;
                    if message.r#type == "reconnect" || message.problem["status"] == UNAVAILABLE {
                        return Ok(());
                    }
                    self.handle(message).await?;
                }
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {
                    self.send_move().await;
                }
            }
        }
    }

    async fn handle(&mut self, message: Message<'_>) -> Result<()> {
        match (message.r#type, message.tournament) {
            ("entries", _) => self.follow(&message.entries).await?,
            ("four_game", _) => self.take_game(&message.game)?,
            ("tournament", Some(View { viewer })) => {
                let in_play = &viewer["standing"]["game"];
                if let Some((_, moved)) = self.uncounted.take_if(|(game, _)| in_play != game) {
                    (self.report)(Report::StandingsTook(moved.elapsed()));
                }
            }
            ("error", _) => bail!("entrant {} was refused: {}", self.id, message.problem),
            _ => {}
        }
        self.watch_standings().await;
        Ok(())
    }

    async fn follow(&mut self, entries: &[Value]) -> Result<()> {
        let Some(entry) = entries.iter().find(|it| it["next"]["step"] == "play") else {
            return Ok(());
        };
        let (game, tournament) = (text(&entry["next"]["game"])?, text(&entry["id"])?);
        match self.game.replace((game.clone(), tournament)) {
            Some((last, _)) if last == game => return Ok(()),
            Some((last, _)) => self.send(json!({ "type": "unwatch", "game": last })).await,
            None => {}
        }
        (self.is_playing, self.planned, self.sent) = (true, None, None);
        self.send(json!({ "type": "watch", "game": game })).await;
        Ok(())
    }

    fn take_game(&mut self, game: &Value) -> Result<()> {
        let (id, moves) = (text(&game["id"])?, text(&game["moves"])?);
        if !self.is_playing || self.game.as_ref().is_none_or(|(present, _)| *present != id) {
            return Ok(());
        }
        let ply = moves.len();
        if game["status"] == "finished" {
            (self.is_playing, self.planned) = (false, None);
            let last_move = self.sent.filter(|&(sent, _)| sent + 1 == ply);
            self.uncounted = last_move.map(|(_, at)| (id, at)).or(self.uncounted.take());
            (self.report)(Report::GameEnded);
        } else if game["players"][["first", "second"][ply % 2]]["id"] == self.id
            && self.planned.is_none()
            && self.sent.is_none_or(|(sent, _)| sent < ply)
        {
            // The same on any socket, so that a move which is sent again is the same move.
            let mut seed = DefaultHasher::new();
            (id, ply).hash(&mut seed);
            let mut rng = Rng::new(seed.finish());
            let column = casual_move(&moves.parse::<Board>()?, &mut rng).context("no move")?;
            let think = Duration::from_millis(rng.below(self.longest_think_ms) as u64);
            self.planned = Some((Instant::now() + think, ply, column));
        }
        Ok(())
    }

    async fn send_move(&mut self) {
        if let (Some((_, ply, column)), Some((game, _))) = (self.planned.take(), &self.game) {
            self.sent = Some((ply, Instant::now()));
            self.send(json!({ "type": "move", "game": game, "ply": ply, "column": column })).await;
        }
    }

    /// They stay for as long as a result is awaited, so that a slow one is timed too.
    async fn watch_standings(&mut self) {
        let is_wanted = !self.is_playing || self.uncounted.is_some();
        let wanted = self.game.as_ref().filter(|_| is_wanted).map(|(_, id)| id.clone());
        if wanted == self.watched {
            return;
        }
        if let Some(id) = std::mem::replace(&mut self.watched, wanted.clone()) {
            self.send(json!({ "type": "unwatch_tournament", "tournament": id })).await;
        }
        if let Some(id) = wanted {
            self.send(json!({ "type": "watch_tournament", "tournament": id })).await;
        }
    }

    /// If the socket has gone, reading it will say so.
    async fn send(&mut self, message: Value) {
        _ = self.socket.send(&message).await;
    }
}
