//! The host's pause, by which nobody may lose.

use serde_json::json;

use crate::harness::{Arcade, Guest, live_match};

const HOUR: i64 = 3_600_000;

async fn resume(arcade: &Arcade, host: &Guest) {
    arcade.set(host, json!({ "paused": false })).await.ok();
    let state = arcade.get("arcade/settings").await.ok();
    assert_eq!((&state["paused"], &state["resumes_in_ms"]), (&json!(true), &json!(3_000)));
    arcade.advance(3_000).await;
    assert_eq!(arcade.get("arcade/settings").await.ok()["paused"], false);
}

#[tokio::test]
async fn clocks_and_absences_stand_still_even_across_a_restart() {
    let mut arcade = Arcade::start().await;
    let host = arcade.host().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.pass(50);
    arcade.play_all(&game, "44").await;
    let clocks = arcade.state(&game).await["clocks"].take();
    arcade.set(&host, json!({ "paused": true })).await.ok();

    arcade.advance(HOUR).await;
    arcade.play(&game, 0, 2, 4).await.refused(503, "paused");
    arcade.play(&game, 1, 1, 4).await.ok();
    arcade.restart().await;
    arcade.advance(HOUR).await;
    resume(&arcade, &host).await;
    assert_eq!(arcade.state(&game).await["clocks"], clocks);
    arcade.act(&game, 1, "claim_win").await.refused(409, "opponent_present");
    arcade.advance(HOUR).await;
    assert_eq!(arcade.state(&game).await["ending"], "out_of_time");
}

#[tokio::test]
async fn a_live_match_goes_on_where_it_stood_and_waits_for_those_who_left() {
    let arcade = Arcade::start().await;
    let (host, mut live) = (arcade.host().await, arcade.live_match(2, 1).await);
    arcade.set(&host, json!({ "paused": true })).await.ok();
    live.sockets.clear();
    arcade.until_figure("plummet_sockets 0").await;
    arcade.advance(HOUR).await;
    resume(&arcade, &host).await;
    assert_eq!(arcade.get(&live_match::path(&live.id)).await.ok()["status"], "playing");

    // Its stretches follow on from the round's start, so a board that had run on would refuse them.
    let mut live = arcade.sit_down(live.id, live.players).await;
    live.win_round(&arcade, 1).await;
    assert_eq!(live.result(0).await["winner"], 1);
}

#[tokio::test]
async fn quick_play_pairs_nobody_until_it_ends() {
    let arcade = Arcade::start().await;
    let (host, players) = (arcade.host().await, [arcade.guest().await, arcade.guest().await]);
    arcade.set(&host, json!({ "paused": true })).await.ok();
    for player in &players {
        assert_eq!(arcade.enqueue(player).await["status"], "waiting");
    }
    arcade.advance(HOUR).await;
    resume(&arcade, &host).await;
    arcade.advance(0).await;
    assert_eq!(arcade.get_as(&players[0], "four/queue").await.ok()["status"], "matched");
}
