use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Arcade, Guest, Socket, text};

async fn wait_in_queue(arcade: &Arcade, who: &Guest) -> Socket {
    let mut socket = arcade.socket(Some(who)).await;
    socket.send(json!({ "type": "watch_queue" })).await;
    socket.next("queue").await;
    assert_eq!(arcade.enqueue(who).await["status"], "waiting");
    socket
}

#[tokio::test]
async fn a_player_in_two_tabs_is_never_their_own_opponent_and_gets_one_game() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let mut tabs = [wait_in_queue(&arcade, &player).await, wait_in_queue(&arcade, &player).await];
    let game = arcade.enqueue(&arcade.guest().await).await["game"].take();
    for tab in &mut tabs {
        assert_eq!(tab.until(|it| it["queue"]["status"] == "matched").await["queue"]["game"], game);
    }
    assert_eq!(arcade.enqueue(&arcade.guest().await).await["status"], "waiting");
    assert_eq!(arcade.enqueue(&player).await["game"], game);
}

#[tokio::test]
async fn a_crowd_arriving_at_once_is_paired_off_exactly() {
    let arcade = Arcade::start().await;
    let crowd = join_all((0..20).map(|_| arcade.guest())).await;
    join_all(crowd.iter().chain(&crowd).map(|who| arcade.enqueue(who))).await;
    for who in &crowd {
        let games = arcade.get_as(who, "session/games").await.ok()["games"].take();
        assert_eq!(games.as_array().unwrap().len(), 1);
        assert_ne!(games[0]["players"]["first"]["id"], games[0]["players"]["second"]["id"]);
    }
}

#[tokio::test]
async fn a_result_changes_both_ratings_once_and_a_rematch_does_not() {
    let mut arcade = Arcade::start().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.play_all(&game, "1212121").await;
    arcade.restart().await;
    let players = arcade.play(&game, 0, 6, 1).await.ok()["players"].take();
    assert_eq!(
        [&players["first"]["rating_change"], &players["second"]["rating_change"]],
        [162, -162]
    );

    arcade.act(&game, 0, "offer_rematch").await.ok();
    let rematch = text(&arcade.act(&game, 1, "accept_rematch").await.ok()["next_game"]);
    let forfeit = json!({ "action": "forfeit" });
    arcade.post(&game.players[0], &format!("four/games/{rematch}/actions"), forfeit).await.ok();
    let rating = arcade.rating(&game.players[0]).await;
    assert_eq!((rating["rating"].as_f64().unwrap().round(), &rating["games"]), (1662.0, &json!(1)));
}

#[tokio::test]
async fn an_aborted_game_is_not_rated() {
    let arcade = Arcade::start().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.act(&game, 0, "abort").await.ok();
    assert_eq!(arcade.rating(&game.players[0]).await["games"], 0);
}

#[tokio::test]
async fn a_win_claimed_after_both_have_moved_is_rated() {
    let arcade = Arcade::start().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.play_all(&game, "44").await;
    arcade.pass(60_000);
    assert_eq!(arcade.act(&game, 0, "claim_win").await.ok()["result"], "first");
    assert_eq!(arcade.rating(&game.players[1]).await["games"], 1);
}

#[tokio::test]
async fn a_first_move_that_never_comes_calls_the_game_off_and_is_counted_once() {
    let mut arcade = Arcade::start().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.play_all(&game, "4").await;
    let _present = arcade.watch(&game, Some(&game.players[1])).await;
    arcade.advance(29_999).await;
    assert_eq!(arcade.state(&game).await["first_move_ms"], 1);
    arcade.advance(1).await;
    assert_eq!(arcade.state(&game).await["ending"], "aborted");
    assert_eq!(arcade.rating(&game.players[1]).await["games"], 0);
    assert_eq!(arcade.enqueue(&game.players[0]).await["status"], "waiting");

    let counted = r#"plummet_quick_play_results_total{game="four",played="false"} 1"#;
    arcade.advance(0).await;
    assert!(arcade.has_figure(counted).await);
    arcade.restart().await;
    arcade.advance(0).await;
    assert!(!arcade.has_figure(counted).await);
}

#[tokio::test]
async fn near_ratings_pair_at_once_and_far_ones_after_a_wait() {
    let arcade = Arcade::start().await;
    let mut games = Vec::new();
    for _ in 0..2 {
        games.push(arcade.rated_game([arcade.guest().await, arcade.guest().await]).await);
        arcade.play_all(&games[games.len() - 1], "44").await;
        arcade.act(&games[games.len() - 1], 1, "forfeit").await.ok();
    }
    let ([winner, loser], [other_winner, _]) = (&games[0].players, &games[1].players);
    let mut waiting = wait_in_queue(&arcade, loser).await;
    let _also_waiting = wait_in_queue(&arcade, winner).await;
    let between_winners = arcade.enqueue(other_winner).await["game"].take();
    assert_eq!(arcade.enqueue(winner).await["game"], between_winners);

    let _newcomer = wait_in_queue(&arcade, &arcade.guest().await).await;
    arcade.pass(2_000);
    waiting.until(|message| message["queue"]["status"] == "matched").await;
}

#[tokio::test]
async fn nobody_is_paired_with_a_player_who_has_gone() {
    let arcade = Arcade::start().await;
    let [cancelled, silent, closed, last] =
        join_all([(); 4].map(|()| arcade.guest())).await.try_into().ok().unwrap();
    arcade.enqueue(&cancelled).await;
    let left = arcade.call(Method::DELETE, &cancelled, "four/queue", json!({})).await;
    assert_eq!(left.ok()["status"], "idle");
    assert_eq!(arcade.enqueue(&silent).await["status"], "waiting");
    arcade.pass(15_000);

    let tab = wait_in_queue(&arcade, &closed).await;
    let mut lobby = arcade.socket(None).await;
    lobby.send(json!({ "type": "watch_lobby" })).await;
    lobby.until(|message| message["lobby"]["queue_length"] == 1).await;
    drop(tab);
    lobby.until(|message| message["lobby"]["queue_length"] == 0).await;
    assert_eq!(arcade.enqueue(&last).await["status"], "waiting");
}
