use reqwest::Method;
use serde_json::json;

use crate::harness::{Arcade, Game, Reply, ids, text};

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
    let arcade = Arcade::on_sqlite().await;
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
        ("\u{301}\u{200b}\u{3164}\u{1d173}".into(), "visible"),
        ("\u{2065}".into(), "visible"),
        ("deleted  PLAYER".into(), "Deleted player"),
        (format!("a{}", "\u{301}".repeat(99)), "marks"),
    ] {
        let reply = named(&arcade, &name).await;
        reply.refused(422, "invalid_name");
        assert!(text(&reply.body["detail"]).contains(why), "{reply:?}");
    }
}

#[tokio::test]
async fn the_host_cannot_give_a_name_that_a_player_could_not_take() {
    let arcade = Arcade::start().await;
    let (player, store) = (arcade.guest().await, arcade.store().await);
    for name in ["\u{2065}", "Deleted player"] {
        assert!(plummet_server::moderation::rename(&store, &player.id, name).await.is_err());
    }
}

#[tokio::test]
async fn a_new_name_shows_in_open_games_and_not_in_finished_ones() {
    let arcade = Arcade::start().await;
    let finished = arcade.game(json!({}), "1212121").await;
    let player = &finished.players[0];
    let open = format!("four/games/{}", arcade.room(player, json!({})).await);
    arcade.call(Method::PATCH, player, "session", json!({ "name": " Ada " })).await.ok();
    assert_eq!(arcade.get(&open).await.ok()["players"]["first"]["name"], "Ada");
    assert_ne!(arcade.state(&finished).await["players"]["first"]["name"], "Ada");
    let blank = arcade.call(Method::PATCH, player, "session", json!({ "name": "" })).await;
    blank.refused(422, "invalid_name");
}

#[tokio::test]
async fn a_history_comes_in_pages_and_keeps_private_games_to_their_players() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let mut played = Vec::new();
    for number in 0..25 {
        let id = arcade.room(&players[0], json!({ "public": number == 3 })).await;
        let game = Game { id, players: players.clone() };
        arcade.join(&game, 1).await.ok();
        arcade.act(&game, 1, "forfeit").await.ok();
        // Some share a millisecond, as they may across the end of a page.
        arcade.pass(i64::from(number % 10 == 0));
        played.push(game.id);
    }
    let path = format!("players/{}/games", players[0].id);
    assert_eq!(ids(&arcade.get(&path).await.ok()["games"]), [played[3].clone()]);

    let first = arcade.get_as(&players[0], &path).await.ok();
    let second =
        arcade.get_as(&players[0], &format!("{path}?before={}", text(&first["next"]))).await.ok();
    assert_eq!((ids(&first["games"]).len(), &second["next"]), (20, &json!(null)));
    let mut listed = [ids(&first["games"]), ids(&second["games"])].concat();
    assert_eq!(listed.last(), played.first());
    listed.sort();
    played.sort();
    assert_eq!(listed, played);
}
