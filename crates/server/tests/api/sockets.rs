use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::Arcade;

fn numbers(message: &Value) -> Vec<u64> {
    let events = message["events"].as_array().expect("events");
    events.iter().filter_map(|event| event["seq"].as_u64()).collect()
}

#[tokio::test]
async fn a_watcher_gets_what_it_missed_and_then_each_move() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch", "game": game.id, "after": 3 })).await;
    assert_eq!(numbers(&socket.next("four_game").await), [4, 5]);

    arcade.play(&game, 0, 2, 5).await.ok();
    let news = socket.next("four_game").await;
    assert_eq!(numbers(&news), [6]);
    assert_eq!((&news["game"]["moves"], &news["events"][0]["column"]), (&json!("445"), &json!(5)));
}

#[tokio::test]
async fn an_announced_move_is_already_on_the_disk() {
    let mut arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch", "game": game.id })).await;
    socket.next("four_game").await;
    let announced = socket.until(|message| message["game"]["moves"] == "4");
    let unanswered = async {
        arcade.play(&game, 0, 0, 4).await;
        std::future::pending().await
    };
    tokio::select! { _ = announced => {}, () = unanswered => {} }
    arcade.restart().await;
    assert_eq!(arcade.state(&game).await["moves"], "4");
}

#[tokio::test]
async fn a_bad_message_gets_a_coded_error_and_the_socket_lives_on() {
    let arcade = Arcade::start().await;
    let mut socket = arcade.socket(None).await;
    for (message, code) in [
        (json!("hello"), "malformed"),
        (json!({ "type": "dance" }), "malformed"),
        (json!({ "type": "watch", "game": "nowhere" }), "not_found"),
    ] {
        socket.send(message).await;
        assert_eq!(socket.next("error").await["problem"]["code"], code);
    }
    socket.send(json!({ "type": "ping" })).await;
    socket.next("heartbeat").await;
}

#[tokio::test]
async fn an_oversized_message_closes_the_socket() {
    let arcade = Arcade::start().await;
    let mut socket = arcade.socket(None).await;
    socket.0.send(Message::text(" ".repeat(20_000))).await.unwrap();
    assert!(!matches!(socket.0.next().await, Some(Ok(Message::Text(_)))));
}

#[tokio::test]
async fn any_route_can_be_called_through_the_socket() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let mut socket = arcade.socket(Some(&game.players[0])).await;
    let moves = format!("/api/v1/{}/moves", game.path());
    let waiting = format!("/api/v1/{}/events?after=99&wait=true", game.path());
    for (id, method, path, ply, status, field, value) in [
        (1, "POST", moves.as_str(), 0, 200, "/moves", "4"),
        (2, "post", &moves, 1, 409, "/code", "not_your_turn"),
        (3, "GET", &waiting, 0, 200, "/game/moves", "4"),
        (4, "GET", "/api/v1/socket", 0, 404, "/code", "not_found"),
        (5, "NO SUCH", "", 0, 400, "/code", "malformed"),
    ] {
        let body = json!({ "ply": ply, "column": 4 });
        socket.send(json!({ "type": "request", "id": id, "method": method, "path": path, "body": body })).await;
        let reply = socket.next("reply").await;
        assert_eq!((&reply["id"], &reply["status"]), (&json!(id), &json!(status)), "{reply}");
        assert_eq!(reply["body"].pointer(field).unwrap(), value);
    }
}

#[tokio::test]
async fn a_move_sent_as_the_connection_drops_is_safe_to_send_again() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let mut opponent = arcade.watch(&game, Some(&game.players[1])).await;
    let mut socket = arcade.socket(Some(&game.players[0])).await;
    let (path, body) = (format!("/api/v1/{}/moves", game.path()), json!({ "ply": 0, "column": 4 }));
    socket
        .send(json!({ "type": "request", "id": 1, "method": "POST", "path": path, "body": body }))
        .await;
    drop(socket);
    assert_eq!(arcade.play(&game, 0, 0, 4).await.ok()["moves"], "4");
    assert_eq!(numbers(&opponent.next("four_game").await), [4]);
}

#[tokio::test]
async fn a_move_message_is_answered_by_the_game_or_by_an_error() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let mut socket = arcade.watch(&game, Some(&game.players[0])).await;
    let play =
        |ply, column| json!({ "type": "move", "game": game.id, "ply": ply, "column": column });
    socket.send(play(0, 4)).await;
    assert_eq!(socket.next("four_game").await["game"]["moves"], "4");
    for (message, code) in [(play(1, 4), "not_your_turn"), (play(1, 8), "no_such_column")] {
        socket.send(message).await;
        assert_eq!(socket.next("error").await["problem"]["code"], code);
    }
    let mut stranger = arcade.socket(None).await;
    stranger.send(play(1, 4)).await;
    assert_eq!(stranger.next("error").await["problem"]["code"], "unauthenticated");
}

#[tokio::test]
async fn a_socket_that_does_not_read_delays_nobody_and_is_dropped() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    // Each answer is then some 120 KB, and a hundred are more than the system will hold.
    for _ in 0..10 {
        arcade.pass(10_000);
        arcade.say(&game.players[0], "lobby", &"👨‍👩‍👧‍👦".repeat(500)).await.ok();
    }
    let mut slow = arcade.watch(&game, None).await;
    let mut opponent = arcade.watch(&game, Some(&game.players[1])).await;
    let request =
        json!({ "type": "request", "id": 1, "method": "GET", "path": "/api/v1/lobby/chat" });
    for _ in 0..150 {
        slow.send(request.clone()).await;
    }
    arcade.play_all(&game, "4455").await;
    opponent.until(|it| it["game"]["moves"] == "4455").await;
    assert!(arcade.page("/metrics").await.contains("plummet_sockets 2\n"));
    arcade.until_figure("plummet_slow_sockets_total 1").await;
    arcade.until_figure("plummet_sockets 1").await;
}
