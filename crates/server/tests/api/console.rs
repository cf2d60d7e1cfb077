//! The host's console: who may use it, and what it shows and does.

use plummet_store::Location;
use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::chat::texts;
use crate::harness::{Arcade, Guest, Socket, ids, live_match, text};

async fn actions(arcade: &Arcade, host: &Guest) -> Vec<String> {
    let log = arcade.get_as(host, "host/log").await.ok();
    log["entries"].as_array().expect("a list").iter().rev().map(|it| text(&it["action"])).collect()
}

#[tokio::test]
async fn every_host_route_refuses_all_but_hosts_before_it_reads_the_body() {
    let arcade = Arcade::start().await;
    let [host, banned, former] = [arcade.host().await, arcade.host().await, arcade.host().await];
    let player = arcade.guest().await;
    arcade.deal_with(&host, &banned, json!({ "banned": true })).await.ok();
    arcade.get_as(&former, "host/players").await.ok();
    arcade.deal_with(&host, &former, json!({ "host": false })).await.ok();
    let document = arcade.get("/api/openapi.json").await.ok();
    let mut routes = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        let methods =
            item.as_object().unwrap().keys().filter(|_| path.starts_with("/api/v1/host/"));
        routes.extend(methods.map(|it| (it.to_uppercase(), path.replace("{id}", &player.id))));
    }
    assert!(routes.len() >= 20, "{routes:?}");

    let mut socket = arcade.socket(Some(&player)).await;
    for door in ["open", "code"] {
        arcade.set(&host, json!({ "door": door })).await.ok();
        let logged = actions(&arcade, &host).await;
        for (method, path) in &routes {
            let request = || arcade.request(method.parse().unwrap(), path).body("{not JSON");
            arcade.send(request()).await.refused(401, "unauthenticated");
            for (who, code) in
                [(&player, "hosts_only"), (&banned, "banned"), (&former, "hosts_only")]
            {
                arcade.send(request().bearer_auth(&who.token)).await.refused(403, code);
            }
            socket
                .send(json!({ "type": "request", "id": 1, "method": method, "path": path }))
                .await;
            assert_eq!(socket.next("reply").await["body"]["code"], "hosts_only", "{path}");
        }
        assert_eq!(actions(&arcade, &host).await, logged);
    }
    socket.send(json!({ "type": "watch_host" })).await;
    assert_eq!(socket.next("error").await["problem"]["code"], "hosts_only");
}

#[tokio::test]
async fn people_are_listed_with_what_they_are_playing_and_found_by_name_or_tag() {
    let arcade = Arcade::start().await;
    let (host, game) = (arcade.host().await, arcade.game(json!({}), "4").await);
    let zoe = arcade.knock("guests", json!({ "name": "Zoë Ng" })).await.player();
    let mut console = arcade.socket(Some(&host)).await;
    console.send(json!({ "type": "watch_host" })).await;
    let _sockets =
        (arcade.watch_arcade(Some(&zoe)).await, arcade.watch(&game, Some(&game.players[0])).await);
    console.next("host_changed").await;

    let people = arcade.get_as(&host, "host/players").await.ok();
    let find = |who: &Guest| {
        people["players"].as_array().unwrap().iter().find(|it| it["id"] == who.id).unwrap()
    };
    assert_eq!((&people["here_count"], &find(&zoe)["playing"]), (&json!(3), &json!("sand")));
    assert_eq!(find(&game.players[0])["room"]["id"], game.id);
    assert_eq!(
        (&people["players"][3]["id"], &people["players"][3]["here"]),
        (&json!(game.players[1].id), &json!(false))
    );
    for search in ["ZOE n", &format!("Sam %23{}", &zoe.id[8..])] {
        let found = arcade.get_as(&host, &format!("host/players?search={search}")).await.ok();
        assert_eq!(ids(&found["players"]), [&*zoe.id], "{search}");
    }
}

