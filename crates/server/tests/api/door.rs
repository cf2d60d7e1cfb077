//! The door, and its code.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::json;

use crate::harness::{Arcade, text};

#[tokio::test]
async fn a_stranger_is_refused_on_every_route_that_is_not_a_way_in() {
    let arcade = Arcade::start().await;
    let (host, game) = (arcade.host().await, arcade.game(json!({ "public": true }), "4").await);
    let mut watchers = [arcade.watch(&game, None).await, arcade.watch_lobby(None).await];
    let mut at_the_door = arcade.watch_arcade(None).await;
    arcade.set(&host, json!({ "door": "code", "notice": "Well done, Sam" })).await.ok();
    for watcher in &mut watchers {
        assert_eq!(watcher.close_code().await, 1008);
    }
    assert_eq!(
        at_the_door.until(|it| it["arcade"]["door"] == "code").await["arcade"]["notice"],
        ""
    );
    for message in [json!({ "type": "watch_lobby" }), json!({ "type": "watch", "game": game.id })] {
        at_the_door.send(message).await;
        assert_eq!(at_the_door.next("error").await["problem"]["code"], "unauthenticated");
    }

    let document = arcade.get("/api/openapi.json").await.ok();
    let mut answered = Vec::new();
    for (path, _) in
        document["paths"].as_object().unwrap().iter().filter(|(_, it)| it["get"].is_object())
    {
        let path = path.replace("{id}", &game.id).replace("{game}", "sand").replace(['{', '}'], "");
        at_the_door
            .send(json!({ "type": "request", "id": 1, "method": "GET", "path": path }))
            .await;
        let status = arcade.get(&path).await.status;
        assert_eq!(at_the_door.next("reply").await["status"], status);
        answered.extend((status != 401).then_some(path));
    }
    assert_eq!(answered, ["/api/v1/arcade", "/api/v1/arcade/settings", "/api/v1/session"]);
    assert_eq!(arcade.get("arcade/settings").await.ok()["notice"], "");
    assert_eq!(
        arcade.get_as(&game.players[1], "arcade/settings").await.ok()["notice"],
        "Well done, Sam"
    );
    arcade.play(&game, 1, 1, 4).await.ok();
}

#[tokio::test]
async fn the_code_is_taken_as_people_type_it_and_a_ban_changes_it() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    arcade.set(&host, json!({ "door": "code", "code": "maths-7b" })).await.ok();
    let join = async |code: &str| arcade.knock("guests", json!({ "code": code })).await;
    arcade.knock("guests", json!({})).await.refused(403, "wrong_code");
    join("maths7").await.refused(403, "wrong_code");
    let key = text(&arcade.knock("door", json!({ "code": "ＭＡＴＨＳ７Ｂ" })).await.ok()["key"]);
    let [rude, polite] = [join(" Maths 7B ").await.player(), join(&key).await.player()];

    arcade.deal_with(&host, &rude, json!({ "banned": true })).await.ok();
    for old in ["MATHS7B", &key] {
        join(old).await.refused(403, "wrong_code");
    }
    arcade.get_as(&rude, "lobby").await.refused(403, "banned");
    assert_eq!(arcade.post(&polite, "door", json!({})).await.ok()["key"], json!(null));
    let code = text(&arcade.get_as(&host, "host/settings").await.ok()["code"]);
    arcade.post(&rude, "guests", json!({ "code": code })).await.refused(403, "banned");
    join(&code).await.ok();

    arcade.set(&host, json!({ "door": "closed" })).await.ok();
    join(&code).await.refused(403, "door_closed");
    arcade.say(&polite, "lobby", "still here").await.ok();
}

#[tokio::test]
async fn a_guesser_is_slowed_and_the_class_at_the_same_address_gets_in() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    let settings = arcade.set(&host, json!({ "door": "code" })).await.ok();
    let join = async |code: String| arcade.knock("guests", json!({ "code": code })).await.status;

    // The clock stands still, so a try that has to wait is not answered, and the rest overflow.
    let mut guesses: FuturesUnordered<_> = (0..400).map(|it| join(format!("A{it:05}"))).collect();
    let mut answers = Vec::new();
    while guesses.len() > 128 {
        answers.push(guesses.next().await.unwrap());
    }
    assert!(answers.iter().all(|status| [403, 429].contains(status)));
    assert!(answers.iter().filter(|&&status| status == 429).count() > 50, "{answers:?}");
    assert_eq!(join(text(&settings["key"])).await, 201);

    let time_passes = async {
        loop {
            arcade.advance(1_000).await;
        }
    };
    let class_arrives = async {
        assert_eq!(guesses.collect::<Vec<_>>().await, [429; 128]);
        let class: FuturesUnordered<_> = (0..28).map(|_| join(text(&settings["code"]))).collect();
        assert_eq!(class.collect::<Vec<_>>().await, [201; 28]);
    };
    tokio::select! {
        () = class_arrives => {}
        () = time_passes => {}
    }
}
