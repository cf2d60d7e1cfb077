use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Arcade, Guest, Reply, text};

pub const PASSWORD: &str = "caf\u{e9} au lait";

impl Arcade {
    pub async fn set_password(&self, who: &Guest, request: Value) -> Reply {
        self.call(Method::PUT, who, "session/password", request).await
    }

    pub async fn member(&self, login: &str) -> Guest {
        let guest = self.guest().await;
        self.set_password(&guest, json!({ "login": login, "password": PASSWORD })).await.ok();
        guest
    }

    pub async fn sign_in(&self, login: &str, password: &str) -> Reply {
        let credentials = json!({ "login": login, "password": password });
        self.send(self.request(Method::POST, "session").json(&credentials)).await
    }

    pub async fn second_device(&self, login: &str) -> Guest {
        let guest = self.sign_in(login, PASSWORD).await.ok();
        Guest { id: text(&guest["id"]), token: text(&guest["token"]) }
    }

    pub async fn is_signed_in(&self, who: &Guest) -> bool {
        !self.get_as(who, "session").await.ok()["player"].is_null()
    }

    /// The database and its log, as anyone with a copy would see them.
    fn files(&self) -> String {
        let read = |name| std::fs::read(self.folder.path().join(name)).unwrap_or_default();
        String::from_utf8_lossy(&[read("arcade.db"), read("arcade.db-wal")].concat()).into_owned()
    }
}

#[tokio::test]
async fn the_database_holds_no_password() {
    let arcade = Arcade::on_sqlite().await;
    let (laptop, phone) = (arcade.member("ada").await, arcade.second_device("ada").await);
    let files = arcade.files();
    assert!(files.contains("$argon2id$"));
    assert!(![PASSWORD, &phone.token, &laptop.token].iter().any(|secret| files.contains(secret)));
}

#[tokio::test]
async fn a_password_brings_the_same_player_to_another_device_until_it_signs_out() {
    let arcade = Arcade::start().await;
    let laptop = arcade.member("Zo\u{eb}").await;
    // Another keyboard composes the accents otherwise.
    let phone = arcade.sign_in(" ZOE\u{308} ", "cafe\u{301} au lait").await.ok();
    let phone = Guest { id: text(&phone["id"]), token: text(&phone["token"]) };
    assert_eq!(phone.id, laptop.id);
    assert_eq!(arcade.get_as(&phone, "session").await.ok()["login"], "zo\u{eb}");

    arcade.call(Method::DELETE, &phone, "session", json!({})).await.ok();
    assert!(!arcade.is_signed_in(&phone).await && arcade.is_signed_in(&laptop).await);
}

#[tokio::test]
async fn bad_logins_and_passwords_are_refused() {
    let arcade = Arcade::start().await;
    arcade.member("taken").await;
    let guest = arcade.guest().await;
    for (login, password, status, code) in [
        ("TAKEN", PASSWORD, 409, "login_taken"),
        (" ", PASSWORD, 422, "invalid_login"),
        ("\u{2065}", PASSWORD, 422, "invalid_login"),
        ("free", "short", 422, "invalid_password"),
        ("free", &"long".repeat(65), 422, "invalid_password"),
    ] {
        let request = json!({ "login": login, "password": password });
        arcade.set_password(&guest, request).await.refused(status, code);
    }
    arcade.sign_in("free", PASSWORD).await.refused(403, "wrong_password");
}

#[tokio::test]
async fn a_login_that_could_no_longer_be_chosen_still_works() {
    let arcade = Arcade::start().await;
    let (member, store, login) = (arcade.member("ada").await, arcade.store().await, "\u{2065}");
    let mut stored = store.login_of(&member.id).await.unwrap().unwrap();
    stored.login = login.into();
    assert!(store.set_login(&stored, None).await.unwrap());
    assert_eq!(arcade.second_device(login).await.id, member.id);
    let change =
        json!({ "login": login, "password": "a better one", "current_password": PASSWORD });
    arcade.set_password(&member, change).await.ok();
}

