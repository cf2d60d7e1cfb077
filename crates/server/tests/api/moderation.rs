//! What the host does to the database, as a running server takes it up.

use plummet_server::moderation;
use plummet_store::Sanction;
use reqwest::Method;
use serde_json::json;

use crate::chat::texts;
use crate::harness::{Arcade, text};

#[tokio::test]
async fn chat_is_turned_off_and_on_again_with_nothing_lost() {
    let arcade = Arcade::start().await;
    let (store, player) = (arcade.store().await, arcade.guest().await);
    arcade.say(&player, "lobby", "hello").await.ok();
    let mut socket = arcade.watch_lobby(None).await;

    store.switch_chat(false).await.unwrap();
    assert_eq!(socket.next("chat_switched").await["on"], false);
    arcade.say(&player, "lobby", "again").await.refused(403, "chat_off");
    assert!(texts(&arcade.get("lobby/chat").await.ok()).is_empty());
    assert_eq!(arcade.get("arcade").await.ok()["chat"], false);

    store.switch_chat(true).await.unwrap();
    assert_eq!(socket.next("chat_switched").await["on"], true);
    assert_eq!(texts(&socket.next("chat").await), ["hello"]);
}

#[tokio::test]
async fn chat_can_be_off_from_the_start() {
    let arcade = Arcade::start_with(|hosting| hosting.chat = false).await;
    let game = arcade.game(json!({}), "").await;
    arcade.say(&game.players[0], &game.path(), "hello").await.refused(403, "chat_off");
}

#[tokio::test]
async fn a_removed_line_leaves_the_screens_that_show_it() {
    let arcade = Arcade::start().await;
    let (store, player) = (arcade.store().await, arcade.guest().await);
    let mut socket = arcade.watch_lobby(None).await;
    let rude = arcade.say(&player, "lobby", "rude").await.ok()["id"].as_i64().unwrap();
    arcade.say(&player, "lobby", "polite").await.ok();
    assert!(store.remove_line(rude).await.unwrap() && !store.remove_line(rude).await.unwrap());
    assert_eq!(socket.next("chat_removed").await["ids"], json!([rude]));
    assert_eq!(texts(&arcade.get("lobby/chat").await.ok()), ["polite"]);
}

#[tokio::test]
async fn a_muted_player_plays_on_but_writes_nothing_for_others_to_read() {
    let arcade = Arcade::start().await;
    let (store, game) = (arcade.store().await, arcade.game(json!({}), "").await);
    let player = &game.players[0];
    store.set_sanction(&player.id, Sanction::Mute, true).await.unwrap();
    for place in ["lobby", &game.path()] {
        arcade.say(player, place, "hello").await.refused(403, "muted");
    }
    let renaming = arcade.call(Method::PATCH, player, "session", json!({ "name": "Rude" })).await;
    renaming.refused(403, "muted");
    arcade.play(&game, 0, 0, 4).await.ok();

    store.set_sanction(&player.id, Sanction::Mute, false).await.unwrap();
    arcade.say(player, "lobby", "sorry").await.ok();
}

#[tokio::test]
async fn a_ban_closes_sockets_and_refuses_tokens_and_the_password() {
    let arcade = Arcade::start().await;
    let (store, player) = (arcade.store().await, arcade.guest().await);
    let login = json!({ "login": "ada", "password": "long enough" });
    arcade.call(Method::PUT, &player, "session/password", login.clone()).await.ok();
    let mut socket = arcade.watch_lobby(Some(&player)).await;
    arcade.enqueue(&player).await;

    store.set_sanction(&player.id, Sanction::Ban, true).await.unwrap();
    assert_eq!(socket.next("error").await["problem"]["code"], "banned");
    assert_eq!(socket.close_code().await, 1008);
    arcade.post(&player, "four/games", json!({})).await.refused(403, "banned");
    let signing_in = arcade.request(Method::POST, "session").json(&login);
    arcade.send(signing_in).await.refused(403, "banned");
    assert_eq!(arcade.enqueue(&arcade.guest().await).await["status"], "waiting");

    store.set_sanction(&player.id, Sanction::Ban, false).await.unwrap();
    arcade.room(&player, json!({})).await;
}

#[tokio::test]
async fn a_renamed_player_has_the_new_name_in_games_past_and_present() {
    let arcade = Arcade::start().await;
    let (store, past) = (arcade.store().await, arcade.game(json!({}), "1212121").await);
    let player = &past.players[0];
    let present = arcade.room(player, json!({})).await;
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch", "game": present })).await;
    socket.next("four_game").await;

    assert_eq!(moderation::rename(&store, &player.id, " Polite\n").await.unwrap(), "Polite");
    socket.until(|it| it["game"]["players"]["first"]["name"] == "Polite").await;
    assert_eq!(arcade.state(&past).await["players"]["first"]["name"], "Polite");
    assert!(moderation::rename(&store, &player.id, " ").await.is_err());
}

#[tokio::test]
async fn a_removed_score_gives_way_to_the_players_next_best() {
    let arcade = Arcade::start().await;
    let (store, player) = (arcade.store().await, arcade.guest().await);
    let mut runs = Vec::new();
    for seconds in [10, 40] {
        runs.push(text(&arcade.marathon(&player, seconds).await["run"]["id"]));
    }
    while let Some(id) = runs.pop() {
        moderation::remove_run(&store, &store.run(&id).await.unwrap().unwrap()).await.unwrap();
        arcade.get(&format!("replays/{id}")).await.refused(404, "not_found");
        for period in ["today", "week", "all"] {
            let board = arcade.get(&format!("leaderboards/blocks/marathon?period={period}")).await;
            let board = board.ok();
            assert_eq!(board["rows"][0]["run"]["id"], json!(runs.last()), "{period}");
            assert_eq!(board["players"], runs.len());
        }
    }
}
