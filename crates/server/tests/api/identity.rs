//! Requests that name their player, and what those with no token are told.

use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::accounts::PASSWORD;
use crate::harness::{Arcade, Socket, text};

const SIGNED_OUT: &str = "You were signed out.";

/// A socket as a browser opens it, or the status with which it is refused.
async fn socket_at(arcade: &Arcade, query: &str, token: &str) -> Result<Socket, u16> {
    let address = format!("ws://{}/api/v1/socket{query}", arcade.address);
    let mut request = address.into_client_request().expect("a request");
    let cookie = format!("plummet_token={token}").parse().expect("a header");
    request.headers_mut().insert("cookie", cookie);
    match tokio_tungstenite::connect_async(request).await {
        Ok((socket, _)) => Ok(Socket(socket)),
        Err(Error::Http(response)) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn no_route_acts_for_a_player_other_than_the_one_named() {
    let arcade = Arcade::start().await;
    let (shown, newcomer) = (arcade.guest().await, arcade.guest().await);
    let (document, mut refused) = (arcade.get("/api/openapi.json").await.ok(), Vec::new());
    for (path, item) in document["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            if operation["parameters"].to_string().contains("Plummet-Player") {
                let (method, path) = (method.to_uppercase(), path.replace("{game}", "blocks"));
                let request = arcade.request(method.parse().unwrap(), &path);
                let request = request.bearer_auth(&newcomer.token);
                let reply = arcade.send(request.header("plummet-player", &shown.id)).await;
                reply.refused(409, "wrong_player");
                refused.push(format!("{method} {path}"));
            }
        }
    }
    for route in ["DELETE /api/v1/session", "GET /api/v1/session/data", "POST /api/v1/runs"] {
        assert!(refused.iter().any(|it| it == route), "{route}");
    }
    assert!(arcade.is_signed_in(&newcomer).await);

    let delete = arcade.request(Method::DELETE, "session/data").bearer_auth(&newcomer.token);
    arcade.send(delete.header("plummet-player", &newcomer.id)).await.ok();
    assert!(!arcade.is_signed_in(&newcomer).await && arcade.is_signed_in(&shown).await);
}

#[tokio::test]
async fn a_socket_opens_only_for_the_player_in_its_address() {
    let arcade = Arcade::start().await;
    let (shown, newcomer) = (arcade.guest().await, arcade.guest().await);
    let named = format!("?player={}", shown.id);
    assert_eq!(socket_at(&arcade, &named, &newcomer.token).await.err(), Some(409));
    assert_eq!(socket_at(&arcade, &named, "ended").await.err(), Some(401));
    assert_eq!(socket_at(&arcade, &named, &shown.token).await.err(), None);
}

#[tokio::test]
async fn only_a_program_is_told_how_to_send_a_token() {
    let arcade = Arcade::start().await;
    let download = || arcade.request(Method::GET, "session/data");
    for (name, value) in [
        ("cookie", "plummet_token=ended"),
        ("sec-fetch-site", "same-origin"),
        ("user-agent", "Mozilla/5.0 (X11; Linux x86_64)"),
        ("plummet-player", "someone"),
    ] {
        let reply = arcade.send(download().header(name, value)).await;
        reply.refused(401, "unauthenticated");
        assert_eq!(reply.body["detail"], SIGNED_OUT, "{name}");
    }
    assert!(text(&arcade.send(download()).await.body["detail"]).contains("Bearer"));

    let mut socket = socket_at(&arcade, "", "ended").await.unwrap();
    socket.send(json!({ "type": "watch_queue" })).await;
    assert_eq!(socket.next("error").await["problem"]["detail"], SIGNED_OUT);
    let path = "/api/v1/session/games";
    socket.send(json!({ "type": "request", "id": 1, "method": "GET", "path": path })).await;
    assert_eq!(socket.next("reply").await["body"]["detail"], SIGNED_OUT);
}

#[tokio::test]
async fn a_socket_is_told_and_closed_when_its_token_ends() {
    let arcade = Arcade::start().await;
    let (laptop, phone) = (arcade.member("ada").await, arcade.second_device("ada").await);
    let mut sockets =
        [arcade.watch_lobby(Some(&phone)).await, arcade.watch_lobby(Some(&laptop)).await];
    let change =
        json!({ "login": "ada", "password": "a better one", "current_password": PASSWORD });
    arcade.set_password(&laptop, change).await.ok();

    let path = "/api/v1/session";
    sockets[1].send(json!({ "type": "request", "id": 1, "method": "DELETE", "path": path })).await;
    assert_eq!(sockets[1].next("reply").await["status"], 200);
    for socket in &mut sockets {
        let problem = socket.next("error").await["problem"].take();
        assert_eq!([&problem["code"], &problem["detail"]], ["unauthenticated", SIGNED_OUT]);
        assert_eq!(socket.close_code().await, 1008);
    }
}
