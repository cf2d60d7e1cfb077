use serde_json::json;
use tempfile::tempdir;

use crate::running::{Running, plummet, serve};

#[tokio::test]
async fn the_host_finds_a_line_removes_it_and_deals_with_its_writer() {
    let folder = tempdir().unwrap();
    let database = folder.path().join("a.db");
    let server = Running::start(serve("0", &database));
    let moderate = |words: &[&str]| plummet(&[&["moderate"], words].concat(), &database);
    let token = server.guest("Rude Otter").await;
    let say = async || server.post(&token, "lobby/chat", json!({ "text": "boo" })).await;
    say().await;

    let listed = moderate(&["messages"]).unwrap();
    assert!(listed.ends_with("Rude Otter: boo\n"), "{listed}");
    let [number, _, id, ..] = listed.split_whitespace().collect::<Vec<_>>()[..] else { panic!() };
    moderate(&["remove-message", number]).unwrap();
    assert_eq!(server.get("lobby/chat").await["lines"], json!([]));
    assert!(moderate(&["remove-message", number]).unwrap_err().contains("no message"));

    moderate(&["mute", " rude OTTER"]).unwrap();
    assert_eq!(say().await["code"], "muted");
    moderate(&["rename", &format!("{}/players/{id}?game=four", server.url), "Otter"]).unwrap();
    moderate(&["ban", id]).unwrap();
    assert_eq!(say().await["code"], "banned");
    assert!(moderate(&["players", "ott"]).unwrap().ends_with("banned  Otter\n"));

    moderate(&["unban", "Otter"]).unwrap();
    moderate(&["unmute", "Otter"]).unwrap();
    assert_eq!(say().await["player"]["name"], "Otter");
    server.guest("otter").await;
    assert!(moderate(&["ban", "Otter"]).unwrap_err().contains("2 players have that name"));
    assert!(moderate(&["remove-score", "nothing"]).unwrap_err().contains("no such score"));
}