#[tokio::test]
async fn a_page_that_only_follows_the_settings_is_not_listed_in_the_lobby() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let mut request = format!("ws://{}/api/v1/socket?background=true", arcade.address)
        .into_client_request()
        .unwrap();
    request
        .headers_mut()
        .insert("authorization", format!("Bearer {}", player.token).parse().unwrap());
    let mut socket = Socket(connect_async(request).await.unwrap().0);
    for (message, online) in [("watch_arcade", 0), ("watch_lobby", 1), ("unwatch_lobby", 0)] {
        socket.send(json!({ "type": message })).await;
        socket.send(json!({ "type": "ping" })).await;
        socket.next("heartbeat").await;
        assert_eq!(arcade.get("lobby").await.ok()["online_count"], online, "{message}");
    }
}

#[tokio::test]
async fn a_locked_name_cannot_be_changed_back_and_each_step_is_logged() {
    let arcade = Arcade::start().await;
    let (host, player) =
        (arcade.host().await, arcade.knock("guests", json!({ "name": "Rude" })).await.player());
    let mut page = arcade.watch_arcade(Some(&player)).await;
    arcade
        .deal_with(&host, &player, json!({ "name": " ", "muted": true }))
        .await
        .refused(422, "invalid_name");
    arcade.deal_with(&host, &player, json!({ "baned": true })).await.refused(400, "malformed");
    arcade.deal_with(&host, &player, json!({ "name": "Sam", "name_locked": true })).await.ok();
    page.next("session_changed").await;
    arcade.take_name(&player, "Rude").await.refused(403, "name_locked");
    arcade.deal_with(&host, &player, json!({ "name_locked": false })).await.ok();
    arcade.take_name(&player, "Samuel").await.ok();

    assert_eq!(
        actions(&arcade, &host).await,
        ["host_link", "use_host_link", "lock_name", "rename", "unlock_name"]
    );
    let entry = async || arcade.get_as(&host, "host/log").await.ok()["entries"][1].take();
    let renaming = entry().await;
    assert_eq!(
        [&renaming["by"]["id"], &renaming["player"]["name"], &renaming["detail"]],
        [&*host.id, "Samuel", "Rude"]
    );
    arcade.delete(&player, "session/data").await.ok();
    assert_eq!(entry().await["detail"], "");
}

#[tokio::test]
async fn signing_out_ends_every_token_and_a_host_cannot_lock_themselves_out() {
    let arcade = Arcade::start().await;
    let (host, player) = (arcade.host().await, arcade.guest().await);
    let mut socket = arcade.watch_lobby(Some(&player)).await;
    arcade.delete(&host, &format!("host/players/{}/tokens", player.id)).await.ok();
    assert_eq!(socket.close_code().await, 1008);
    arcade.say(&player, "lobby", "hello").await.refused(401, "unauthenticated");

    arcade
        .delete(&host, &format!("host/players/{}/tokens", host.id))
        .await
        .refused(409, "own_account");
    for change in [json!({ "banned": true }), json!({ "host": false })] {
        arcade.deal_with(&host, &host, change).await.refused(409, "own_account");
    }
    arcade.deal_with(&host, &player, json!({ "host": true })).await.ok();
    arcade.deal_with(&host, &host, json!({ "host": false })).await.ok();
}

