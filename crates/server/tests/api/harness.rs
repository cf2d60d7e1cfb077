//! What tests do to a server, as its clients.

mod arcade;
mod host;
pub mod live_match;
pub mod tournament;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub use self::arcade::Arcade;

pub const DAY: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone)]
pub struct Guest {
    pub id: String,
    pub token: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.body
    }

    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.body["code"].as_str()), (status, Some(code)), "{self:?}");
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().expect("a string").to_owned()
}

pub fn ids(list: &Value) -> Vec<String> {
    list.as_array().expect("a list").iter().map(|item| text(&item["id"])).collect()
}

impl Arcade {
    pub async fn page(&self, path: &str) -> String {
        let response = self.request(Method::GET, path).send().await.expect("an answer");
        response.text().await.expect("text")
    }

    /// Whether `/metrics` has this line.
    pub async fn has_figure(&self, line: &str) -> bool {
        self.page("/metrics").await.lines().any(|it| it == line)
    }

    pub async fn until_figure(&self, line: &str) {
        eventually(line, async || self.has_figure(line).await).await;
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let prefix = if path.starts_with('/') { "" } else { "/api/v1/" };
        self.client.request(method, format!("http://{}{prefix}{path}", self.address))
    }

    pub async fn send(&self, request: RequestBuilder) -> Reply {
        let response = request.send().await.expect("an answer");
        let status = response.status().as_u16();
        if status >= 400 {
            assert_eq!(response.headers()["content-type"], "application/problem+json");
        }
        Reply { status, body: response.json().await.unwrap_or_default() }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(self.request(Method::GET, path)).await
    }

    pub async fn get_as(&self, who: &Guest, path: &str) -> Reply {
        self.send(self.request(Method::GET, path).bearer_auth(&who.token)).await
    }

    pub async fn call(&self, method: Method, who: &Guest, path: &str, body: Value) -> Reply {
        self.send(self.request(method, path).bearer_auth(&who.token).json(&body)).await
    }

    pub async fn post(&self, who: &Guest, path: &str, body: Value) -> Reply {
        self.call(Method::POST, who, path, body).await
    }

    pub async fn guest(&self) -> Guest {
        let guest = self.send(self.request(Method::POST, "guests")).await.ok();
        Guest { id: text(&guest["id"]), token: text(&guest["token"]) }
    }

    /// A room with `options` that its creator waits in.
    pub async fn bot(&self) -> Guest {
        self.knock("guests", json!({ "bot": true })).await.player()
    }

    pub async fn challenge(&self, from: &Guest, to: &str, mut terms: Value) -> Reply {
        terms["player_id"] = to.into();
        self.post(from, "challenges", terms).await
    }

    pub async fn answer(&self, who: &Guest, challenge: &Value, action: &str) -> Reply {
        let path = format!("challenges/{}/actions", text(&challenge["id"]));
        self.post(who, &path, json!({ "action": action })).await
    }

    /// The game of Four in a Row with this id, with its players put in the order in which they move.
    pub async fn seated(&self, id: String, mut players: [Guest; 2]) -> Game {
        if self.get(&format!("four/games/{id}")).await.ok()["players"]["first"]["id"]
            != players[0].id
        {
            players.reverse();
        }
        Game { id, players }
    }

    pub async fn room(&self, creator: &Guest, options: Value) -> String {
        text(&self.post(creator, "four/games", options).await.ok()["id"])
    }

    /// A game between two new guests, after `moves`.
    pub async fn game(&self, options: Value, moves: &str) -> Game {
        let players = [self.guest().await, self.guest().await];
        let game = Game { id: self.room(&players[0], options).await, players };
        self.join(&game, 1).await.ok();
        self.play_all(&game, moves).await;
        game
    }

    pub async fn join(&self, game: &Game, seat: usize) -> Reply {
        self.post(&game.players[seat], &format!("{}/join", game.path()), json!({})).await
    }