#[tokio::test]
async fn guesses_at_a_password_are_limited() {
    let arcade = Arcade::start().await;
    arcade.member("target").await;
    arcade.member("bystander").await;
    for _ in 0..10 {
        arcade.sign_in("target", "a wrong guess").await.refused(403, "wrong_password");
    }
    arcade.sign_in("Target", PASSWORD).await.refused(429, "rate_limited");
    arcade.sign_in("bystander", PASSWORD).await.ok();
}

#[tokio::test]
async fn changing_a_password_needs_the_old_one_and_signs_other_devices_out() {
    let arcade = Arcade::start().await;
    let laptop = arcade.member("mover").await;
    let phone = arcade.second_device("mover").await;
    let mut request = json!({ "login": "mover", "password": "a better one" });
    arcade.set_password(&laptop, request.clone()).await.refused(403, "wrong_password");
    request["current_password"] = PASSWORD.into();
    arcade.set_password(&laptop, request).await.ok();

    assert!(arcade.is_signed_in(&laptop).await && !arcade.is_signed_in(&phone).await);
    arcade.sign_in("mover", PASSWORD).await.refused(403, "wrong_password");
    arcade.sign_in("mover", "a better one").await.ok();
}

#[tokio::test]
async fn a_player_downloads_everything_and_then_deletes_it() {
    let arcade = Arcade::start().await;
    let (leaver, opponent) = (arcade.member("leaver").await, arcade.guest().await);
    arcade.call(Method::PATCH, &leaver, "session", json!({ "name": "Old Name" })).await.ok();
    let run = text(&arcade.marathon(&leaver, 5).await["run"]["id"]);
    let finished = arcade.rated_game([leaver.clone(), opponent.clone()]).await;
    arcade.play_all(&finished, "1212121").await;
    arcade.pass(60_000);
    let open = crate::harness::Game {
        id: arcade.room(&leaver, json!({})).await,
        players: [leaver.clone(), opponent.clone()],
    };
    arcade.join(&open, 1).await.ok();
    arcade.play_all(&open, "44").await;
    arcade.post(&leaver, "lobby/chat", json!({ "text": "last words" })).await.ok();
    let mut onlooker = arcade.socket(None).await;
    onlooker.send(json!({ "type": "watch_lobby" })).await;
    onlooker.next("chat").await;

    let data = arcade.get_as(&leaver, "session/data").await.ok();
    assert_eq!(
        (&data["login"], &data["chat"][0]["text"]),
        (&json!("leaver"), &json!("last words"))
    );
    assert_eq!(data["four_games"][0]["moves"], "1212121");
    assert!(text(&data["runs"][0]["replay"]).starts_with("UExNU"), "PLMR in Base64");

    let delete = |body| arcade.call(Method::DELETE, &leaver, "session/data", body);
    delete(json!({})).await.refused(403, "wrong_password");
    delete(json!({ "password": PASSWORD })).await.ok();

    assert!(!arcade.is_signed_in(&leaver).await);
    for path in [format!("players/{}", leaver.id), format!("runs/{run}"), format!("replays/{run}")]
    {
        arcade.get(&path).await.refused(404, "not_found");
    }
    assert_eq!(arcade.get("leaderboards/blocks/marathon").await.ok()["players"], 0);
    assert_eq!(arcade.get("lobby/chat").await.ok()["lines"], json!([]));
    let mut latecomer = arcade.socket(None).await;
    latecomer.send(json!({ "type": "watch_lobby" })).await;
    latecomer.next("lobby").await;
    arcade.post(&opponent, "lobby/chat", json!({ "text": "hello?" })).await.ok();
    let heard = latecomer.until(|it| it["lines"][0].is_object()).await;
    assert_eq!(heard["lines"][0]["text"], "hello?");

    assert_eq!(arcade.state(&open).await["ending"], "forfeit");
    for game in [&finished, &open] {
        let events = arcade.get(&format!("{}/events", game.path())).await.ok().to_string();
        assert!(events.contains("Deleted player") && !events.contains("Old Name"), "{events}");
    }
    assert_eq!(arcade.rating(&opponent).await["games"], 1);
    arcade.member("leaver").await;
}
