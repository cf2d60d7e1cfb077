use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use futures_util::{SinkExt, StreamExt};
use plummet_server::{Clock, Config};
use plummet_store::Store;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// A server with a database of its own, and a clock that moves only when told to.
pub struct Arcade {
    pub address: SocketAddr,
    pub folder: TempDir,
    now: Arc<AtomicI64>,
    /// The server has a runtime to itself, so that all its tasks can be stopped dead.
    runtime: Option<Runtime>,
    client: reqwest::Client,
}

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
    pub async fn start() -> Arcade {
        Arcade::start_in(tempfile::tempdir().expect("a temporary folder")).await
    }

    pub async fn start_in(folder: TempDir) -> Arcade {
        let mut arcade = Arcade {
            address: ([127, 0, 0, 1], 0).into(),
            folder,
            now: Arc::new(AtomicI64::new(1_800_000_000_000)),
            runtime: None,
            client: reqwest::Client::builder().no_proxy().build().expect("a client"),
        };
        arcade.restart().await;
        arcade
    }

    pub fn pass(&self, millis: i64) {
        self.now.fetch_add(millis, Ordering::SeqCst);
    }

    pub fn crash(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }

    pub async fn restart(&mut self) {
        self.crash();
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(2).enable_all().build().expect("a runtime");
        let (path, now) = (self.folder.path().join("arcade.db"), self.now.clone());
        let started = runtime.spawn(async move {
            let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
            let address = listener.local_addr().expect("an address");
            let store = Store::open(&path).await.expect("a database");
            let clock = Clock::new(move || now.load(Ordering::SeqCst));
            let config = Config { rate_limit: true, clock };
            tokio::spawn(plummet_server::serve(listener, store, config, std::future::pending()));
            address
        });
        self.address = started.await.expect("a started server");
        self.runtime = Some(runtime);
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

    pub async fn enqueue(&self, who: &Guest) -> Value {
        self.post(who, "four/queue", json!({})).await.ok()
    }

    /// A rated game between two players whose ratings are close.
    pub async fn rated_game(&self, mut players: [Guest; 2]) -> Game {
        self.enqueue(&players[0]).await;
        let id = text(&self.enqueue(&players[1]).await["game"]);
        if self.get(&format!("four/games/{id}")).await.ok()["players"]["first"]["id"]
            != players[0].id
        {
            players.reverse();
        }
        Game { id, players }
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

impl Drop for Arcade {
    fn drop(&mut self) {
        self.crash();
    }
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

    pub async fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }
}
