//! One careless program among many players at one address.

use plummet_bench::players::block_fall;
use plummet_blocks::Mode;
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::accounts::PASSWORD;
use crate::harness::{Arcade, Guest, Reply, text};

/// More than any address is allowed at once.
const MANY: u32 = 450;

/// The number of requests, of `tries`, that were not refused as too many.
async fn allowed(tries: u32, send: impl AsyncFn(u32) -> Reply) -> u32 {
    let mut count = 0;
    for attempt in 0..tries {
        count += u32::from(send(attempt).await.status != 429);
    }
    count
}

async fn new_room(arcade: &Arcade, host: &Guest) -> String {
    format!("rooms/{}", text(&arcade.post(host, "four/games", json!({})).await.ok()["room"]))
}

#[tokio::test]
async fn polling_a_room_costs_nothing_with_a_token_or_without() {
    let arcade = Arcade::start().await;
    let (host, friend) = (arcade.guest().await, arcade.guest().await);
    let room = new_room(&arcade, &host).await;
    assert_eq!(allowed(MANY, async |_| arcade.get_as(&host, &room).await).await, MANY);
    assert_eq!(allowed(MANY, async |_| arcade.get(&room).await).await, MANY);
    arcade.get_as(&friend, &new_room(&arcade, &host).await).await.ok();
    arcade.get(&new_room(&arcade, &host).await).await.ok();
}

#[tokio::test]
async fn guessing_at_rooms_stops_only_the_guesser() {
    let arcade = Arcade::start().await;
    let (guesser, classmate) = (arcade.guest().await, arcade.guest().await);
    let (own, secret) = (new_room(&arcade, &guesser).await, new_room(&arcade, &classmate).await);
    assert!(allowed(2 * MANY, async |_| arcade.get("rooms/000000").await).await < 2 * MANY);
    assert!(allowed(MANY, async |_| arcade.get_as(&guesser, "rooms/000000").await).await < 200);

    // One more try is allowed every few seconds, which a wrong guess takes.
    while arcade.get_as(&guesser, "rooms/000000").await.status == 429 {}
    arcade.get_as(&guesser, &secret).await.refused(429, "rate_limited");
    arcade.get_as(&guesser, &own).await.ok();
    arcade.get_as(&classmate, &own).await.ok();
}

#[tokio::test]
async fn loops_that_fail_spend_none_of_the_addresss_sign_ins_or_guests() {
    let arcade = Arcade::start().await;
    let bot = arcade.guest().await;
    assert!(allowed(MANY, async |_| arcade.sign_in("nobody", "a guess").await).await < 100);
    let too_short = json!({ "login": "bot", "password": "short" });
    assert!(
        allowed(MANY, async |_| arcade.set_password(&bot, too_short.clone()).await).await < 100
    );
    let nameless = || arcade.request(Method::POST, "guests").json(&json!({ "name": "" }));
    assert_eq!(allowed(2 * MANY, async |_| arcade.send(nameless()).await).await, 2 * MANY);
    arcade.member("ada").await;
    arcade.sign_in("ada", PASSWORD).await.ok();
}

#[tokio::test]
async fn one_player_can_share_only_a_part_of_what_their_address_can() {
    let arcade = Arcade::start().await;
    let (bot, classmate) = (arcade.guest().await, arcade.guest().await);
    let share = async |who, seed: u32| {
        let file = block_fall(seed.into(), Mode::Marathon, 10).to_bytes().unwrap();
        arcade.upload(who, "replays", file).await
    };
    let mut shared = 0;
    loop {
        let reply = share(&bot, shared).await;
        shared += u32::from(reply.status == 200);
        assert!(shared < 300 && [200, 429].contains(&reply.status), "{reply:?}");
        // The limit on all of a player's writes is met first.
        if reply.body["detail"].as_str().is_some_and(|it| it.contains("shared")) {
            break;
        }
    }
    share(&classmate, 0).await.ok();
}

#[tokio::test]
async fn one_player_cannot_start_matches_with_bots_without_end() {
    let arcade = Arcade::start().await;
    let host = arcade.guest().await;
    let mut id = arcade.room_of_bots(&host, 1).await;
    arcade.act_in(&host, &id, json!("start")).await.ok();
    for _ in 0..90 {
        arcade.act_in(&host, &id, json!("forfeit")).await.ok();
        arcade.until_figure("plummet_live_matches 0").await;
        let reply = arcade.act_in(&host, &id, json!("offer_rematch")).await;
        if reply.status == 429 {
            return assert!(text(&reply.body["detail"]).contains("bots"), "{reply:?}");
        }
        id = text(&reply.ok()["next_game"]);
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn one_player_can_leave_only_so_many_sockets_open() {
    let arcade = Arcade::start().await;
    let (bot, mut sockets) = (arcade.guest().await, Vec::new());
    for _ in 0..100 {
        sockets.push(arcade.socket(Some(&bot)).await);
    }
    let mut request =
        format!("ws://{}/api/v1/socket", arcade.address).into_client_request().unwrap();
    request.headers_mut().insert("authorization", format!("Bearer {}", bot.token).parse().unwrap());
    let outcome = tokio_tungstenite::connect_async(request).await;
    assert!(matches!(outcome, Err(Error::Http(response)) if response.status() == 429));
    arcade.socket(Some(&arcade.guest().await)).await;
}

/// Reads one answer, and gives its head.
async fn read_answer(stream: &mut BufReader<TcpStream>) -> String {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert!(stream.read_line(&mut head).await.expect("a line") > 0, "the connection closed");
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    stream.read_exact(&mut vec![0; length.expect("a length")]).await.expect("a body");
    head
}

#[tokio::test]
async fn a_connection_outlives_a_refusal_whose_body_comes_late() {
    let arcade = Arcade::start().await;
    let mut stream = BufReader::new(TcpStream::connect(arcade.address).await.unwrap());
    let head = |path: &str, length: usize, more: &str| {
        format!("POST {path} HTTP/1.1\r\nhost: a\r\ncontent-length: {length}\r\n{more}\r\n")
    };
    for (path, more, early, late, status) in [
        ("/api/v1/four/games", "", 0, 2, 401),
        ("/api/v1/guests", "origin: http://other.example\r\n", 0, 2, 403),
        ("/api/v1/nothing", "", 0, 2, 404),
        ("/api/v1/lobby", "", 1, 1, 405),
        ("/api/v1/guests", "", 20_000, 2_000_000, 413),
        ("/api/v1/runs", "", 0, 1_000_000, 401),
    ] {
        let start = head(path, early + late, more) + &" ".repeat(early);
        stream.write_all(start.as_bytes()).await.unwrap();
        let answer = read_answer(&mut stream).await;
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
        stream.write_all(" ".repeat(late).as_bytes()).await.unwrap();
    }
    let asking = head("/api/v1/runs", 9, "expect: 100-continue\r\n");
    stream.write_all(asking.as_bytes()).await.unwrap();
    assert!(read_answer(&mut stream).await.contains("connection: close"));
}
