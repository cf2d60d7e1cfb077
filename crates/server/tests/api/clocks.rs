use serde_json::{Value, json};

use crate::harness::{Arcade, Game};

const MINUTE: i64 = 60_000;

fn clocks(first_ms: i64, second_ms: i64, running: Option<&str>) -> Value {
    json!({ "first_ms": first_ms, "second_ms": second_ms, "running": running })
}

#[tokio::test]
async fn clocks_start_once_both_have_moved_and_gain_the_increment() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "1+2" }), "4").await;
    arcade.pass(5 * MINUTE);
    assert_eq!(arcade.state(&game).await["clocks"], clocks(60_000, 60_000, None));
    arcade.play(&game, 1, 1, 4).await.ok();
    arcade.pass(7_000);
    arcade.play(&game, 0, 2, 4).await.ok();
    arcade.pass(500);
    assert_eq!(arcade.state(&game).await["clocks"], clocks(55_000, 59_500, Some("second")));
    arcade.act(&game, 1, "forfeit").await.ok();
    arcade.pass(MINUTE);
    assert_eq!(arcade.state(&game).await["clocks"], clocks(55_000, 59_500, None));
}

#[tokio::test]
async fn a_flag_falls_with_nobody_asking() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "10+0" }), "44").await;
    let mut socket = arcade.watch(&game, None).await;
    arcade.pass(10 * MINUTE);
    let ended = socket.next("four_game").await["game"].take();
    assert_eq!([&ended["ending"], &ended["result"]], ["out_of_time", "second"]);
}

#[tokio::test]
async fn a_move_counts_until_the_last_millisecond_and_no_longer() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "1+2" }), "44").await;
    arcade.pass(MINUTE - 1);
    arcade.play(&game, 0, 2, 4).await.ok();
    arcade.pass(MINUTE);
    arcade.play(&game, 1, 3, 4).await.refused(409, "game_over");
    assert_eq!(arcade.state(&game).await["result"], "first");
}

#[tokio::test]
async fn time_that_the_server_was_down_is_charged_to_nobody() {
    let mut arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "1+2" }), "44").await;
    arcade.pass(10_000);
    // Any write notes how long the server has been up.
    arcade.act(&game, 1, "offer_draw").await.ok();
    arcade.crash();
    arcade.pass(3 * 24 * 60 * MINUTE);
    arcade.restart().await;
    assert_eq!(arcade.state(&game).await["clocks"], clocks(50_000, 60_000, Some("first")));
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
    arcade.play(&game, 0, 2, 4).await.ok();
}

#[tokio::test]
async fn an_abandoned_room_expires_and_an_attended_one_does_not() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let attended = Game { id: arcade.room(&players[0], json!({})).await, players: players.clone() };
    let _host = arcade.watch(&attended, Some(&players[0])).await;
    arcade.pass(1);
    let abandoned = Game { id: arcade.room(&players[0], json!({})).await, players };
    let begun = arcade.game(json!({}), "44").await;

    for (game, life) in [(&abandoned, 30 * MINUTE), (&begun, 24 * 60 * MINUTE)] {
        assert_eq!(arcade.state(game).await["ending"], json!(null));
        let mut onlooker = arcade.watch(game, None).await;
        arcade.pass(life);
        let ended = onlooker.next("four_game").await["game"].take();
        assert_eq!((&ended["ending"], &ended["result"]), (&json!("expired"), &json!(null)));
    }
    assert_eq!(arcade.state(&attended).await["status"], "waiting");
}
