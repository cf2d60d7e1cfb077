//! Several arcades on one host, whose ports all share a browser's cookies.

use std::collections::BTreeMap;

use plummet_store::back_up;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::accounts::PASSWORD;
use crate::harness::{Arcade, Guest};

#[derive(Default)]
struct Browser(BTreeMap<String, String>);

impl Browser {
    /// As the first release left it.
    fn with_old_cookie(guest: &Guest) -> Browser {
        Browser([("plummet_token".to_owned(), guest.token.clone())].into())
    }

    async fn send(&mut self, request: RequestBuilder) -> Value {
        let cookies: Vec<_> = self.0.iter().map(|(name, it)| format!("{name}={it}")).collect();
        let response =
            request.header("cookie", cookies.join("; ")).send().await.expect("an answer");
        for line in response.headers().get_all("set-cookie") {
            let pair = line.to_str().expect("text").split(';').next();
            match pair.and_then(|pair| pair.split_once('=')).expect("a cookie") {
                (name, "") => self.0.remove(name),
                (name, value) => self.0.insert(name.into(), value.into()),
            };
        }
        response.error_for_status().expect("success").json().await.expect("JSON")
    }

    async fn become_guest(&mut self, arcade: &Arcade) -> Value {
        self.send(arcade.request(Method::POST, "guests")).await["id"].take()
    }

    async fn player_at(&mut self, arcade: &Arcade) -> Value {
        self.send(arcade.request(Method::GET, "session")).await["player"]["id"].take()
    }
}

#[tokio::test]
async fn two_arcades_keep_their_guests_even_when_they_move_to_other_ports() {
    let (mut arcades, mut browser) =
        ([Arcade::start().await, Arcade::start().await], Browser::default());
    let guests = [browser.become_guest(&arcades[0]).await, browser.become_guest(&arcades[1]).await];
    for (arcade, guest) in arcades.iter_mut().zip(&guests) {
        assert_eq!(&browser.player_at(arcade).await, guest);
        arcade.restart().await;
        assert_eq!(&browser.player_at(arcade).await, guest);
    }
    browser.send(arcades[0].request(Method::DELETE, "session")).await;
    assert_eq!(browser.player_at(&arcades[0]).await, Value::Null);
    assert_eq!(browser.player_at(&arcades[1]).await, guests[1]);
}

#[tokio::test]
async fn an_old_cookie_is_taken_over_by_its_own_arcade_and_left_alone_by_another() {
    let (own, other) = (Arcade::start().await, Arcade::start().await);
    let guest = own.guest().await;
    let mut browser = Browser::with_old_cookie(&guest);
    assert_eq!(browser.player_at(&other).await, Value::Null);
    browser.become_guest(&other).await;
    browser.send(other.request(Method::DELETE, "session")).await;
    assert_eq!(browser.player_at(&own).await, guest.id);

    // As an arcade that still runs the first release would.
    browser.0.insert("plummet_token".into(), "another arcade's".into());
    assert_eq!(browser.player_at(&own).await, guest.id);
}

#[tokio::test]
async fn leaving_does_not_bring_back_the_player_of_an_older_cookie() {
    let arcade = Arcade::start().await;
    arcade.member("ada").await;
    let credentials = json!({ "login": "ada", "password": PASSWORD });
    for path in ["session", "session/data"] {
        let mut browser = Browser::with_old_cookie(&arcade.guest().await);
        let member = browser.send(arcade.request(Method::POST, "session").json(&credentials)).await;
        assert_eq!(browser.player_at(&arcade).await, member["id"]);
        browser.send(arcade.request(Method::DELETE, path).json(&credentials)).await;
        assert_eq!(browser.player_at(&arcade).await, Value::Null);
    }
}

#[tokio::test]
async fn two_copies_of_one_database_share_a_guest_and_then_go_their_own_ways() {
    let (original, mut browser) = (Arcade::start().await, Browser::default());
    let guest = browser.become_guest(&original).await;
    let folder = tempfile::tempdir().unwrap();
    back_up(&original.database, &folder.path().join("arcade.db")).await.unwrap();
    let copy = Arcade::start_in(folder).await;
    assert_eq!(browser.player_at(&copy).await, guest);

    browser.send(copy.request(Method::DELETE, "session")).await;
    assert_eq!(browser.player_at(&copy).await, Value::Null);
    let newcomer = browser.become_guest(&copy).await;
    assert_eq!(browser.player_at(&original).await, guest);
    assert_eq!(browser.player_at(&copy).await, newcomer);
}

#[tokio::test]
async fn nodes_behind_one_address_share_one_cookie() {
    let ((nodes, _bus), mut browser) = (Arcade::two_nodes().await, Browser::default());
    let via_proxy = |node: usize, method, path| {
        nodes[node].request(method, path).header("host", "club.example")
    };
    for node in [0, 1] {
        let guest = browser.send(via_proxy(node, Method::POST, "guests")).await;
        let session = browser.send(via_proxy(1 - node, Method::GET, "session")).await;
        assert_eq!(session["player"]["id"], guest["id"]);
    }
    assert_eq!(browser.0.len(), 1);
}
