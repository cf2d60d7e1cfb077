use reqwest::Method;
use serde_json::json;

use crate::harness::{Arcade, Reply, text};

async fn named(arcade: &Arcade, name: &str) -> Reply {
    arcade.send(arcade.request(Method::POST, "guests").json(&json!({ "name": name }))).await
}

#[tokio::test]
async fn a_browser_is_known_by_a_cookie_that_scripts_cannot_read() {
    let arcade = Arcade::start().await;
    assert_eq!(arcade.get("session").await.ok(), json!({ "player": null }));
    let response = arcade.request(Method::POST, "guests").send().await.unwrap();
    let cookie = response.headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("HttpOnly") && !cookie.contains("Secure"), "{cookie}");
    let guest: serde_json::Value = response.json().await.unwrap();
    let request = arcade.request(Method::GET, "session").header("cookie", cookie);
    assert_eq!(arcade.send(request).await.ok()["player"]["name"], guest["name"]);
}

#[tokio::test]
async fn the_database_holds_no_token() {
    let arcade = Arcade::start().await;
    let guest = arcade.guest().await;
    let files = std::fs::read_dir(&arcade.folder).unwrap().map(|file| file.unwrap().path());
    let bytes: Vec<u8> = files.flat_map(|file| std::fs::read(file).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains(&guest.id) && !stored.contains(&guest.token));
}

#[tokio::test]
async fn names_keep_every_script_and_lose_control_characters() {
    let arcade = Arcade::start().await;
    let family = "👨‍👩‍👧‍👦".repeat(24);
    for name in ["<b>Zoë</b> & 'co'", "山田\u{3000}太郎", "می\u{200c}خواهم", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", &family]
    {
        assert_eq!(named(&arcade, name).await.ok()["name"], name);
    }
    let unruly = " A\u{202e}d\0a\u{2066}\n\t\u{1b}L\u{2028}";
    assert_eq!(named(&arcade, unruly).await.ok()["name"], "Ada L");
}

#[tokio::test]
async fn a_refused_name_is_explained() {
    let arcade = Arcade::start().await;
    for (name, why) in [
        ("x".repeat(25), "24 characters"),
        (" \u{202e} ".into(), "visible"),
        ("\u{200b}\u{3164}".into(), "visible"),
        (format!("a{}", "\u{301}".repeat(99)), "marks"),
    ] {
        let reply = named(&arcade, &name).await;
        reply.refused(422, "invalid_name");
        assert!(text(&reply.body["detail"]).contains(why), "{reply:?}");
    }
}
