//! Falling matches, played by hand.

use plummet_blocks::{Game, Input, Key};
use plummet_replay::{Timed, write_log};
use serde_json::{Value, json};

use super::{Arcade, Guest, Reply, Socket, text};

/// A match of Block Fall whose first round is counting down, with a socket for each seat.
pub struct LiveMatch {
    pub id: String,
    pub players: Vec<Guest>,
    pub sockets: Vec<Socket>,
    pub round: u32,
    pub clock: u32,
}

pub fn path(id: &str) -> String {
    format!("versus/matches/{id}")
}

impl Arcade {
    pub async fn match_room(&self, host: &Guest, options: Value) -> String {
        text(&self.post(host, "versus/matches", options).await.ok()["id"])
    }

    pub async fn room_of_bots(&self, host: &Guest, bots: usize) -> String {
        let id = self.match_room(host, json!({ "game": "blocks", "seats": 8 })).await;
        for _ in 0..bots {
            self.act_in(host, &id, json!({ "action": "add_bot", "level": 6 })).await.ok();
        }
        id
    }

    pub async fn join_match(&self, who: &Guest, id: &str) -> Reply {
        self.post(who, &format!("{}/join", path(id)), json!({})).await
    }

    pub async fn act_in(&self, who: &Guest, id: &str, action: Value) -> Reply {
        let body = if action.is_string() { json!({ "action": action }) } else { action };
        self.post(who, &format!("{}/actions", path(id)), body).await
    }

    pub async fn watch_match(&self, who: Option<&Guest>, id: &str) -> Socket {
        let mut socket = self.socket(who).await;
        socket.send(json!({ "type": "watch", "game": id })).await;
        socket.next("versus_match").await;
        socket
    }

    pub async fn sit_down(&self, id: String, players: Vec<Guest>) -> LiveMatch {
        let mut sockets = Vec::new();
        for player in &players {
            sockets.push(self.watch_match(Some(player), &id).await);
        }
        LiveMatch::at(id, players, sockets).await
    }

    pub async fn live_match(&self, seats: usize, first_to: u8) -> LiveMatch {
        let mut players = vec![self.guest().await];
        let options = json!({ "game": "blocks", "seats": seats, "first_to": first_to });
        let id = self.match_room(&players[0], options).await;
        while players.len() < seats {
            players.push(self.guest().await);
            self.join_match(&players[players.len() - 1], &id).await.ok();
        }
        self.act_in(&players[0], &id, json!("start")).await.ok();
        self.sit_down(id, players).await
    }

    pub async fn rated_match(&self, game: &str) -> (String, Vec<Guest>) {
        let (mut players, queue) =
            (vec![self.guest().await, self.guest().await], format!("{game}/queue"));
        self.post(&players[0], &queue, json!({})).await.ok();
        let id = text(&self.post(&players[1], &queue, json!({})).await.ok()["game"]);
        if self.get(&path(&id)).await.ok()["players"][0]["id"] != players[0].id {
            players.reverse();
        }
        (id, players)
    }

    pub async fn rated_games(&self, who: &Guest) -> [Value; 3] {
        let profile = self.get(&format!("players/{}", who.id)).await.ok();
        ["blocks", "sand", "four"].map(|game| profile[format!("{game}_rating")]["games"].clone())
    }
}

impl LiveMatch {
    pub async fn at(id: String, players: Vec<Guest>, sockets: Vec<Socket>) -> LiveMatch {
        let mut live = LiveMatch { id, players, sockets, round: 0, clock: 0 };
        live.await_round().await;
        live
    }

    pub async fn await_round(&mut self) {
        (self.round, self.clock) = (self.round + 1, 0);
        for (seat, socket) in self.sockets.iter_mut().enumerate() {
            let news = socket.until(|it| it["bulletin"]["round"] == self.round).await;
            assert_eq!(news["bulletin"]["opening"]["seat"], seat);
        }
    }

    pub fn play(&self, millis: u32, drops: u32) -> Value {
        let keys = [Input::Press(Key::HardDrop), Input::Release(Key::HardDrop)];
        let (since, until) = (self.clock, self.clock + millis);
        let inputs: Vec<_> =
            (0..drops).flat_map(|_| keys.map(|input| Timed { at: until, input })).collect();
        let stretch =
            json!({ "since": since, "until": until, "log": write_log::<Game>(&inputs, since) });
        json!({ "type": "play", "game": self.id, "play": { "round": self.round, "epoch": 0, "stretch": stretch } })
    }

    /// Plays past the countdown, and then all but `winner` top out.
    pub async fn win_round(&mut self, arcade: &Arcade, winner: usize) {
        for is_last in [false, true] {
            arcade.pass(1_600);
            for seat in 0..self.sockets.len() {
                let play = self.play(1_600, if is_last && seat != winner { 30 } else { 0 });
                self.sockets[seat].send(play).await;
                if !is_last {
                    // Its answer shows that the stretch is in, before more time passes.
                    self.sockets[seat]
                        .send(json!({ "type": "request", "id": 1, "method": "GET", "path": "/" }))
                        .await;
                    self.sockets[seat].next("reply").await;
                }
            }
            self.clock += 1_600;
        }
        let mut watcher = arcade.watch_match(None, &self.id).await;
        let is_over = arcade.get(&path(&self.id)).await.ok()["status"] == "finished";
        let is_decided = |it: &Value| {
            it["bulletin"]["score"]["decided"] == true || it["game"]["status"] == "finished"
        };
        if !is_over {
            watcher.until(is_decided).await;
        }
    }

    pub async fn next_round(&mut self, arcade: &Arcade) {
        arcade.pass(3_000);
        self.await_round().await;
    }

    pub async fn result(&mut self, seat: usize) -> Value {
        self.sockets[seat].until(|it| it["game"]["status"] == "finished").await["game"].take()
    }
}
