use reqwest::Method;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::harness::Arcade;

#[tokio::test]
async fn every_failure_is_a_problem_document() {
    let arcade = Arcade::start().await;
    arcade.get("four/games/nowhere").await.refused(404, "not_found");
    arcade.get("four/games/%ff").await.refused(400, "malformed");
    arcade.get("nothing").await.refused(404, "not_found");
    arcade.get("/assets/gone.js").await.refused(404, "not_found");
    arcade.get("guests").await.refused(405, "method_not_allowed");
    arcade.get("socket").await.refused(400, "malformed");
    let guests = || arcade.request(Method::POST, "guests");
    arcade.send(guests().body(r#"["Ada"]"#)).await.refused(400, "malformed");
    arcade.send(guests().body("{")).await.refused(400, "malformed");
    arcade.send(guests().body(" ".repeat(20_000))).await.refused(413, "too_large");
}

#[tokio::test]
async fn another_sites_page_can_neither_write_nor_open_a_socket() {
    let arcade = Arcade::start().await;
    let from = |origin: &str| arcade.request(Method::POST, "guests").header("origin", origin);
    arcade.send(from(&format!("http://{}", arcade.address))).await.ok();
    for origin in ["http://other.example", "null", "http://127.0.0.1"] {
        arcade.send(from(origin)).await.refused(403, "foreign_origin");
    }
    let mut request =
        format!("ws://{}/api/v1/socket", arcade.address).into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://other.example".parse().unwrap());
    let outcome = tokio_tungstenite::connect_async(request).await;
    assert!(matches!(outcome, Err(Error::Http(response)) if response.status() == 403));
}

#[tokio::test]
async fn a_flood_is_slowed_and_told_when_to_return() {
    let arcade = Arcade::start().await;
    let guest = arcade.guest().await;
    for sent in 0..5_000 {
        let request = arcade.request(Method::POST, "four/games/nowhere/join");
        let response = request.bearer_auth(&guest.token).send().await.unwrap();
        if response.status() == 429 {
            assert!(sent >= 200 && response.headers().contains_key("retry-after"));
            return;
        }
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn pages_come_compressed_as_the_browser_allows() {
    let arcade = Arcade::start().await;
    for (offer, chosen) in [("gzip, br", Some("br")), ("gzip, br;q=0", Some("gzip")), ("", None)] {
        let request = arcade.request(Method::GET, "/blocks").header("accept-encoding", offer);
        let response = request.send().await.unwrap();
        let encoding = response.headers().get("content-encoding");
        assert_eq!(encoding.map(|value| value.to_str().unwrap()), chosen);
    }
}
