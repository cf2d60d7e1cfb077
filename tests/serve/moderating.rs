use serde_json::json;
use tempfile::tempdir;

use crate::running::{Running, plummet, serve, text};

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

#[tokio::test]
async fn a_link_is_printed_on_request_and_never_to_a_log() {
    let folder = tempdir().unwrap();
    let database = folder.path().join("a.db");
    let server = Running::start(serve("0", &database));
    assert!(server.greeting.contains("moderate host-link") && !server.greeting.contains('#'));

    let printed = plummet(&["moderate", "host-link"], &database).unwrap();
    let (address, secret) = printed.lines().next().unwrap().split_once("/welcome#").unwrap();
    assert!(address.ends_with(&server.url), "{printed}");
    let host = server.post("", "links/use", json!({ "secret": secret })).await;
    assert!(plummet(&["moderate", "players"], &database).unwrap().contains(" host "));
    plummet(&["moderate", "unhost", text(&host["id"])], &database).unwrap();
    let log = plummet(&["moderate", "log", "--last", "1"], &database).unwrap();
    assert!(log.contains("(command line)  unhost") && log.lines().count() == 1, "{log}");
}

#[tokio::test]
async fn a_class_is_set_up_with_no_server_running() {
    let folder = tempdir().unwrap();
    let [database, list] = ["a.db", "class.csv"].map(|it| folder.path().join(it));
    drop(Running::start(serve("0", &database)));
    let moderate = |words: &[&str]| plummet(&[&["moderate"], words].concat(), &database);
    std::fs::write(&list, "Surname;Forename\nLee;Ann\nDam;Bo\n").unwrap();
    let list = list.to_str().unwrap();
    assert!(
        moderate(&["class-list", list]).unwrap().starts_with("Ann Lee\nBo Dam\nSkipped: Surname")
    );
    assert!(moderate(&["set", "--names", "class-list"]).unwrap_err().contains("Save a class list"));
    moderate(&["class-list", list, "--save"]).unwrap();
    let settings =
        moderate(&["set", "--classroom", "on", "--names", "class-list", "--code", "7b-maths"]);
    assert!(settings.unwrap().contains("7BMATHS"));

    let server = Running::start(serve("0", &database));
    let join =
        async || server.post("", "guests", json!({ "name": "Bo Dam", "code": "7bmaths" })).await;
    assert_eq!(join().await["name"], "Bo Dam");
    assert_eq!(join().await["code"], "name_taken");
    moderate(&["free-name", "bo dam"]).unwrap();
    assert_eq!(join().await["name"], "Bo Dam");
    assert!(moderate(&["ban", "Bo Dam"]).unwrap().contains("The door's code is now"));
}
