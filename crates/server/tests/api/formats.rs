//! A database of each released format must still give the answers that it gave then.

use std::fs;
use std::path::Path;

use serde_json::Value;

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

#[tokio::test]
async fn format_1_opens_whole() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let folder = tempfile::tempdir().unwrap();
    fs::copy(formats.join("1.db"), folder.path().join("arcade.db")).unwrap();
    let arcade = Arcade::start_in(folder).await;

    let kept: Value = serde_json::from_slice(&fs::read(formats.join("1.json")).unwrap()).unwrap();
    let player = Guest { id: String::new(), token: text(&kept["token"]) };
    for (path, then) in kept["answers"].as_object().unwrap() {
        let now = arcade.get_as(&player, path).await.ok();
        assert!(covers(&now, then), "{path} was {then} and is {now}");
    }
}