#[tokio::test]
async fn a_closed_room_has_no_result_rematch_or_chat() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
    arcade.play_all(&game, "443").await;
    let (mut socket, mut live) = (arcade.watch(&game, None).await, arcade.live_match(2, 1).await);
    assert_eq!(ids(&arcade.get_as(&host, "host/rooms").await.ok()["rooms"]).len(), 2);

    arcade.delete(&host, &format!("host/rooms/{}", game.id)).await.ok();
    let ended = socket.until(|it| it["game"]["status"] == "finished").await["game"].take();
    assert_eq!((&ended["ending"], &ended["result"]), (&json!("closed"), &Value::Null));
    assert_eq!(arcade.rating(&game.players[0]).await["games"], 0);
    arcade.act(&game, 0, "offer_rematch").await.refused(409, "game_over");
    arcade.say(&game.players[0], &game.path(), "hello").await.refused(403, "chat_off");
    arcade.delete(&host, &format!("host/rooms/{}", game.id)).await.refused(409, "game_over");

    let number = text(&arcade.get(&live_match::path(&live.id)).await.ok()["room"]);
    arcade.command_line().await.close_room(&number).await.unwrap();
    assert_eq!(live.result(0).await["ending"], "closed");
    arcade
        .act_in(&live.players[0], &live.id, json!("offer_rematch"))
        .await
        .refused(409, "game_over");
    arcade.until_figure("plummet_live_matches 0").await;
}

#[tokio::test]
async fn chat_is_one_feed_and_reports_of_a_line_or_name_are_gathered() {
    let arcade = Arcade::start().await;
    let (host, game) = (arcade.host().await, arcade.game(json!({}), "").await);
    let ([rude, other], third) = (&game.players, arcade.guest().await);
    arcade.say(other, "lobby", "hello").await.ok();
    let line = arcade.say(rude, &game.path(), "boo").await.ok()["id"].take();
    let feed = arcade.get_as(&host, "host/chat").await.ok();
    assert_eq!(texts(&feed), ["boo", "hello"]);
    assert_eq!(
        (&feed["lines"][0]["game"], &feed["lines"][1]["room"]),
        (&json!("four"), &Value::Null)
    );

    for reporter in [other, other, &third] {
        arcade
            .post(reporter, "reports", json!({ "player_id": rude.id, "line_id": line }))
            .await
            .ok();
    }
    arcade
        .post(rude, "reports", json!({ "player_id": other.id, "line_id": line }))
        .await
        .refused(404, "not_found");
    arcade.post(other, "reports", json!({ "player_id": rude.id })).await.ok();
    arcade.post(rude, "reports", json!({ "player_id": other.id })).await.ok();
    let reports = async || arcade.get_as(&host, "host/reports").await.ok()["reports"].take();
    let open = reports().await;
    assert_eq!(
        (&open[2]["text"], ids(&open[2]["reporters"])),
        (&json!("boo"), vec![other.id.clone(), third.id])
    );

    arcade.delete(&host, &format!("host/chat/{line}")).await.ok();
    arcade.delete(&host, &format!("host/reports/{}", open[0]["id"])).await.ok();
    assert_eq!(reports().await, json!([open[1]]));
    arcade.deal_with(&host, rude, json!({ "name": "Sam" })).await.ok();
    assert_eq!(reports().await, json!([]));
    assert_eq!(texts(&arcade.get_as(&host, "host/chat").await.ok()), ["hello"]);
}

#[tokio::test]
async fn chat_can_be_kept_to_stock_phrases_or_filtered() {
    let arcade = Arcade::start().await;
    let (host, player) = (arcade.host().await, arcade.guest().await);
    arcade.say(&player, "lobby", "oh shit").await.ok();
    arcade.set(&host, json!({ "filter": true, "blocked_words": ["noob,\n Luck "] })).await.ok();
    for line in ["oh sh1t", "you n00b"] {
        arcade.say(&player, "lobby", line).await.refused(422, "filtered");
        arcade.take_name(&player, line).await.refused(422, "filtered");
        arcade.knock("guests", json!({ "name": line })).await.refused(422, "filtered");
    }
    arcade.say(&player, "lobby", "I am from Scunthorpe").await.ok();
    arcade.set(&host, json!({ "chat": "phrases" })).await.ok();
    arcade.say(&player, "lobby", "hello there").await.refused(403, "phrases_only");
    arcade.say(&player, "lobby", "Good luck!").await.ok();
}

