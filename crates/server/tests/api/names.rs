//! The host's rules for names, and the class list.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Arcade, Guest, Reply, text};

async fn status(arcade: &Arcade, who: &Guest) -> Value {
    arcade.get_as(who, "session").await.ok()["status"].take()
}

async fn save_list(arcade: &Arcade, host: &Guest, names: &[&str]) -> Reply {
    arcade.call(Method::PUT, host, "host/class-list", json!({ "names": names })).await
}

#[tokio::test]
async fn newcomers_and_those_with_a_generated_name_are_asked_for_one() {
    let arcade = Arcade::start().await;
    let (host, early) = (arcade.host().await, arcade.guest().await);
    assert_eq!(status(&arcade, &early).await, Value::Null);
    arcade.set(&host, json!({ "names": "asked" })).await.ok();
    for body in [json!({}), json!({ "name": "Neon Otter" })] {
        arcade.knock("guests", body).await.refused(422, "name_required");
    }
    assert_eq!(arcade.knock("guests", json!({ "name": "Ann" })).await.ok()["name"], "Ann");
    assert_eq!(status(&arcade, &early).await["needs_name"], true);
    assert_eq!(status(&arcade, &host).await["needs_name"], false);
    assert_eq!(arcade.take_name(&early, "Bo").await.ok()["status"], Value::Null);
}

#[tokio::test]
async fn with_generated_names_only_nobody_but_a_host_chooses_one() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    arcade.set(&host, json!({ "names": "generated_only" })).await.ok();
    let reply = arcade.knock("guests", json!({ "name": "Rude" })).await;
    assert_ne!(reply.body["name"], "Rude");
    arcade.take_name(&reply.player(), "Rude").await.refused(403, "name_locked");
    arcade.take_name(&host, "Ms Lee").await.ok();
}

#[tokio::test]
async fn a_list_is_shown_before_it_is_saved() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    let preview = async |query: &str, bytes: Vec<u8>| {
        arcade.upload(&host, &format!("host/class-list/preview{query}"), bytes).await
    };
    let file = || b"Name;Vorname\r\nM\xfcller;J\xfcrgen\r\n".to_vec();
    assert_eq!(preview("", file()).await.ok()["names"][0]["name"], "Jürgen Müller");
    assert_eq!(preview("?columns=2", file()).await.ok()["names"][0]["name"], "Jürgen");
    preview("?columns=x", file()).await.refused(400, "malformed");
    preview("", vec![0; 30_000]).await.refused(422, "invalid_list");
    assert_eq!(arcade.get_as(&host, "host/class-list").await.ok()["names"], json!([]));
    for bad in [["Ann", "ann"], ["Ann", " "]] {
        save_list(&arcade, &host, &bad).await.refused(422, "invalid_list");
    }
}

#[tokio::test]
async fn a_listed_name_goes_to_one_pupil_until_it_is_freed() {
    let arcade = Arcade::start().await;
    let (host, early) = (arcade.host().await, arcade.guest().await);
    save_list(&arcade, &host, &["Zoë", "Dick", "Cy"]).await.ok();
    arcade.set(&host, json!({ "names": "class_list", "filter": true })).await.ok();
    save_list(&arcade, &host, &[]).await.refused(422, "invalid_list");
    let pick = async |name| arcade.knock("guests", json!({ "name": name })).await;
    pick("Someone").await.refused(422, "name_required");
    let mut replies = join_all((0..5).map(|_| pick("zoe"))).await;
    replies.sort_by_key(|reply| reply.status);
    replies[1..].iter().for_each(|reply| reply.refused(409, "name_taken"));
    let wrong = replies.remove(0).player();
    arcade.take_name(&wrong, "Cy").await.refused(403, "name_locked");

    assert_eq!(status(&arcade, &early).await["needs_name"], true);
    for _ in 0..2 {
        assert_eq!(arcade.take_name(&early, "Dick").await.ok()["status"]["name_locked"], true);
    }
    let list = arcade.knock("door", json!({})).await.ok()["class_list"].take();
    assert_eq!([0, 1, 2].map(|it| &list[it]["taken"]), [true, true, false]);

    arcade.delete(&host, &format!("host/players/{}/class-name", wrong.id)).await.ok();
    let session = arcade.get_as(&wrong, "session").await.ok();
    assert!(session["status"]["needs_name"] == true && session["player"]["name"] != "Zoë");
    let right = pick("Zoë").await.player();

    let list = save_list(&arcade, &host, &["Cy", "Zoë"]).await.ok();
    assert_eq!(text(&list["names"][1]["player"]["id"]), right.id);
    assert_eq!(status(&arcade, &early).await["name_locked"], false);
    arcade.delete(&right, "session/data").await.ok();
    pick("Zoë").await.ok();
}
