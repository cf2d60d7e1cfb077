use serde_json::json;

use crate::harness::{Arcade, Game, ids, text};

#[tokio::test]
async fn the_lobby_follows_a_public_room_and_never_shows_a_private_one() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let mut socket = arcade.socket(Some(&players[1])).await;
    socket.send(json!({ "type": "watch_lobby" })).await;
    assert_eq!(ids(&socket.next("lobby").await["lobby"]["online"]), [players[1].id.clone()]);

    arcade.room(&players[0], json!({})).await;
    arcade.game(json!({}), "4").await;
    let game = Game { id: arcade.room(&players[0], json!({ "public": true })).await, players };
    let mut until_listed = async |waiting: &[String], playing: &[String]| {
        let lists = |lobby: &serde_json::Value| [ids(&lobby["waiting"]), ids(&lobby["playing"])];
        socket.until(|it| it["type"] == "lobby" && lists(&it["lobby"]) == [waiting, playing]).await;
    };
    let listed = [game.id.clone()];
    until_listed(&listed, &[]).await;
    arcade.join(&game, 1).await.ok();
    until_listed(&[], &listed).await;
    arcade.act(&game, 0, "forfeit").await.ok();
    until_listed(&[], &[]).await;
}

#[tokio::test]
async fn a_room_is_found_by_its_number_or_link_as_people_paste_them() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    let number = text(&arcade.state(&game).await["room"]);
    let (head, tail) = number.split_at(3);
    for path in [
        format!("rooms/{number}"),
        format!("rooms/%20%23{head}%20{tail}"),
        format!("rooms/{head}-{tail}"),
        format!("four/games/{}%20", game.id.to_uppercase()),
    ] {
        assert_eq!(arcade.get(&path).await.ok()["id"], game.id, "{path}");
    }
    arcade.get("rooms/000000").await.refused(404, "not_found");
}

#[tokio::test]
async fn the_list_has_only_rooms_whose_hosts_are_about_and_three_for_each() {
    let arcade = Arcade::start().await;
    let (host, mut rooms) = (arcade.guest().await, Vec::new());
    for _ in 0..5 {
        arcade.pass(1);
        rooms.insert(0, arcade.room(&host, json!({ "public": true })).await);
    }
    assert_eq!(ids(&arcade.get("lobby").await.ok()["waiting"]), rooms[..3]);
    let attended = Game { id: rooms[4].clone(), players: [host.clone(), host] };
    let _socket = arcade.watch(&attended, Some(&attended.players[0])).await;
    arcade.pass(60_000);
    assert_eq!(ids(&arcade.get("lobby").await.ok()["waiting"]), rooms[4..]);
}

#[tokio::test]
async fn a_watcher_of_changes_is_sent_only_the_rooms_that_changed() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let standing = arcade.room(&players[1], json!({ "public": true })).await;
    let mut socket = arcade.socket(None).await;
    socket.send(json!({ "type": "watch_lobby_changes" })).await;
    assert_eq!(ids(&socket.next("lobby").await["lobby"]["waiting"]), [standing]);

    let game = Game { id: arcade.room(&players[0], json!({ "public": true })).await, players };
    let mut next_change = async || {
        let change = socket.next("lobby_change").await["change"].take();
        json!([change["gone"], ids(&change["added"]["waiting"]), ids(&change["added"]["playing"])])
    };
    assert_eq!(next_change().await, json!([[], [game.id], []]));
    arcade.act(&game, 0, "abort").await.ok();
    assert_eq!(next_change().await, json!([[game.id], [], []]));
}
