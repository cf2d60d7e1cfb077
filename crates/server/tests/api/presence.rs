use serde_json::json;

use crate::harness::{Arcade, Game, Socket};

async fn until_second_is_away(socket: &mut Socket) {
    socket.until(|message| message["presence"]["away_ms"]["second"].is_number()).await;
}

/// Both players connect, and the second leaves. Returns the first's socket.
async fn second_drops(arcade: &Arcade, game: &Game) -> Socket {
    let leaving = arcade.watch(game, Some(&game.players[1])).await;
    let mut staying = arcade.watch(game, Some(&game.players[0])).await;
    drop(leaving);
    until_second_is_away(&mut staying).await;
    staying
}

#[tokio::test]
async fn after_a_minute_away_the_other_may_claim_the_win() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    arcade.pass(600_000);
    let _staying = second_drops(&arcade, &game).await;
    arcade.pass(59_999);
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
    arcade.pass(1);
    let claimed = arcade.act(&game, 0, "claim_win").await.ok();
    assert_eq!([&claimed["result"], &claimed["ending"]], ["first", "abandoned"]);
}

#[tokio::test]
async fn a_phone_that_sleeps_keeps_its_seat() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "4").await;
    let _staying = second_drops(&arcade, &game).await;
    arcade.pass(300_000);
    let join = format!("{}/join", game.path());
    arcade.post(&arcade.guest().await, &join, json!({})).await.refused(409, "room_full");
    let _back = arcade.watch(&game, Some(&game.players[1])).await;
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
    arcade.play(&game, 1, 1, 4).await.ok();
}

#[tokio::test]
async fn a_tab_in_the_lobby_does_not_hide_that_a_player_left_the_game() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    let mut lobby = arcade.socket(Some(&game.players[1])).await;
    lobby.send(json!({ "type": "watch_lobby" })).await;
    lobby.next("lobby").await;
    let _staying = second_drops(&arcade, &game).await;
    arcade.pass(60_000);
    arcade.get_as(&game.players[1], "session/games").await.ok();
    arcade.act(&game, 0, "claim_win").await.ok();
}

#[tokio::test]
async fn a_bot_that_only_polls_is_not_away() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    arcade.pass(50_000);
    arcade.get_as(&game.players[1], &game.path()).await.ok();
    arcade.pass(50_000);
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
}

#[tokio::test]
async fn spectators_are_counted_as_people_and_not_as_tabs() {
    let arcade = Arcade::start().await;
    let (game, fan) = (arcade.game(json!({}), "").await, arcade.guest().await);
    let mut sockets = Vec::new();
    for who in [Some(&fan), Some(&fan), None, Some(&game.players[0])] {
        sockets.push(arcade.watch(&game, who).await);
    }
    let presence = arcade.get(&format!("{}/presence", game.path())).await.ok();
    assert_eq!(presence["spectators"], 2);
    assert_eq!(presence["away_ms"], json!({ "first": null, "second": 0 }));
}
