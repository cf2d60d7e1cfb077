//! A database of each released format must still give the answers that it gave then.

use std::fs;
use std::path::Path;

use plummet_referee::MatchReport;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Arcade, Guest, text};

/// Whether `now` says all that `then` did. It may say more.
fn covers(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| covers(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| covers(now, then))
        }
        _ => now == then,
    }
}

async fn opens_whole(format: u32) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}"));
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::copy(sample.with_extension("db"), folder.path().join("arcade.db")).expect("a sample");
    let arcade = Arcade::start_in(folder).await;

    let kept = fs::read(sample.with_extension("json")).expect("the sample's answers");
    let kept: Value = serde_json::from_slice(&kept).expect("JSON");
    let player = Guest { id: String::new(), token: text(&kept["token"]) };
    for (path, then) in kept["answers"].as_object().expect("answers by path") {
        let now = arcade.get_as(&player, path).await.ok();
        assert!(covers(&now, then), "{path} was {then} and is {now}");
    }
    for (path, wins) in kept.get("replays").and_then(Value::as_object).into_iter().flatten() {
        let file = arcade.request(Method::GET, path).send().await.expect("an answer");
        let report = MatchReport::of(&file.bytes().await.expect("a file")).expect("a replay");
        assert_eq!(&json!(report.wins), wins, "{path}");
    }
    for (token, code) in kept.get("refused").and_then(Value::as_object).into_iter().flatten() {
        let sanctioned = Guest { id: String::new(), token: token.clone() };
        arcade.say(&sanctioned, "lobby", "hello").await.refused(403, &text(code));
    }
    for sent in kept.get("repeats").and_then(Value::as_array).into_iter().flatten() {
        let (key, path) = (text(&sent["key"]), text(&sent["path"]));
        let now = arcade.post_once(&player, &key, &path, &sent["body"]).await.ok();
        assert!(covers(&now, &sent["answer"]), "{sent} is now answered with {now}");
    }
    if let Some(credentials) = kept.get("login") {
        arcade.post(&player, "session", credentials.clone()).await.ok();
    }
}

#[tokio::test]
async fn format_1_opens_whole() {
    opens_whole(1).await;
}

#[tokio::test]
async fn format_2_opens_whole() {
    opens_whole(2).await;
}

#[tokio::test]
async fn format_3_opens_whole() {
    opens_whole(3).await;
}

#[tokio::test]
async fn format_4_opens_whole() {
    opens_whole(4).await;
}

#[tokio::test]
async fn format_5_opens_whole() {
    opens_whole(5).await;
}

#[tokio::test]
async fn format_6_opens_whole() {
    opens_whole(6).await;
}

#[tokio::test]
async fn format_8_opens_whole() {
    opens_whole(8).await;
}

#[tokio::test]
async fn format_9_opens_whole() {
    opens_whole(9).await;
}

#[tokio::test]
async fn format_10_opens_whole() {
    opens_whole(10).await;
}

#[tokio::test]
async fn format_11_opens_whole() {
    opens_whole(11).await;
}
