//! Requests that are sent again, as after a lost answer.

use futures_util::future::join_all;
use plummet_bench::players::block_fall;
use plummet_blocks::Mode;
use plummet_protocol::limits::MOST_WAITING_ROOMS;
use reqwest::Method;
use serde_json::{Value, json};

use crate::accounts::PASSWORD;
use crate::chat::texts;
use crate::harness::live_match::path;
use crate::harness::{Arcade, DAY, Guest, Reply, ids, text};

impl Arcade {
    pub async fn post_once(&self, who: &Guest, key: &str, path: &str, body: &Value) -> Reply {
        let request = self.request(Method::POST, path).bearer_auth(&who.token);
        self.send(request.header("idempotency-key", key).json(body)).await
    }
}

/// Sends a request to each of `nodes` at once, and gives the answer that they all have.
async fn one_answer(nodes: &[&Arcade], who: &Guest, key: &str, path: &str, body: &Value) -> Value {
    let replies = join_all(nodes.iter().map(|node| node.post_once(who, key, path, body))).await;
    for reply in &replies {
        assert_eq!((reply.status, &reply.body), (201, &replies[0].body));
    }
    replies[0].body.clone()
}

#[tokio::test]
async fn a_repeated_line_is_said_once_and_costs_no_allowance() {
    let mut arcade = Arcade::start().await;
    let (player, line) = (arcade.guest().await, json!({ "text": " hello " }));
    let game = format!("four/games/{}/chat", arcade.room(&player, json!({})).await);
    let versus = format!("{}/chat", path(&arcade.room_of_bots(&player, 0).await));
    let mut first = Vec::new();
    for chat in ["lobby/chat", &game, &versus] {
        first.push(one_answer(&[&arcade; 8], &player, chat, chat, &line).await);
        assert_eq!(texts(&arcade.get(chat).await.ok()), ["hello"]);
    }
    arcade.say(&player, "lobby", "fourth").await.ok();
    one_answer(&[&arcade; 8], &player, "fifth", "lobby/chat", &line).await;
    arcade.say(&player, "lobby", "sixth").await.refused(429, "rate_limited");

    arcade.restart().await;
    arcade.pass(1_000);
    assert_eq!(arcade.post_once(&player, &game, &game, &line).await.ok(), first[1]);
    assert_eq!(texts(&arcade.get(&game).await.ok()), ["hello"]);
}

#[tokio::test]
async fn a_repeated_room_is_opened_once_even_if_it_is_the_last_allowed() {
    let mut arcade = Arcade::start().await;
    for (path, terms) in [
        ("four/games", json!({ "starts": "random", "clock": "3+2" })),
        ("versus/matches", json!({ "game": "sand" })),
    ] {
        let host = arcade.guest().await;
        join_all((1..MOST_WAITING_ROOMS).map(|_| arcade.room(&host, json!({})))).await;
        let first = one_answer(&[&arcade; 8], &host, "key", path, &terms).await;
        let join = format!("{path}/{}/join", text(&first["id"]));
        arcade.post(&arcade.guest().await, &join, json!({})).await.ok();
        arcade.restart().await;
        assert_eq!(arcade.post_once(&host, "key", path, &terms).await.ok(), first);
        let own = arcade.get_as(&host, "session/games").await.ok();
        assert_eq!(ids(&own["games"]).len() + ids(&own["matches"]).len(), 10);
    }
}

#[tokio::test]
async fn a_repeat_on_another_node_has_no_second_effect() {
    let ([one, other], _bus) = Arcade::two_nodes().await;
    let (nodes, player) = ([&one, &other, &one, &other], one.guest().await);
    one_answer(&nodes, &player, "line", "lobby/chat", &json!({ "text": "hello" })).await;
    one_answer(&nodes, &player, "room", "four/games", &json!({})).await;
    assert_eq!(texts(&other.get("lobby/chat").await.ok()), ["hello"]);
    assert_eq!(ids(&other.get_as(&player, "session/games").await.ok()["games"]).len(), 1);
}

#[tokio::test]
async fn a_repeated_action_succeeds_and_is_done_once() {
    let arcade = Arcade::start().await;
    let host = arcade.guest().await;
    let actions = format!("{}/actions", path(&arcade.room_of_bots(&host, 2).await));
    for (key, action, seats) in [
        ("add", json!({ "action": "add_bot", "level": 1 }), 4),
        ("remove", json!({ "action": "remove_bot", "seat": 1 }), 3),
        ("leave", json!({ "action": "leave" }), 3),
    ] {
        for reply in
            join_all([(); 4].map(|()| arcade.post_once(&host, key, &actions, &action))).await
        {
            assert_eq!(ids(&reply.ok()["players"]).len(), seats, "{key}");
        }
    }
    let game = arcade.game(json!({}), "44").await;
    let (actions, forfeit) = (format!("{}/actions", game.path()), json!({ "action": "forfeit" }));
    for _ in 0..2 {
        let reply = arcade.post_once(&game.players[0], "key", &actions, &forfeit).await;
        assert_eq!(reply.ok()["ending"], "forfeit");
    }
}

#[tokio::test]
async fn a_key_is_one_players_name_for_one_request_for_a_day() {
    let arcade = Arcade::start().await;
    let (player, other, line) =
        (arcade.guest().await, arcade.guest().await, json!({ "text": "hi" }));
    let say = async |who, key| arcade.post_once(who, key, "lobby/chat", &line).await;
    let first = say(&player, "key").await.ok();
    assert_ne!(say(&other, "key").await.ok()["id"], first["id"]);
    for (path, body) in [("lobby/chat", json!({ "text": "bye" })), ("four/games", json!({}))] {
        arcade.post_once(&player, "key", path, &body).await.refused(422, "key_reused");
    }
    let long = "k".repeat(65);
    for key in ["", "two words", &long] {
        say(&player, key).await.refused(400, "malformed");
    }
    say(&player, &long[1..]).await.ok();

    arcade.advance(DAY + 1).await;
    assert_ne!(say(&player, "key").await.ok()["id"], first["id"]);
}

#[tokio::test]
async fn a_name_a_password_and_a_shared_replay_are_safe_to_send_again() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    for _ in 0..20 {
        arcade.call(Method::PATCH, &player, "session", json!({ "name": "Ada" })).await.ok();
    }
    let first = json!({ "login": "ada", "password": PASSWORD });
    let change =
        json!({ "login": "ada", "password": "a better one", "current_password": PASSWORD });
    for request in [&first, &first, &change, &change] {
        assert_eq!(arcade.set_password(&player, request.clone()).await.ok()["login"], "ada");
    }
    arcade.set_password(&player, first).await.refused(403, "wrong_password");

    let file = block_fall(7, Mode::Marathon, 5_000).to_bytes().unwrap();
    let shares = join_all([(); 8].map(|()| arcade.upload(&player, "replays", file.clone()))).await;
    assert!(shares.iter().all(|it| it.status == 200 && it.body == shares[0].body), "{shares:?}");
}
