//! Socket messages that are nearly right, from a seeded generator.

use futures_util::SinkExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::live_match::{LiveMatch, path};
use crate::harness::{Arcade, Game, Socket};

const ROUNDS: u64 = 40;
/// Under a socket's allowance, so that each gets as far as it can.
const MESSAGES_PER_ROUND: usize = 90;

fn sound_messages(game: &Game, live: &LiveMatch) -> Vec<Value> {
    let request = |method: &str, path: &str, body: Value| {
        let path = format!("/api/v1/{path}");
        json!({ "type": "request", "id": 1, "method": method, "path": path, "body": body })
    };
    vec![
        json!({ "type": "watch", "game": game.id, "after": 2 }),
        json!({ "type": "watch", "game": live.id, "after": 0 }),
        json!({ "type": "unwatch", "game": game.id }),
        json!({ "type": "watch_lobby" }),
        json!({ "type": "watch_preview", "game": live.id }),
        json!({ "type": "watch_tournament", "tournament": game.id }),
        json!({ "type": "watch_list", "list": "ladders" }),
        json!({ "type": "watch_lobby_changes" }),
        json!({ "type": "watch_queue", "game": "sand" }),
        json!({ "type": "move", "game": game.id, "ply": 0, "column": 4 }),
        live.play(1_000, 0),
        live.play(3_500, 3),
        request("POST", &format!("{}/moves", game.path()), json!({ "ply": 0, "column": 4 })),
        request("GET", &format!("{}/events?after=1", game.path()), Value::Null),
        request("POST", &format!("{}/chat", path(&live.id)), json!({ "text": "hello" })),
        request("POST", "versus/matches", json!({ "game": "blocks", "seats": 3, "first_to": 2 })),
        request("PATCH", "session", json!({ "name": "Ada" })),
    ]
}

fn oddity(random: &mut StdRng, like: &Value) -> Value {
    let numbers = json!([-1, 0, 1, 7, 8, 255, 65_536, i32::MAX, u32::MAX, i64::MIN, u64::MAX, 0.5]);
    let texts =
        json!(["", " ", "\0", "%ff", "/", "\u{202e}", "👨‍👩‍👧", "AAAA", "////", "x".repeat(3_000)]);
    let others = json!([null, true, [], {}, [[0]], "7", 7]);
    let kind = match like {
        _ if random.random_ratio(1, 5) => others,
        Value::Number(_) => numbers,
        Value::String(text) if random.random() => return json!(spoil_text(random, text)),
        _ => texts,
    };
    kind.as_array().and_then(|all| all.choose(random)).expect("a list").clone()
}

fn spoil_text(random: &mut StdRng, text: &str) -> String {
    let spoil = |c| if random.random_ratio(1, 8) { random.random_range('0'..='z') } else { c };
    text.chars().map(spoil).collect()
}

fn spoil(random: &mut StdRng, value: &mut Value) {
    let fields = value.as_object_mut().into_iter().flatten().filter(|(key, _)| *key != "type");
    match fields.choose(random) {
        Some((_, field)) => spoil(random, field),
        None => *value = oddity(random, value),
    }
}

fn message(random: &mut StdRng, sound: &[Value]) -> Message {
    let mut value = sound.choose(random).expect("a message").clone();
    (0..random.random_range(0..3)).for_each(|_| spoil(random, &mut value));
    let mut bytes = value.to_string().into_bytes();
    match random.random_range(0..20) {
        0 => bytes.truncate(random.random_range(0..bytes.len())),
        1 => *bytes.iter_mut().choose(random).expect("a byte") = random.random(),
        _ => {}
    }
    String::from_utf8(bytes).map_or_else(|it| Message::binary(it.into_bytes()), Message::text)
}

/// A panic closes the socket, or is answered as a failure of the server's.
async fn assert_well(socket: &mut Socket) {
    socket.send(json!({ "type": "request", "id": 424_242, "method": "GET", "path": "/" })).await;
    let is_last = |it: &Value| {
        let status = it["status"].as_u64().or(it["problem"]["status"].as_u64());
        assert!(status.is_none_or(|status| status < 500), "{it}");
        it["id"] == 424_242
    };
    socket.until(is_last).await;
}

#[tokio::test]
async fn no_message_upsets_the_server() {
    let arcade = Arcade::start().await;
    for seed in 0..ROUNDS {
        let (random, mut live) = (&mut StdRng::seed_from_u64(seed), arcade.live_match(2, 1).await);
        let players = [live.players[0].clone(), live.players[1].clone()];
        let game = Game { id: arcade.room(&players[0], json!({})).await, players };
        arcade.join(&game, 1).await.ok();
        arcade.pass(3_500);
        let sound = sound_messages(&game, &live);
        for _ in 0..MESSAGES_PER_ROUND {
            live.sockets[0].0.send(message(random, &sound)).await.unwrap();
        }
        assert_well(&mut live.sockets[0]).await;
        // The referee is still at its post.
        arcade.act_in(&game.players[1], &live.id, json!("forfeit")).await;
        live.result(1).await;
    }
}
