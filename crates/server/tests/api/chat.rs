use serde_json::{Value, json};

use crate::harness::{Arcade, text};

pub fn texts(log: &Value) -> Vec<String> {
    log["lines"].as_array().expect("lines").iter().map(|line| text(&line["text"])).collect()
}

#[tokio::test]
async fn players_hear_spectators_only_once_the_game_is_over() {
    let arcade = Arcade::start().await;
    let (game, fan) = (arcade.game(json!({}), "44").await, arcade.guest().await);
    let (place, log) = (game.path(), format!("{}/chat", game.path()));
    let mut player = arcade.watch(&game, Some(&game.players[0])).await;
    arcade.say(&fan, &place, "play 3!").await.ok();
    arcade.say(&game.players[1], &place, "good luck").await.ok();
    assert_eq!(texts(&player.next("chat").await), ["good luck"]);
    assert_eq!(texts(&arcade.get_as(&game.players[0], &log).await.ok()), ["good luck"]);
    assert_eq!(texts(&arcade.get_as(&fan, &log).await.ok()), ["play 3!", "good luck"]);

    arcade.act(&game, 1, "forfeit").await.ok();
    assert_eq!(texts(&player.next("chat").await), ["play 3!"]);
    assert!(texts(&arcade.get("lobby/chat").await.ok()).is_empty());
}

#[tokio::test]
async fn a_line_is_kept_as_text_without_control_characters() {
    let mut arcade = Arcade::start().await;
    let guest = arcade.guest().await;
    arcade.say(&guest, "lobby", "<b>שלום</b>\u{202e}\u{7} 👩🏽‍🚀'); --\r\n").await.ok();
    arcade.restart().await;
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch_lobby" })).await;
    assert_eq!(texts(&socket.next("chat").await), ["<b>שלום</b> 👩🏽‍🚀'); --"]);
}

#[tokio::test]
async fn a_line_has_up_to_500_characters() {
    let arcade = Arcade::start().await;
    let guest = arcade.guest().await;
    arcade.say(&guest, "lobby", &"👨‍👩‍👧‍👦".repeat(500)).await.ok();
    let long = arcade.say(&guest, "lobby", &"x".repeat(501)).await;
    long.refused(422, "invalid_text");
    assert!(text(&long.body["detail"]).contains("500 characters, and this has 501"));
    arcade.say(&guest, "lobby", " \n").await.refused(422, "invalid_text");
}

#[tokio::test]
async fn a_player_has_five_lines_in_any_ten_seconds() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let [talker, other] = &game.players;
    for _ in 0..5 {
        arcade.say(talker, "lobby", "hi").await.ok();
        arcade.pass(1_000);
    }
    let refused = arcade.say(talker, &game.path(), "hi").await;
    refused.refused(429, "rate_limited");
    assert!(text(&refused.body["detail"]).ends_with("Try again in 5 s."), "{refused:?}");
    arcade.say(other, "lobby", "hi").await.ok();
    arcade.pass(5_000);
    arcade.say(talker, "lobby", "hi").await.ok();
    arcade.say(talker, "lobby", "hi").await.refused(429, "rate_limited");
}