#[tokio::test]
async fn a_closed_game_lets_matches_finish_and_starts_none() {
    let arcade = Arcade::start().await;
    let (host, game, player) =
        (arcade.host().await, arcade.game(json!({}), "").await, arcade.guest().await);
    let waiting = arcade.room(&host, json!({})).await;
    arcade.enqueue(&player).await;
    arcade.set(&host, json!({ "closed_games": ["four", "sand"] })).await.ok();
    arcade.advance(0).await;
    assert_eq!(arcade.get_as(&player, "four/queue").await.ok()["status"], "idle");
    for path in [
        "four/games",
        "four/queue",
        &format!("four/games/{waiting}/join"),
        "versus/matches",
        "seeds",
    ] {
        arcade.post(&player, path, json!({ "game": "sand" })).await.refused(403, "game_closed");
    }
    arcade.play_all(&game, "1212121").await;
    arcade.match_room(&player, json!({ "game": "blocks" })).await;
}

#[tokio::test]
async fn a_score_is_removed() {
    let arcade = Arcade::start().await;
    let (host, player) = (arcade.host().await, arcade.guest().await);
    let path = format!("host/runs/{}", text(&arcade.marathon(&player, 5).await["run"]["id"]));
    arcade.delete(&host, &path).await.ok();
    assert!(arcade.leaders("blocks/marathon").await.is_empty());
    arcade.delete(&host, &path).await.refused(404, "not_found");
}

#[tokio::test]
async fn settings_are_checked_whole_and_reach_another_node() {
    let ([one, other], _bus) = Arcade::two_nodes().await;
    let host = one.host().await;
    let mut page = other.watch_arcade(Some(&one.guest().await)).await;
    for bad in [
        json!({ "title": "7B", "code": "ab" }),
        json!({ "title": "x".repeat(41) }),
        json!({ "names": "class_list" }),
    ] {
        one.set(&host, bad).await.refused(422, "invalid_setting");
    }
    assert_eq!(one.get("arcade/settings").await.ok()["title"], "");

    let settings = one.set(&host, json!({ "classroom": true, "notice": " Eyes\nup " })).await.ok();
    assert_eq!((&settings["classroom"], text(&settings["code"]).len()), (&json!(true), 6));
    let state = page.until(|it| it["arcade"]["door"] == "code").await["arcade"].take();
    assert_eq!(
        [&state["notice"], &state["names"], &state["chat_mode"]],
        ["Eyes up", "asked", "phrases"]
    );
    other.knock("guests", json!({ "name": "Ann" })).await.refused(403, "wrong_code");
    one.set(&host, json!({ "classroom": false })).await.ok();
    page.until(|it| it["arcade"]["door"] == "open").await;
    other.guest().await;
}

#[tokio::test]
async fn the_downloaded_backup_is_a_whole_arcade() {
    let arcade = Arcade::start().await;
    let (host, game) = (arcade.host().await, arcade.game(json!({}), "44").await);
    arcade.set(&host, json!({ "title": "7B" })).await.ok();
    let response =
        arcade.request(Method::GET, "host/backup").bearer_auth(&host.token).send().await.unwrap();
    assert_eq!(
        response.headers()["content-disposition"],
        "attachment; filename=plummet-2027-01-15.db"
    );
    let folder = tempfile::tempdir().unwrap();
    let [file, database] = ["backup.db", "arcade.db"].map(|it| folder.path().join(it));
    std::fs::write(&file, response.bytes().await.unwrap()).unwrap();
    plummet_store::copy(&Location::Sqlite(file), &Location::Sqlite(database)).await.unwrap();

    let restored = Arcade::start_in(folder).await;
    assert_eq!(restored.state(&game).await["moves"], "44");
    restored.set(&host, json!({ "notice": "Back" })).await.ok();
    assert_eq!(actions(&restored, &host).await, ["host_link", "use_host_link", "title", "notice"]);
    assert_eq!(actions(&arcade, &host).await.last().unwrap(), "backup");
}
