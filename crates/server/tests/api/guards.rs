use reqwest::Method;
use serde_json::json;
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
async fn a_request_that_a_socket_refuses_is_still_answered_under_its_id() {
    let arcade = Arcade::start().await;
    let mut socket = arcade.socket(None).await;
    for id in 0..1_000 {
        socket.send(json!({ "type": "request", "id": id, "method": "GET", "path": "/" })).await;
    }
    for id in 0..1_000 {
        let answer = socket.until(|it| it["type"] != "heartbeat").await;
        assert_eq!((&answer["type"], &answer["id"]), (&json!("reply"), &json!(id)));
        if answer["status"] == 429 {
            return assert_eq!(answer["body"]["code"], "rate_limited");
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

#[tokio::test]
async fn a_page_may_load_nothing_from_elsewhere_and_run_no_inline_script() {
    let arcade = Arcade::start().await;
    let page = arcade.request(Method::GET, "/four").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && policy.contains("frame-ancestors 'none'"));
    assert!(!["unsafe-inline", "'unsafe-eval", "*", "http"].iter().any(|it| policy.contains(it)));
}

#[tokio::test]
async fn a_full_arcade_turns_connections_away_until_one_closes() {
    let arcade = Arcade::start_with(|hosting| hosting.max_connections = 3).await;
    // The third is the one on which the figures are read.
    let sockets = [arcade.socket(None).await, arcade.socket(None).await];
    let address = format!("ws://{}/api/v1/socket", arcade.address);
    let outcome = tokio_tungstenite::connect_async(&address).await;
    assert!(matches!(outcome, Err(Error::Http(response)) if response.status() == 503));
    drop(sockets);
    arcade.until_figure("plummet_connections 1").await;
    arcade.socket(None).await;
}

#[tokio::test]
async fn the_figures_count_requests_by_route_and_name_no_game() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "445").await;
    let figures = arcade.page("/metrics").await;
    let moves =
        r#"plummet_http_requests_total{route="/api/v1/four/games/{id}/moves",status="200"} 3"#;
    assert!(figures.contains(moves) && figures.contains("plummet_append_seconds_count 5"));
    assert!(!figures.contains(&game.id), "{figures}");
}
