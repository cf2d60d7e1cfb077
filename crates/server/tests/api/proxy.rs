//! Behind a reverse proxy. The browser tests go through a real one.

use reqwest::Method;
use serde_json::json;

use crate::harness::Arcade;

async fn under(public_url: &str) -> Arcade {
    Arcade::start_with(|hosting| hosting.public_url = public_url.parse().ok()).await
}

/// Tries room numbers until it is stopped, or would have been twice over.
async fn is_stopped_guessing(arcade: &Arcade, address: impl Fn(u32) -> String) -> bool {
    for attempt in 0..800 {
        let request = arcade.request(Method::GET, "rooms/000000");
        if arcade.send(request.header("x-forwarded-for", address(attempt))).await.status == 429 {
            return true;
        }
    }
    false
}

#[tokio::test]
async fn the_arcade_answers_under_its_path_whether_or_not_the_proxy_takes_that_off() {
    let arcade = under("https://club.example/fun/arcade").await;
    for prefix in ["/fun/arcade", ""] {
        let info = arcade.get(&format!("{prefix}/api/v1/arcade")).await.ok();
        assert_eq!(info["invite_url"], "https://club.example/fun/arcade/");
        let page = arcade.page(&format!("{prefix}/four/abc")).await;
        assert!(page.contains(r#"<base href="/fun/arcade/""#), "{page}");
    }
    let created = arcade.request(Method::POST, "/fun/arcade/api/v1/guests").send().await.unwrap();
    let cookie = created.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("Path=/fun/arcade/") && cookie.contains("Secure"), "{cookie}");
}

#[tokio::test]
async fn the_public_origin_may_write_whatever_host_the_proxy_names() {
    let arcade = under("https://club.example/arcade/").await;
    let from = |origin: &str| arcade.request(Method::POST, "guests").header("origin", origin);
    arcade.send(from("https://club.example")).await.ok();
    for origin in ["http://club.example", "https://club.example.other.example"] {
        arcade.send(from(origin)).await.refused(403, "foreign_origin");
    }
}

#[tokio::test]
async fn no_invitation_names_an_address_that_only_this_machine_has() {
    let arcade = Arcade::start().await;
    assert_eq!(arcade.get("arcade").await.ok(), json!({ "invite_url": null, "chat": true }));
}

#[tokio::test]
async fn forwarded_addresses_are_believed_only_from_a_trusted_proxy() {
    let varying = |attempt| format!("192.0.2.{}", attempt % 200);
    let mut arcade = Arcade::start().await;
    assert!(is_stopped_guessing(&arcade, varying).await);

    arcade.hosting.trusted_proxies = vec!["127.0.0.0/8".parse().unwrap()];
    arcade.restart().await;
    assert!(!is_stopped_guessing(&arcade, varying).await);
    let forged = |attempt| format!("{}, 198.51.100.7", varying(attempt));
    assert!(is_stopped_guessing(&arcade, forged).await);
}
