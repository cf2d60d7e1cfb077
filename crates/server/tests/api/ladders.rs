//! Ladders, and lists that tell their watchers of a change.

use serde_json::json;

use crate::harness::{Arcade, Socket};

async fn watch_list(arcade: &Arcade, list: &str) -> Socket {
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch_list", "list": list })).await;
    socket.send(json!({ "type": "ping" })).await;
    socket.next("heartbeat").await;
    socket
}

#[tokio::test]
async fn a_ladder_has_those_who_have_played_highest_first_and_nobody_who_is_banned() {
    let arcade = Arcade::start().await;
    let (host, mut watcher) = (arcade.host().await, watch_list(&arcade, "ladders").await);
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.play_all(&game, "1212121").await;
    assert_eq!(watcher.next("list_changed").await["list"], "ladders");

    let ladder = arcade.get_as(&game.players[1], "ladders/four").await.ok();
    assert_eq!(
        (&ladder["players"], &ladder["rows"][0]["player"]["id"]),
        (&json!(2), &json!(game.players[0].id))
    );
    assert_eq!((&ladder["own"], &ladder["own"]["rank"]), (&ladder["rows"][1], &json!(2)));
    assert_eq!(
        arcade.get_as(&host, "ladders/sand").await.ok(),
        json!({ "rows": [], "own": null, "players": 0 })
    );

    arcade.deal_with(&host, &game.players[0], json!({ "banned": true })).await.ok();
    let ladder = arcade.get_as(&game.players[1], "ladders/four").await.ok();
    assert_eq!((&ladder["players"], &ladder["own"]["rank"]), (&json!(1), &json!(1)));
}

#[tokio::test]
async fn a_ranked_run_and_a_new_tournament_are_news_to_their_lists() {
    let arcade = Arcade::start().await;
    let [mut boards, mut tournaments] =
        [watch_list(&arcade, "leaderboards").await, watch_list(&arcade, "tournaments").await];
    arcade.marathon(&arcade.guest().await, 10).await;
    assert_eq!(boards.next("list_changed").await["list"], "leaderboards");
    arcade.tournament(json!({}), 0).await;
    assert_eq!(tournaments.next("list_changed").await["list"], "tournaments");
}
