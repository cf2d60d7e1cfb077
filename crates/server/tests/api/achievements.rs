//! Achievements, missions and today's summary, from verified play.

use futures_util::future::join_all;
use plummet_bench::players::block_fall;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Arcade, DAY, Guest};

fn goal<'a>(progress: &'a Value, id: &str) -> &'a Value {
    let mut goals = progress["achievements"].as_array().into_iter().flatten();
    goals.find(|goal| goal["id"] == id).expect("an achievement")
}

async fn count(arcade: &Arcade, who: &Guest) -> Value {
    arcade.post(who, "session/progress", json!({})).await.ok()
}

#[tokio::test]
async fn a_ranked_run_is_counted_once_and_a_shared_one_never() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let shared = block_fall(1, plummet_blocks::Mode::Marathon, 60_000).to_bytes().unwrap();
    arcade.upload(&ada, "replays", shared).await.ok();
    assert_eq!(count(&arcade, &ada).await["days_played"], 0);

    let run = arcade.marathon(&ada, 60).await["run"].take();
    let file = arcade.request(Method::GET, &format!("replays/{}", run["id"].as_str().unwrap()));
    let report = plummet_referee::Report::of(&file.send().await.unwrap().bytes().await.unwrap());
    let lines = report.unwrap().outcome.tally["lines"].take();
    let answers = join_all([(); 4].map(|()| count(&arcade, &ada))).await;
    assert!(answers.iter().any(|it| goal(it, "first_lines")["is_new"] == true));

    let later = count(&arcade, &ada).await;
    assert_eq!(
        (&goal(&later, "marathon")["progress"], &goal(&later, "first_lines")["is_new"]),
        (&lines, &json!(false))
    );
    let stored = arcade.store().await.counts(&ada.id).await.unwrap();
    assert_eq!(json!(stored.iter().find(|it| it.1 == "lines").map(|it| it.2)), lines);
    assert_eq!(arcade.get(&format!("players/{}/progress", ada.id)).await.ok(), later);
    assert_eq!(arcade.get_as(&ada, "session/data").await.ok()["progress"], later);

    arcade.call(Method::DELETE, &ada, "session/data", json!({})).await.ok();
    assert_eq!(arcade.store().await.counts(&ada.id).await.unwrap(), []);
}

#[tokio::test]
async fn an_online_game_counts_for_both_and_its_win_for_one() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "1212121").await;
    for (seat, wins) in [(0, 1), (1, 0)] {
        let progress = count(&arcade, &game.players[seat]).await;
        let counts = ["four_game", "four_win", "match_win"]
            .map(|id| goal(&progress, id)["progress"].clone());
        assert_eq!(json!(counts), json!([1, wins, 0]));
    }
}

#[tokio::test]
async fn missions_change_at_midnight_and_days_in_a_row_make_a_streak() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let strangers = arcade.get("today").await.ok();
    assert_eq!(
        (&strangers["dailies"][1]["game"], &strangers["progress"]["streak"]),
        (&json!("sand"), &json!(0))
    );
    for _ in 0..3 {
        arcade.marathon(&ada, 5).await;
        arcade.pass(DAY);
    }
    assert_eq!(goal(&count(&arcade, &ada).await, "streak")["is_new"], true);
    let today = arcade.get_as(&ada, "today").await.ok()["progress"].take();
    assert_eq!(today["streak"], 3);
    assert_ne!(today["missions"][0]["id"], strangers["progress"]["missions"][0]["id"]);
    assert!(today["missions"].as_array().unwrap().iter().all(|it| it["progress"] == 0));
}
