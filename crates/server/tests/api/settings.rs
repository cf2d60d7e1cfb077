//! Settings that follow a player from one device to another.

use reqwest::Method;
use serde_json::{Map, Value, json};

use crate::harness::{Arcade, Guest, Reply};

async fn change(arcade: &Arcade, who: &Guest, settings: Value) -> Reply {
    arcade.call(Method::PATCH, who, "session/settings", json!({ "settings": settings })).await
}

#[tokio::test]
async fn a_change_leaves_the_other_settings_and_the_other_players_alone() {
    let arcade = Arcade::start().await;
    let [ada, bo] = [arcade.guest().await, arcade.guest().await];
    change(&arcade, &ada, json!({ "das": 100, "keys": { "left": ["a\u{0}"] } })).await.ok();
    let all = json!({ "das": null, "keys": { "left": ["a\u{0}"] } });
    assert_eq!(change(&arcade, &ada, json!({ "das": null })).await.ok()["settings"], all);
    assert_eq!(arcade.get_as(&ada, "session/settings").await.ok()["settings"], all);
    assert_eq!(arcade.get_as(&ada, "session/data").await.ok()["settings"], all);
    assert_eq!(arcade.get_as(&bo, "session/settings").await.ok(), json!({ "settings": {} }));
    arcade.get("session/settings").await.refused(401, "unauthenticated");

    arcade.call(Method::DELETE, &ada, "session/data", json!({})).await.ok();
    assert_eq!(arcade.store().await.player_settings(&ada.id).await.unwrap(), []);
}

#[tokio::test]
async fn a_change_past_a_limit_is_refused_whole() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let many = Map::from_iter((0..100).map(|number| (number.to_string(), json!(0))));
    let kept = change(&arcade, &ada, many.into()).await.ok();
    change(&arcade, &ada, json!({ "0": 1, "one-more": 1 })).await.refused(413, "too_large");
    change(&arcade, &ada, json!({ "0": "x".repeat(2_000) })).await.refused(413, "too_large");
    change(&arcade, &ada, json!({ "0": 1, "\u{0}": 1 })).await.refused(422, "invalid_name");
    assert_eq!(arcade.get_as(&ada, "session/settings").await.ok(), kept);
}
