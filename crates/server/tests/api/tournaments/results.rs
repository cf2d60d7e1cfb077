//! What is left of a tournament afterwards.

use serde_json::json;

use super::swiss;
use crate::harness::live_match::path;
use crate::harness::{Arcade, DAY, ids, text};

#[tokio::test]
async fn standings_download_with_present_names_as_text() {
    let arcade = Arcade::start().await;
    let cup = arcade.started_tournament(json!({ "format": "round_robin" }), 3).await;
    for _ in 0..3 {
        arcade.play_round(&cup).await;
    }
    for (entrant, name) in cup.entrants.iter().zip(["=1+1", "Zoë, \"Z\"", "李"]) {
        arcade.take_name(entrant, name).await.ok();
    }
    assert_eq!(arcade.settled(&cup).await["standings"][1]["crosstable"], json!(["l", "", "w"]));
    let response =
        arcade.request(reqwest::Method::GET, &cup.path("/standings.csv")).send().await.unwrap();
    let rows = [
        "\u{feff}Rank,Name,Points,Tie-break,Wins,Draws,Losses",
        "1,'=1+1,2,1,2,0,0",
        "2,\"Zoë, \"\"Z\"\"\",1,0,1,0,1",
        "3,李,0,0,0,0,2",
        "",
    ];
    assert_eq!(response.bytes().await.unwrap(), rows.join("\r\n"));
}

#[tokio::test]
async fn results_and_replays_outlast_expiry_and_are_in_a_players_data() {
    let arcade = Arcade::start().await;
    let cup = arcade
        .started_tournament(
            json!({ "format": "knockout", "game": "blocks", "first_to": 1, "rated": false }),
            2,
        )
        .await;
    let id = text(&arcade.settled(&cup).await["pairings"][0]["game"]);
    arcade.sit_down(id.clone(), cup.entrants.clone()).await.win_round(&arcade, 0).await;
    let cancelled = arcade.tournament(swiss(1), 1).await;
    arcade.settled(&cup).await;
    for _ in 0..2 {
        arcade.advance(400 * DAY).await;
    }
    assert_eq!(arcade.settled(&cancelled).await["ending"], "cancelled");
    assert_eq!(ids(&arcade.get("tournaments").await.ok()["tournaments"]), [cup.id.as_str()]);
    arcade.get(&format!("{}/replay", path(&id))).await.ok();
    for (who, rank) in [(&cup.organiser, json!(null)), (&cup.entrants[1], json!(2))] {
        let record = arcade.get_as(who, "session/data").await.ok()["tournaments"][0].take();
        assert_eq!((&record["id"], &record["rank"]), (&json!(cup.id), &rank));
    }
}

#[tokio::test]
async fn watchers_hear_of_a_new_name_and_strangers_at_a_shut_door_hear_nothing() {
    let arcade = Arcade::start().await;
    let (host, cup) = (arcade.host().await, arcade.tournament(swiss(1), 1).await);
    let watch = json!({ "type": "watch_tournament", "tournament": cup.id });
    let mut stranger = arcade.socket(None).await;
    stranger.send(watch.clone()).await;
    stranger.next("tournament").await;
    arcade.deal_with(&host, &cup.entrants[0], json!({ "name": "Ada" })).await.ok();
    stranger.until(|it| it["tournament"]["standings"][0]["player"]["name"] == "Ada").await;

    arcade.set(&host, json!({ "door": "code" })).await.ok();
    assert_eq!(stranger.close_code().await, 1008);
    let mut stranger = arcade.socket(None).await;
    stranger.send(watch).await;
    assert_eq!(stranger.next("error").await["problem"]["code"], "unauthenticated");
    arcade.get(&cup.path("/standings.csv")).await.refused(401, "unauthenticated");
}
