//! A tournament through crashes, and on several nodes.

use serde_json::json;

use super::swiss;
use crate::harness::tournament::list;
use crate::harness::{Arcade, eventually};

#[tokio::test]
async fn a_crash_after_each_game_loses_no_result_and_pairs_no_round_twice() {
    let mut arcade = Arcade::start().await;
    let cup = arcade.started_tournament(json!({ "format": "round_robin" }), 4).await;
    while let Some(game) = arcade.games_in_play(&cup).await.pop() {
        let winner =
            cup.entrants.iter().find(|it| game.players.iter().any(|player| player.id == it.id));
        arcade.win(&game, winner.unwrap()).await;
        arcade.restart().await;
        eventually("the result is counted", async || {
            let shown = arcade.settled(&cup).await;
            let pairings = list(&shown["pairings"]);
            let is_decided =
                pairings.iter().any(|it| it["game"] == game.id && !it["winner"].is_null());
            is_decided && (shown["undecided_count"] != 0 || shown["status"] == "finished")
        })
        .await;
    }
    assert_eq!(arcade.points(&cup).await, [3.0, 2.0, 1.0, 0.0]);
    assert_eq!(arcade.settled(&cup).await["pairing_count"], 6);
}

#[tokio::test]
async fn two_nodes_take_each_step_once_with_or_without_the_bus() {
    let ([one, other], mut bus) = Arcade::two_nodes().await;
    let cup = one.started_tournament(swiss(3), 6).await;
    let mut socket = other.watch_entries(&cup.entrants[0]).await;
    socket.until_step("play").await;
    one.play_round(&cup).await;
    bus.stop();
    other.play_round(&cup).await;
    one.play_round(&cup).await;
    socket.until_step("over").await;
    let shown = other.settled(&cup).await;
    assert!(list(&shown["pairings"]).iter().all(|it| list(&it["games"]).len() == 1));
    assert_eq!(
        (&shown["pairing_count"], one.points(&cup).await.iter().sum::<f64>()),
        (&json!(9), 9.0)
    );
}
