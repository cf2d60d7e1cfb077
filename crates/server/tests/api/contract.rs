//! What bot writers are given: the OpenAPI document, its manual, and the example.

use std::collections::HashSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Arcade, Game, text};

const MANUAL: &str = concat!(
    include_str!("../../../../docs/api.md"),
    include_str!("../../../../docs/live-matches.md")
);
const DOCUMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/openapi.json");
const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.mjs");

fn references(value: &Value) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(references).chain(value.get("$ref").map(text)).collect()
}

#[tokio::test]
async fn the_document_is_whole_and_the_manual_covers_it() {
    let arcade = Arcade::start().await;
    let document = arcade.get("/api/openapi.json").await.ok();
    for reference in references(&document) {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference} is missing");
    }
    let mut names = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        let path = path.trim_start_matches("/api/v1");
        let methods = item.as_object().unwrap().keys();
        names.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    for list in ["ProblemCode", "Action", "Ending", "VersusEnding", "Cause"] {
        names.extend(
            document["components"]["schemas"][list]["enum"].as_array().unwrap().iter().map(text),
        );
    }
    let operations = document["paths"].as_object().unwrap().values();
    let operations = operations.flat_map(|item| item.as_object().unwrap().values());
    let mut seen = HashSet::new();
    for id in operations.map(|operation| text(&operation["operationId"])) {
        assert!(seen.insert(id.clone()), "two operations are called {id}");
    }
    assert!(names.len() > 50);
    names.retain(|name| !MANUAL.contains(&format!("`{name}`")));
    assert!(names.is_empty(), "the manual leaves out {names:?}");
}

/// The web client's calls are typed from the committed copy.
#[tokio::test]
async fn the_committed_document_is_the_one_served() {
    let arcade = Arcade::start().await;
    let served = arcade.get("/api/openapi.json").await.ok();
    if std::env::var_os("PLUMMET_UPDATE_OPENAPI").is_some() {
        std::fs::write(DOCUMENT, format!("{served:#}\n")).unwrap();
    }
    let committed: Value = serde_json::from_slice(&std::fs::read(DOCUMENT).unwrap()).unwrap();
    assert!(
        committed == served,
        "docs/openapi.json is out of date. Run this test again with PLUMMET_UPDATE_OPENAPI=1"
    );
}

fn run_bot(arguments: Vec<String>) -> tokio::task::JoinHandle<String> {
    tokio::task::spawn_blocking(|| {
        let output = Command::new("node").arg(BOT).args(arguments).output().expect("Node.js");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    })
}

#[tokio::test]
async fn two_example_bots_meet_in_the_queue_and_finish_a_game() {
    let arcade = Arcade::start().await;
    let [one, other] = [(); 2].map(|()| run_bot(vec![format!("http://{}", arcade.address)]));
    let wanted = "4444443333335555552: four_in_a_row, result first\n";
    assert_eq!([one.await.unwrap(), other.await.unwrap()], [wanted, wanted]);
}

#[tokio::test]
async fn the_example_bot_joins_a_room_by_its_number() {
    let arcade = Arcade::start().await;
    let host = arcade.guest().await;
    let id = arcade.room(&host, json!({ "starts": "opponent" })).await;
    let game = Game { id, players: [host.clone(), host] };
    let mut socket = arcade.watch(&game, None).await;
    let room = text(&arcade.state(&game).await["room"]);
    let bot = run_bot(vec![format!("http://{}", arcade.address), room]);
    socket.until(|message| message["game"]["moves"] == "4").await;
    arcade.act(&game, 1, "forfeit").await.ok();
    assert_eq!(bot.await.unwrap(), "4: forfeit, result first\n");
}
