//! What moves a rating, and how sure of it the arcade stays.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::live_match::path;
use crate::harness::{Arcade, DAY, Guest, eventually};

fn deviation(rating: &Value) -> f64 {
    rating["deviation"].as_f64().expect("a deviation")
}

#[tokio::test]
async fn no_ending_is_rated_while_the_game_could_be_aborted() {
    let arcade = Arcade::start().await;
    for (moves, rated_games) in [("", 0), ("4", 0), ("44", 1)] {
        for actions in [&["offer_draw", "accept_draw"][..], &["forfeit"]] {
            let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
            arcade.play_all(&game, moves).await;
            for (seat, action) in actions.iter().enumerate() {
                arcade.act(&game, seat, action).await.ok();
            }
            assert_eq!(arcade.state(&game).await["status"], "finished");
            assert_eq!(arcade.rating(&game.players[0]).await["games"], rated_games, "{actions:?}");
        }
    }
}

#[tokio::test]
async fn a_match_given_up_before_its_first_round_is_not_rated_on_any_node() {
    let (nodes, _bus) = Arcade::two_nodes().await;
    let (id, players) = nodes[0].rated_match("blocks").await;
    let has_boards = async |node: usize| nodes[node].has_figure("plummet_live_matches 1").await;
    eventually("a node takes it", async || has_boards(0).await || has_boards(1).await).await;
    let (own, other) = if has_boards(0).await { (0, 1) } else { (1, 0) };
    let mut waiting = nodes[own].watch_match(Some(&players[0]), &id).await;
    nodes[other].act_in(&players[1], &id, json!("forfeit")).await.ok();
    waiting.until(|it| it["game"]["status"] == "finished").await;
    assert_eq!(nodes[0].get(&path(&id)).await.ok()["ending"], "aborted");
    assert_eq!(nodes[0].rated_games(&players[0]).await, [0, 0, 0]);
}

#[tokio::test]
async fn a_deviation_grows_while_its_player_is_idle_and_the_next_game_counts_for_more() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let draw = async || {
        let game = arcade.rated_game(players.clone()).await;
        arcade.play_all(&game, "44").await;
        arcade.act(&game, 0, "offer_draw").await.ok();
        arcade.act(&game, 1, "accept_draw").await.ok();
        deviation(&arcade.rating(&players[0]).await)
    };
    let after_first = draw().await;
    arcade.pass(100 * DAY);
    let idle = deviation(&arcade.rating(&players[0]).await);
    assert!((idle - after_first.hypot(104.2)).abs() < 0.1, "{after_first} grew to {idle}");
    arcade.pass(1_000 * DAY);
    assert_eq!(deviation(&arcade.rating(&players[0]).await), 350.0);
    // As for two newcomers, and with no idle time left over.
    assert!((draw().await - after_first).abs() < 0.01);
}

#[tokio::test]
async fn a_rating_stored_with_no_time_is_idle_from_the_upgrade() {
    let folder = tempfile::tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1.db");
    std::fs::copy(sample, folder.path().join("arcade.db")).unwrap();
    let mut arcade = Arcade::start_in(folder).await;
    let player = Guest { id: "r49px45ntznm".into(), token: String::new() };
    let stored = deviation(&arcade.rating(&player).await);
    arcade.pass(100 * DAY);
    arcade.restart().await;
    assert!((deviation(&arcade.rating(&player).await) - stored.hypot(104.2)).abs() < 0.1);
}