    pub async fn act(&self, game: &Game, seat: usize, action: &str) -> Reply {
        let path = format!("{}/actions", game.path());
        self.post(&game.players[seat], &path, json!({ "action": action })).await
    }

    pub async fn say(&self, who: &Guest, place: &str, line: &str) -> Reply {
        self.post(who, &format!("{place}/chat"), json!({ "text": line })).await
    }

    pub async fn enqueue(&self, who: &Guest) -> Value {
        self.post(who, "four/queue", json!({})).await.ok()
    }

    /// A rated game between two players whose ratings are close.
    pub async fn rated_game(&self, players: [Guest; 2]) -> Game {
        self.enqueue(&players[0]).await;
        let id = text(&self.enqueue(&players[1]).await["game"]);
        self.seated(id, players).await
    }

    pub async fn rating(&self, who: &Guest) -> Value {
        self.get(&format!("players/{}", who.id)).await.ok()["four_rating"].take()
    }

    /// A socket that has had its first news of a game.
    pub async fn watch(&self, game: &Game, who: Option<&Guest>) -> Socket {
        let mut socket = self.socket(who).await;
        socket.send(json!({ "type": "watch", "game": game.id })).await;
        socket.next("four_game").await;
        socket
    }

    /// A socket that has had its first news of the lobby.
    pub async fn watch_lobby(&self, who: Option<&Guest>) -> Socket {
        let mut socket = self.socket(who).await;
        socket.send(json!({ "type": "watch_lobby" })).await;
        socket.next("lobby").await;
        socket
    }

    pub async fn play(&self, game: &Game, seat: usize, ply: usize, column: i64) -> Reply {
        let path = format!("{}/moves", game.path());
        self.post(&game.players[seat], &path, json!({ "ply": ply, "column": column })).await
    }

    pub async fn play_all(&self, game: &Game, moves: &str) {
        for (ply, digit) in moves.bytes().enumerate() {
            self.play(game, ply % 2, ply, (digit - b'0').into()).await.ok();
        }
    }

    pub async fn state(&self, game: &Game) -> Value {
        self.get(&game.path()).await.ok()
    }

    pub async fn socket(&self, who: Option<&Guest>) -> Socket {
        let address = format!("ws://{}/api/v1/socket", self.address);
        let mut request = address.into_client_request().expect("a request");
        if let Some(Guest { token, .. }) = who {
            let bearer = format!("Bearer {token}").parse().expect("a header");
            request.headers_mut().insert("authorization", bearer);
        }
        Socket(tokio_tungstenite::connect_async(request).await.expect("a socket").0)
    }
}

/// Waits for what the server does unasked, and tells no socket of.
pub async fn eventually(what: &str, has_happened: impl AsyncFn() -> bool) {
    let mut ticks = tokio::time::interval(Duration::from_millis(20));
    for _ in 0..3_000 {
        if has_happened().await {
            return;
        }
        ticks.tick().await;
    }
    panic!("it never happened: {what}");
}

pub struct Game {
    pub id: String,
    /// In the order in which they move.
    pub players: [Guest; 2],
}

impl Game {
    pub fn path(&self) -> String {
        format!("four/games/{}", self.id)
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.expect("an open socket");
    }

    /// The next message that `wanted` accepts. Two unasked-for heartbeats mean that none is coming.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut heartbeats = 0;
        while heartbeats < 2 {
            let message = self.0.next().await.expect("an open socket").expect("a message");
            let message: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
            if wanted(&message) {
                return message;
            }
            heartbeats += u32::from(message["type"] == "heartbeat");
        }
        panic!("the message never came");
    }

    /// The code with which the server closes it.
    pub async fn close_code(&mut self) -> u16 {
        loop {
            let message = self.0.next().await.expect("an open socket").expect("a message");
            if let Message::Close(frame) = message {
                return frame.expect("a code").code.into();
            }
        }
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }
}
